import {
  afterFiring,
  cellName,
  CELLS,
  cellsOf,
  fleetProblem,
  parseCell,
  randomFleet,
  roster,
  RULES,
  shotAt,
} from '@crosscade/core/games/battleship';
import { seededRng, shuffled } from '@crosscade/core/kernel';
import { describe, expect, test } from 'vitest';
import { HABITS } from '../../../testing/fleets.ts';
import { reviewShots, roundVerdict, shotVerdict } from '../analysis.ts';
import { shotsToSink } from '../arena/index.ts';
import { battleshipBot } from '../bot.ts';
import { gunners } from '../gunnery.ts';
import { evenFleet } from './hiding.ts';
import { posterior } from './posterior.ts';

/** Every layout of a fleet on a small grid, each ship as its cells. It shares no code with the posterior. */
function layouts({ size, fleet, touching }) {
  const spots = Array.from({ length: size * size }, (_, cell) => [cell % size, Math.floor(cell / size)]);
  const places = (length) =>
    spots
      .flatMap(([x, y]) =>
        [
          [1, 0],
          [0, 1],
        ]
          .slice(0, length === 1 ? 1 : 2)
          .map(([dx, dy]) => Array.from({ length }, (_, step) => [x + dx * step, y + dy * step])),
      )
      .filter((ship) => ship.flat().every((coordinate) => coordinate < size));
  const apart = (a, b) =>
    a.every(([x, y]) => b.every(([u, v]) => Math.max(Math.abs(x - u), Math.abs(y - v)) > (touching ? 0 : 1)));
  return fleet
    .reduce(
      (all, length) =>
        all.flatMap((ships) =>
          places(length)
            .filter((ship) => ships.every((other) => apart(ship, other)))
            .map((ship) => [...ships, ship]),
        ),
      [[]],
    )
    .map((ships) => ships.map((ship) => ship.map(([x, y]) => y * size + x)));
}

function answer(ships, names, fired, cell) {
  const index = ships.findIndex((ship) => ship.includes(cell));
  if (index < 0) return { cell, result: 'miss' };
  return ships[index].every((part) => part === cell || fired.includes(part))
    ? { cell, result: 'sunk', ship: names[index] }
    : { cell, result: 'hit' };
}

/** Fires at random at random layouts, and gives the posterior's error against a full count before every shot. */
function errors(rules, rounds) {
  const [all, names, rng] = [layouts(rules), roster(rules).map(({ name }) => name), seededRng(JSON.stringify(rules))];
  const cells = CELLS.slice(0, rules.size ** 2);
  const found = [];
  for (let round = 0; round < rounds; round++) {
    const [truth, shots, fired] = [all[rng.below(all.length)], [], []];
    let possible = all;
    for (const cell of shuffled(rng, cells)) {
      const counts = cells.map(() => 0);
      for (const part of possible.flat(2)) if (!fired.includes(part)) counts[part]++;
      const { chances } = posterior(shots, rules);
      expect(cells.filter((each) => counts[each] > 0 && chances[each] === 0)).toEqual([]);
      const unhit = Math.max(
        ...new Set(possible.map((ships) => ships.filter((ship) => !ship.some((part) => fired.includes(part))).length)),
      );
      found.push({
        unhit,
        hits: shots.some(({ result }) => result !== 'miss'),
        error: Math.max(...cells.map((each) => Math.abs(chances[each] - counts[each] / possible.length))),
      });
      const shot = answer(truth, names, fired, cell);
      possible = possible.filter((ships) => {
        const { result, ship } = answer(ships, names, fired, cell);
        return result === shot.result && ship === shot.ship;
      });
      shots.push(shot);
      fired.push(cell);
    }
  }
  return found;
}

