import { expect, test } from 'vitest';
import { seededRng, shuffled } from './rng.ts';

const draws = (seed, count, bound) => {
  const rng = seededRng(seed);
  return Array.from({ length: count }, () => rng.below(bound));
};

test('a seed gives the same numbers in every release', () => {
  expect(draws('42', 6, 1000)).toMatchInlineSnapshot(`
    [
      767,
      10,
      993,
      263,
      875,
      436,
    ]
  `);
});

test('seeds that differ in one character give unrelated first draws', () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 20_000; seed++) counts[draws(`match/${seed}`, 1, 10)[0]]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
  expect(chiSquared).toBeLessThan(27.9);
});

test('a shuffle reaches every order and loses nothing', () => {
  const rng = seededRng('shuffle');
  const orders = new Set(Array.from({ length: 200 }, () => shuffled(rng, ['a', 'b', 'c']).join('')));
  expect([...orders].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});
