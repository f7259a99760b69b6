import offensive from 'naughty-words';
import { describe, expect, test } from 'vitest';
import { alphabetFor } from './alphabet.ts';
import { difficultyOf } from './deal.ts';
import { themeLists } from './theme-lists.ts';
import { THEME_LANGUAGES, THEMES, wordsOf } from './themes.ts';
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

describe.each(Object.keys(THEME_LANGUAGES))('the themes in %s', (language) => {
  const lists = THEMES.flatMap(({ id }) => themeLists(language, id));
  const texts = lists.flatMap(({ words }) => words.map(({ text }) => text.toLowerCase()));

  test('are twelve, of 50 words or more, each once and with a key for every letter', () => {
    expect(lists.map((list) => [list.language, list.words.length >= 50])).toEqual(THEMES.map(() => [language, true]));
    expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
    const { keysAt } = alphabetFor(language);
    expect([...new Set(texts.join(''))].filter((letter) => keysAt(letter).length === 0).join('')).toMatch(/^[ '-]*$/);
  });

  test('have nothing from a public list of offensive words, in their own language or in English', () => {
    const banned = new Set([...offensive[language], ...offensive.en].map((word) => word.toLowerCase()));
    expect(texts.filter((text) => [text, ...text.split(/[ '-]/)].some((part) => banned.has(part)))).toEqual([]);
  });
});
