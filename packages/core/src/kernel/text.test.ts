import { expect, test } from 'vitest';
import { cutTo } from './text.ts';

test('a cut keeps an emoji whole, or leaves it out', () => {
  expect([2, 3, 4, 5, 9].map((length) => cutTo('ab🦦c', length))).toEqual(['ab', 'ab', 'ab🦦', 'ab🦦c', 'ab🦦c']);
});
