import { expect, test } from 'vitest';
import { catalog, rulesInPlay } from './catalog.ts';

function rules(game, options, series) {
  const terms = {
    options: { ...catalog[game].defaults, ...options },
    rounds: 1,
    bestOf: false,
    clock: null,
    ...series,
  };
  return rulesInPlay(game, { terms, series: { round: 2 } });
}

test('in play, the round takes the place of the series', () => {
  expect(rules('battleship').at(-1)).toBe('One round');
  expect(rules('battleship', {}, { rounds: 3, clock: 30 }).slice(-2)).toEqual(['Round 2 of 3', '30 s a move']);
});

test('a race names its mode, unless it is a series of single puzzles', () => {
  expect(rules('tangram')).toEqual(['Single puzzle']);
  expect(rules('tangram', { players: 2 }, { rounds: 5, bestOf: true })).toEqual(['Weapons', 'Round 2, best of 5']);
  expect(rules('tangram', { count: 5 }, { rounds: 2 })).toEqual(['Fastest Five', 'Round 2 of 2']);
});
