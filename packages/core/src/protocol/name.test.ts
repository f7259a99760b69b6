import { expect, test } from 'vitest';
import { ok } from '../kernel/index.ts';
import { likenessOf, numberedName, parseName, printable } from './index.ts';

test.each(['{red-bg}x', '<b>Bo</b>', '=1+1', 'Zoë', '李雷', '👩‍🚀', '🙂'.repeat(24)])('%s is a name', (name) => {
  expect(parseName(` ${name} `)).toEqual(ok(name));
});

test.each([
  ['\u001b[31mAnn', /control/],
  ['A\nB', /control/],
  ['Ann\u202e', /control/],
  ['\ud800', /control/],
  ['  ', /at least one/],
  ['\u200b\u3164', /at least one/],
  ['x'.repeat(25), /at most 24/],
])('%j is not', (name, reason) => {
  expect(parseName(name).reason).toMatch(reason);
});

test.each([
  ['Ann', 'aNN'],
  ['Strauß', 'STRAUSS'],
  ['Zoë', 'Zoe\u0308'],
  ['Ann', 'A\u200bnn'],
  ['Ann', 'Ａｎｎ'],
  ['Ann Lee', 'AnnLee'],
  ['Ann', 'A nn\u2800'],
  ['Zoë', 'Zoe\u200b\u0308'],
])('%s and %s are one name', (a, b) => {
  expect(likenessOf(a)).toBe(likenessOf(b));
});

test('a number fits after the longest name', () => {
  expect([numberedName('Bo', 2), numberedName('🙂'.repeat(24), 12)]).toEqual(['Bo 2', `${'🙂'.repeat(21)} 12`]);
});

test('printable text holds no escape sequence', () => {
  expect(printable('a\u001b[2Jb\u009bc')).toBe('a\uFFFD[2Jb\uFFFDc');
});
