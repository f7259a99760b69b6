import { expect, test } from 'vitest';
import { PressGuard, SECOND_PRESS } from './second-press.ts';

const slips = (...presses) => {
  const guard = new PressGuard();
  return presses.map(([press, on, at]) => guard.isSlip(press, [on], at));
};

test.each([
  ['the same press on something new is a slip', ['enter', 'curtain', 100], true],
  ['the same press on the same thing is fast play', ['enter', 'board', 1], false],
  ['another press is meant, however soon', ['r', 'curtain', 1], false],
  ['a later press is meant', ['enter', 'curtain', SECOND_PRESS], false],
])('%s', (_name, second, slip) => {
  expect(slips(['enter', 'board', 0], second)).toEqual([false, slip]);
});

test('a key that is held down never gets through, and an impatient finger does', () => {
  const every = (gap) => Array.from({ length: 30 }, (_, index) => ['enter', 'curtain', 250 + index * gap]);
  expect(slips(['enter', 'board', 0], ...every(33)).slice(1)).not.toContain(false);
  expect(slips(['enter', 'board', 0], ...every(100)).indexOf(false, 1)).toBe(3);
});