const worst = (found) => Math.max(...found.map(({ error }) => error));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe('the posterior, against a count of every layout,', () => {
  test.each([true, false])('is exact for two ships until the first hit (touching: %s)', (touching) => {
    expect(worst(errors({ size: 5, fleet: [3, 2], touching }, 10).filter(({ hits }) => !hits))).toBeLessThan(1e-9);
  });

  test.each([
    { size: 5, fleet: [3, 3, 2], touching: true },
    { size: 5, fleet: [4, 2, 1], touching: true },
    { size: 6, fleet: [3, 2, 2], touching: false },
  ])('is exact once every ship has been hit, and close before, in %j', (rules) => {
    const found = errors(rules, 6);
    const allHit = found.filter(({ unhit }) => unhit === 0);
    expect(allHit.length).toBeGreaterThan(20);
    expect(worst(allHit)).toBeLessThan(1e-9);
    expect(mean(found.filter(({ unhit }) => unhit > 0).map(({ error }) => error))).toBeLessThan(0.05);
  });

  test('still adds up to the cells afloat when there are too many explanations to list', () => {
    const shots = [11, 17, 44, 72, 88].map((cell) => ({ cell, result: 'hit' }));
    expect(posterior(shots, { size: 10, ...RULES.classic }).chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(
      12,
      5,
    );
  });
});

describe('Expert', () => {
  test('with ships that may not touch, and hits on D9 and E9, fires at C9 or F9', () => {
    const shots = ['D9', 'E9'].map((name) => ({ cell: parseCell(name).value, result: 'hit' }));
    const options = { ...RULES.classic, touching: false };
    for (const seed of 'abcdefgh')
      expect(cellName(gunners.expert({ options, shots }, 1, seededRng(seed))[0])).toMatch(/^[CF]9$/);
  });

  test.each([
    { fleet: [1], touching: true },
    { fleet: [10, 10, 10, 10, 10], touching: false },
    { fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false },
    { fleet: Array(14).fill(4), touching: true },
  ])('hides and sinks the fleet %j without a wasted shot, round after round', async (options) => {
    const [bot, rng] = [battleshipBot('expert', 'seed'), seededRng('odd fleets')];
    for (const round of [1, 2]) {
      const fleet = evenFleet(options, rng);
      expect(fleetProblem(fleet, options)).toBeNull();
      const cells = [];
      const watched = { ...bot, move: (turn) => bot.move(turn).then((move) => (cells.push(move.cell), move)) };
      expect(await shotsToSink(watched, fleet, options, round)).toBe(new Set(cells).size);
    }
  });

  async function series(hide, count, rounds) {
    const shots = [];
    for (let index = 0; index < count; index++) {
      const [bot, rng] = [battleshipBot('expert', `${index}`), seededRng(`series/${index}`)];
      for (let round = 1, fleet; round <= rounds; round++) {
        fleet = hide(RULES.classic, rng, fleet);
        (shots[round] ??= []).push(await shotsToSink(bot, fleet, RULES.classic, round));
      }
    }
    return shots.map(mean);
  }

  test('needs about 44 shots for a uniform fleet', async () => {
    // Three standard errors of 150 rounds.
    expect(Math.abs((await series(randomFleet, 150, 1))[1] - 44)).toBeLessThan(2.2);
  });

  test.each([
    ['rim', 30],
    ['repeated', 19],
    ['clustered', 36],
  ])('has learned the habit "%s" by round three', async (habit, most) => {
    const [, first, , third] = await series(HABITS[habit], 12, 3);
    expect([first > 38, third <= most]).toEqual([true, true]);
  });

  test('covers a corner about as often as the middle', () => {
    const rng = seededRng('even');
    const cells = Array.from({ length: 5_000 }, () =>
      evenFleet(RULES.classic, rng).flatMap((ship) => cellsOf(ship, 10)),
    ).flat();
    const shares = CELLS.map((cell) => cells.filter((covered) => covered === cell).length / 5_000);
    expect(Math.max(...shares.map((share) => Math.abs(share - 0.17)))).toBeLessThan(0.025);
  });
});

test('the analysis judges each shot by what was known before it, and parts skill from luck', () => {
  const options = { fleet: [2], shootAgain: true, touching: true };
  const fleet = [{ name: 'destroyer', length: 2, at: 0, direction: 'across' }];
  const shots = [0, 99, 1].reduce((fired, cell) => [...fired, shotAt(fleet, fired, 1, cell, 10)], []);
  const reviews = [...reviewShots({ options, shots, fleets: [fleet, null] }, 1)];
  expect(reviews.map((review) => shotVerdict(review, 1))).toEqual([
    'A1: hit. Its chance was 1%; the best, B2, had 2%.',
    'J10: miss. Its chance was 0%; the best, B1, had 50%.',
    'B1: sunk. At 50%, no shot was better.',
  ]);
  const nearly = { ...reviews[0], chance: 0.0199, best: { cells: [11], chance: 0.0222 } };
  expect(shotVerdict(nearly, 1)).toBe('A1: hit. At 2%, it was within a point of the best, B2.');
  expect(roundVerdict(reviews)).toBe('Skill: 50% of the best chances. Luck: +1.5 hits (2, for 0.5 expected).');
});

test('the analysis judges a volley by what was known before it, against the best volley', () => {
  const options = { size: 6, fleet: [3, 2], shootAgain: false, touching: true, salvo: true };
  const fleet = [
    { name: 'cruiser', length: 3, at: 14, direction: 'across' },
    { name: 'destroyer', length: 2, at: 30, direction: 'across' },
  ];
  const shots = afterFiring({ options, shots: [] }, fleet, 1, [14, 0]);
  const [middle, corner] = reviewShots({ options, shots, fleets: [fleet, null] }, 1);
  expect(corner.chances).toEqual(middle.chances);
  expect(shotVerdict(middle, 1)).toMatch(/^C3: hit. At \d+%, it belonged in the volley.$/);
  expect(corner.best.cells).toEqual([15, 20, 21]);
});
