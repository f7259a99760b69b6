import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, refuse, seededRng, unwrap } from '../../kernel/index.ts';
import { fleetProblem, optionsProblem, parseCell, parsePosition, randomFleet, roster, RULES } from './index.ts';
import { battleship } from './rules.ts';

const placing = (options, layout) => ({
  type: 'place',
  ships: layout
    .split(', ')
    .map((text, index) => ({ name: roster(options)[index]?.name ?? 'raft', ...unwrap(parsePosition(text)) })),
});
const place = (options, layout, state = battleship.start({ options, first: 0 }), seat = 0) =>
  battleship.apply(state, seat, placing(options, layout), 0);

/** Both players have the same layout, and whoever is on move fires the next shot. */
function battle(options, layout, ...cells) {
  let state = unwrap(place(options, layout, unwrap(place(options, layout)), 1));
  for (const cell of cells) {
    state = unwrap(
      battleship.apply(state, battleship.actors(state)[0], { type: 'fire', cell: unwrap(parseCell(cell)) }, 0),
    );
  }
  return { state, actors: battleship.actors(state), last: state.shots.at(-1) };
}

const QUICK = 'A1 across, A2 across, A3 across, A4 across';
const CLASSIC = `${QUICK}, A5 across`;

describe('firing', () => {
  test('under classic rules the turn passes after a hit', () => {
    expect(battle(RULES.classic, CLASSIC, 'A1').actors).toEqual([1]);
  });

  test('under quick rules a hit earns another shot, and a miss ends the turn', () => {
    expect(battle(RULES.quick, QUICK, 'A1').actors).toEqual([0]);
    expect(battle(RULES.quick, QUICK, 'A1', 'J10').actors).toEqual([1]);
  });

  test('a repeated shot wastes the turn, even on a ship', () => {
    expect(battle(RULES.quick, QUICK, 'A1', 'A1')).toMatchObject({ actors: [1], last: { result: 'repeat' } });
  });

  test('of two touching ships the right one sinks, and the sinking shows none of its other cells', () => {
    const { last } = battle(RULES.quick, QUICK, 'A3', 'B3', 'A4', 'B4');
    expect(last).toEqual({ by: 0, cell: 31, result: 'sunk', ship: 'destroyer' });
  });

  test('nobody fires before both fleets are placed', () => {
    const state = unwrap(place(RULES.quick, QUICK));
    expect(battleship.apply(state, 1, { type: 'fire', cell: 0 }, 0).reason).toMatch(/Both fleets must be placed/);
  });

  test('each viewer sees only the fleets that are theirs to see', () => {
    const { state } = battle(RULES.quick, QUICK);
    const seen = (viewer) => battleship.view(state, viewer).fleets.map(Boolean);
    expect([0, 1, 'spectator', 'revealed'].map(seen)).toEqual([
      [true, false],
      [false, true],
      [false, false],
      [true, true],
    ]);
  });
});

describe('placing', () => {
  const two = { fleet: [2, 3], shootAgain: false, touching: true };

  test.each([
    ['A1 across, B1 down', 'The cruiser overlaps the destroyer at B1.'],
    ['J1 across, A3 across', 'The destroyer is 2 long, so from J1 across it runs off the grid.'],
    ['A1 across, C9 down', 'The cruiser is 3 long, so from C9 down it runs off the grid.'],
    ['A1 across', 'The cruiser is missing from the fleet.'],
    ['A1 across, A3 across, A5 across', 'The fleet has 2 ships, not 3.'],
  ])('%s is refused', (layout, reason) => {
    expect(place(two, layout)).toEqual(refuse(reason));
  });

  test('ships that meet at a corner are refused only when they may not touch', () => {
    expect(place(two, 'A1 across, C2 across').ok).toBe(true);
    expect(place({ ...two, touching: false }, 'A1 across, C2 across')).toEqual(
      refuse('The cruiser touches the destroyer at C2, and ships may not touch.'),
    );
  });

  test('a fleet cannot be moved once it is placed', () => {
    const { state } = battle(RULES.quick, QUICK);
    expect(place(RULES.quick, QUICK, state)).toEqual(refuse('Your fleet is already placed.'));
  });
});

describe('fleets', () => {
  const read = (fleet, touching) => parse(battleship.schemas.options, { fleet, touching, shootAgain: false }, 'fleet');

  test('every ship has a name of its own', () => {
    const names = roster({ fleet: [5, 4, 3, 3, 3, 2, 2, 1, 6] }).map(({ name }) => name);
    expect(names.join()).toBe(
      'carrier,battleship,cruiser,submarine,cruiser 2,destroyer,destroyer 2,patrol boat,supercarrier',
    );
  });

  test('a fleet that cannot fit is refused, and one that just fits is not', () => {
    expect(read(Array(10).fill(10), true).ok).toBe(true);
    expect(read(Array(20).fill(5), true).ok).toBe(true);
    expect(read([...Array(10).fill(10), 1], true).reason).toMatch(/does not fit on the grid:/);
    expect(read(Array(5).fill(10), false).ok).toBe(true);
    expect(read(Array(6).fill(10), false).reason).toMatch(/does not fit on the grid without touching/);
    expect(read([], true).reason).toBe('A fleet has from 1 to 20 ships.');
    for (const length of [0, 11, 2.5, -1])
      expect(read([length], true).reason).toBe('A ship is from 1 to 10 cells long.');
  });

  test('any fleet that is accepted can be laid out at random', () => {
    const fleets = fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 1, maxLength: 14, size: 'max' });
    const laysOut = fc.property(fleets, fc.boolean(), (fleet, touching) => {
      const options = { fleet, touching, shootAgain: false };
      fc.pre(optionsProblem(options) === null);
      const ships = randomFleet(options, seededRng(String(fleet)));
      expect(ships.map(({ length }) => length)).toEqual(fleet);
      expect(fleetProblem(ships, options)).toBeNull();
    });
    fc.assert(laysOut, { seed: 1, numRuns: 60 });
  });

  test('a random fleet is uniform over layouts, not over each ship in turn', () => {
    // Two ships of 10 lie parallel. Of the 72 ways to do so without touching, 16 have the first on the rim.
    const rng = seededRng('uniform');
    const draws = Array.from({ length: 20_000 }, () => randomFleet({ fleet: [10, 10], touching: false }, rng));
    const onRim = draws.filter(([{ at }]) => [0, 9, 90].includes(at)).length;
    expect(onRim / draws.length).toBeCloseTo(16 / 72, 2);
  });
});
