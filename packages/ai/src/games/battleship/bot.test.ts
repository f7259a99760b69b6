import { cellsOf, columnOf, fleetProblem, randomFleet, rowOf, RULES } from '@crosscade/core/games/battleship';
import { seededRng } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { gunners } from './gunnery.ts';
import { hideFleet } from './placement.ts';

function shotsToSink(level, rng) {
  const afloat = new Set(randomFleet(RULES.classic, rng).flatMap(cellsOf));
  const shots = [];
  while (afloat.size > 0) {
    const cell = gunners[level](shots, rng);
    shots.push({ cell, result: afloat.delete(cell) ? 'hit' : 'miss' });
  }
  return shots.length;
}

// Beginner needs 100 × H(17) shots and Medium 17 × 101 / 18, by arithmetic. Each margin is three standard errors.
test.each([
  ['beginner', 344, 12],
  ['medium', 95.4, 0.5],
  ['hard', 66.2, 1.5],
])('%s sinks a classic fleet in about %d shots', (level, mean, margin) => {
  const rng = seededRng(level);
  const total = Array.from({ length: 1000 }, () => shotsToSink(level, rng)).reduce((sum, shots) => sum + shots);
  expect(Math.abs(total / 1000 - mean)).toBeLessThan(margin);
});

test('Hard works round a hit in a corner without leaving the grid', () => {
  const shots = [{ cell: 9, result: 'hit' }];
  for (let turn = 0; turn < 2; turn++) shots.push({ cell: gunners.hard(shots, seededRng('corner')), result: 'miss' });
  expect(shots.map(({ cell }) => cell).sort((a, b) => a - b)).toEqual([8, 9, 19]);
});

test('Beginner keeps one ship of the quick fleet in each quadrant, apart if the rules say so', () => {
  const options = { ...RULES.quick, touching: false };
  const quadrant = (cell) => Math.floor(rowOf(cell) / 5) * 2 + Math.floor(columnOf(cell) / 5);
  for (let seed = 0; seed < 100; seed++) {
    const fleet = hideFleet('beginner', options, seededRng(`${seed}`));
    expect(fleetProblem(fleet, options)).toBeNull();
    expect(fleet.flatMap((ship) => [...new Set(cellsOf(ship).map(quadrant))]).sort()).toEqual([0, 1, 2, 3]);
  }
});
