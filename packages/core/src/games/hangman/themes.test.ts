import { expect, test } from 'vitest';
import { difficultyOf } from './deal.ts';
import { THEMES, wordsOf } from './themes.ts';
import { flawIn, tidy } from './word.ts';

test('there are twelve themes, and no word is in them twice', () => {
  expect(new Set(THEMES.map(({ id }) => id)).size).toBe(12);
  const texts = THEMES.flatMap(wordsOf).map(({ text }) => text.toLowerCase());
  expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
});

test.each(THEMES)('$title has 64 or more playable words, from easy to hard', (theme) => {
  const words = wordsOf(theme);
  expect(words.length).toBeGreaterThanOrEqual(64);
  expect(words.filter((word) => flawIn(word) !== null || tidy(word.text) !== word.text)).toEqual([]);
  const difficulties = words.map(({ text }) => difficultyOf(text));
  expect(Math.min(...difficulties)).toBeLessThan(6);
  expect(Math.max(...difficulties)).toBeGreaterThan(15);
});
