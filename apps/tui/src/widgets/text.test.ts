import { expect, test } from 'vitest';
import { draftOf, edited, textOf } from './line-editor.ts';
import { clipped, glyphsOf, widthOf, wrapped } from './text.ts';

test.each([
  ['Zoe\u0308', 3],
  ['小明', 4],
  ['👩‍👩‍👧', 2],
  ['🇫🇷', 2],
  ['a\u200bb', 2],
  ['पानी', 4],
  ['क्षत्रिय', 6],
  ['น้ำ', 2],
])('%s takes %i columns', (text, width) => expect(widthOf(text)).toBe(width));

test('an escape sequence is left with nothing to steer a terminal by', () => {
  expect(glyphsOf('\x1b[2J').join('')).toBe('\ufffd[2J');
});

test('clipping never cuts a wide glyph in half', () => {
  expect(clipped('小明小明', 6)).toBe('小明…');
});

test('wrapping breaks a word only when it is longer than a line', () => {
  expect(wrapped('go to abcdefgh now', 6)).toEqual(['go to', 'abcdef', 'gh now']);
  expect(wrapped('पानी की बड़ी धारा', 8)).toEqual(['पानी की', 'बड़ी धारा']);
});

test('typing replaces an offered text, and after an arrow it goes in at the caret', () => {
  const after = (...keys) => textOf(keys.reduce(edited, draftOf('Ann👍🏽')));
  expect(after('B', 'o')).toBe('Bo');
  expect(after('left', 'a', 'space', 'home', 'delete')).toBe('nna 👍🏽');
  expect(after('end', 'backspace', 'up')).toBe('Ann');
});
