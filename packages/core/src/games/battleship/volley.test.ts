import { expect, test } from 'vitest';
import { unwrap } from '../../kernel/index.ts';
import { fleetFor, optionsProblem, RULES, shotsDue } from './index.ts';
import { battleship } from './rules.ts';

const options = { size: 6, fleet: [3, 2], shootAgain: false, touching: true, salvo: true };
const ships = [
  { name: 'cruiser', length: 3, at: 0, direction: 'down' },
  { name: 'destroyer', length: 2, at: 34, direction: 'across' },
];

const placed = (rules) =>
  [0, 1].reduce(
    (state, seat) => unwrap(battleship.apply(state, seat, { type: 'place', ships }, 0)),
    battleship.start({ options: rules, first: 0 }),
  );
const fire = (state, cells) => battleship.apply(state, battleship.actors(state)[0], { type: 'volley', cells }, 0);
const after = (volleys, from = placed(options)) => volleys.reduce((state, cells) => unwrap(fire(state, cells)), from);

test('a volley has a shot for each ship afloat, and no other number', () => {
  expect(fire(after([]), [1]).reason).toBe('This volley has 2 shots, not 1.');
  expect(battleship.apply(after([]), 0, { type: 'fire', cell: 1 }, 0).ok).toBe(false);
  const state = after([[34, 35]]);
  expect(state.shots.map(({ result, volley }) => [result, volley])).toEqual([
    ['hit', 1],
    ['sunk', 1],
  ]);
  expect([battleship.actors(state), shotsDue(state, 0), shotsDue(state, 1)]).toEqual([[1], 2, 1]);
});

test('a volley wins even when its last shot misses', () => {
  expect(battleship.outcome(after([[34, 35], [1], [0, 6], [2], [12, 13]]))).toEqual({
    verdicts: ['won', 'lost'],
    scores: [6, 2],
  });
});

test('a cell twice in a volley is a wasted shot', () => {
  expect(after([[0, 0]]).shots.map(({ result }) => result)).toEqual(['hit', 'repeat']);
});

test('a volley is never larger than the cells that are left', () => {
  const shots = Array.from({ length: 35 }, (_, cell) => ({ by: 0, cell, result: 'miss' }));
  expect(shotsDue({ options, shots }, 0)).toBe(1);
});

test('a cell of a larger board is refused, and so is a volley outside Salvo', () => {
  expect(fire(after([]), [1, 36]).reason).toBe('That cell is not on this board.');
  expect(
    battleship.apply(placed({ ...options, size: undefined, salvo: false }), 0, { type: 'fire', cell: 100 }, 0).ok,
  ).toBe(false);
  expect(fire(placed({ ...options, salvo: false }), [1]).ok).toBe(false);
});

test.each([6, 7, 8, 9, 10, 11, 12])('the fleet for a board of %i fits on it without touching', (size) => {
  expect(optionsProblem({ size, fleet: fleetFor(size), shootAgain: false, touching: false })).toBeNull();
});

test.each([{ size: 5 }, { size: 13 }, { size: 7.5 }, { size: 6, fleet: [7] }, { salvo: true, shootAgain: true }])(
  '%j is refused',
  (change) => {
    expect(battleship.schemas.options.safeParse({ ...RULES.classic, ...change }).success).toBe(false);
  },
);
