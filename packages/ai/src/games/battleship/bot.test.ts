import { cellsOf, columnOf, fleetFor, fleetProblem, randomFleet, rowOf, RULES } from '@crosscade/core/games/battleship';
import { seededRng } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { LEVELS } from '../../levels.ts';
import { duel } from './arena/index.ts';
import { battleshipBot } from './bot.ts';
import { gunners } from './gunnery.ts';
import { hideFleet } from './placement.ts';

function shotsToSink(level, rng) {
  const afloat = new Set(randomFleet(RULES.classic, rng).flatMap((ship) => cellsOf(ship, 10)));
  const shots = [];
  while (afloat.size > 0) {
    const [cell] = gunners[level]({ options: RULES.classic, shots }, 1, rng);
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
  for (let turn = 0; turn < 2; turn++)
    shots.push({ cell: gunners.hard({ options: RULES.classic, shots }, 1, seededRng('corner'))[0], result: 'miss' });
  expect(shots.map(({ cell }) => cell).sort((a, b) => a - b)).toEqual([8, 9, 19]);
});

test('Beginner keeps one ship of the quick fleet in each quadrant, apart if the rules say so', () => {
  const options = { ...RULES.quick, touching: false };
  const quadrant = (cell) => Math.floor(rowOf(cell, 10) / 5) * 2 + Math.floor(columnOf(cell, 10) / 5);
  for (let seed = 0; seed < 100; seed++) {
    const fleet = hideFleet('beginner', options, seededRng(`${seed}`));
    expect(fleetProblem(fleet, options)).toBeNull();
    expect(fleet.flatMap((ship) => [...new Set(cellsOf(ship, 10).map(quadrant))]).sort()).toEqual([0, 1, 2, 3]);
  }
});

test.each(
  [6, 7, 12].flatMap((size) => [
    [size, false],
    [size, true],
  ]),
)('every level plays a board of %i (Salvo: %s), and only Beginner wastes shots', async (size, salvo) => {
  const options = { ...RULES.classic, size, fleet: fleetFor(size), salvo };
  const expert = battleshipBot('expert', 'learner');
  for (const [index, level] of LEVELS.entries()) {
    const { fault, view } = await duel([expert, battleshipBot(level, 'rival')], options, index + 1);
    expect(fault).toBeNull();
    expect(view.shots.filter(({ by, result }) => result === 'repeat' && (by === 0 || level !== 'beginner'))).toEqual(
      [],
    );
  }
});
