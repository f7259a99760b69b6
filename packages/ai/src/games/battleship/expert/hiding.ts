import type { BattleshipOptions, Fleet, Ship } from '@crosscade/core/games/battleship';
import { fits, randomFleet, roster, SIZE } from '@crosscade/core/games/battleship';
import type { Rng } from '@crosscade/core/kernel';
import { must } from '@crosscade/core/kernel';
import type { Leaning } from './berth.ts';
import { berthsFor } from './berth.ts';
import { posterior } from './posterior.ts';

const FITTING_STEPS = 24;
const MOST_DRAWS = 2_000;
const GRAIN = 2 ** 30;

const leanings = new Map<string, Leaning>();

/** A uniform fleet crowds the middle. Cells that are covered too often lose weight, and the others gain, until all are even. */
function evenLeaning({ fleet, touching }: BattleshipOptions): Leaning {
  const key = `${String(fleet)}/${touching}`;
  const known = leanings.get(key);
  if (known) return known;
  const weights = new Float64Array(SIZE * SIZE).fill(1);
  const leaning: Leaning = ({ cells }) => cells.reduce((product, cell) => product * (weights[cell] ?? 1), 1);
  const even = fleet.reduce((sum, length) => sum + length, 0) / weights.length;
  for (let step = 0; step < FITTING_STEPS; step++) {
    posterior([], { size: SIZE, fleet, touching }, leaning).chances.forEach((chance, cell) => {
      // A fourth root, since a ship's weight is the product of about four cells'.
      if (chance > 0) weights[cell] = (weights[cell] ?? 1) * Math.sqrt(Math.sqrt(even / chance));
    });
  }
  leanings.set(key, leaning);
  return leaning;
}

/** A fleet in which every cell is about as likely as any other to hold a ship. */
export function evenFleet(options: BattleshipOptions, rng: Rng): Fleet {
  const leaning = evenLeaning(options);
  const kinds = roster(options).map((kind) => {
    const berths = berthsFor(SIZE, kind.length);
    let sum = 0;
    return { kind, berths, upTo: berths.map((berth) => (sum += leaning(berth))), sum };
  });
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const fleet: Ship[] = [];
    for (const { kind, berths, upTo, sum } of kinds) {
      const mark = (rng.below(GRAIN) / GRAIN) * sum;
      const { top, left, across } = must(berths[upTo.findIndex((end) => end > mark)], 'a berth');
      const ship: Ship = { ...kind, at: top * SIZE + left, direction: across ? 'across' : 'down' };
      if (!fits(ship, fleet, options)) break;
      fleet.push(ship);
    }
    if (fleet.length === kinds.length) return fleet;
  }
  return randomFleet(options, rng);
}
