import type { BattleshipOptions, Fleet, Ship } from '@crosscade/core/games/battleship';
import { fits, randomFleet, roster, sizeOf } from '@crosscade/core/games/battleship';
import type { Rng } from '@crosscade/core/kernel';
import { must } from '@crosscade/core/kernel';
import type { BoardRules } from './constraints.ts';
import { boardRulesOf } from './constraints.ts';
import { posterior } from './posterior.ts';
import type { PositionWeight } from './ship-position.ts';
import { positionsFor } from './ship-position.ts';

const FITTING_STEPS = 24;
const MOST_DRAWS = 2_000;
const GRAIN = 2 ** 30;

const knownWeights = new Map<string, PositionWeight>();

/** A uniform fleet crowds the middle. Cells that are covered too often lose weight, and the others gain, until all are even. */
function evenWeights({ size, fleet, touching }: BoardRules): PositionWeight {
  const key = `${size}/${String(fleet)}/${touching}`;
  const known = knownWeights.get(key);
  if (known) return known;
  const weights = new Float64Array(size * size).fill(1);
  const weigh: PositionWeight = ({ cells }) => cells.reduce((product, cell) => product * (weights[cell] ?? 1), 1);
  const even = fleet.reduce((sum, length) => sum + length, 0) / weights.length;
  for (let step = 0; step < FITTING_STEPS; step++) {
    posterior([], { size, fleet, touching }, weigh).chances.forEach((chance, cell) => {
      // A fourth root, since a ship's weight is the product of about four cells'.
      if (chance > 0) weights[cell] = (weights[cell] ?? 1) * Math.sqrt(Math.sqrt(even / chance));
    });
  }
  knownWeights.set(key, weigh);
  return weigh;
}

/** A fleet in which every cell is about as likely as any other to hold a ship. */
export function evenFleet(options: BattleshipOptions, rng: Rng): Fleet {
  const size = sizeOf(options);
  const weigh = evenWeights(boardRulesOf(options));
  const kinds = roster(options).map((kind) => {
    const positions = positionsFor(size, kind.length);
    let sum = 0;
    return { kind, positions, upTo: positions.map((position) => (sum += weigh(position))), sum };
  });
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const fleet: Ship[] = [];
    for (const { kind, positions, upTo, sum } of kinds) {
      const mark = (rng.below(GRAIN) / GRAIN) * sum;
      const { top, left, across } = must(positions[upTo.findIndex((end) => end > mark)], 'a position');
      const ship: Ship = { ...kind, at: top * size + left, direction: across ? 'across' : 'down' };
      if (!fits(ship, fleet, options)) break;
      fleet.push(ship);
    }
    if (fleet.length === kinds.length) return fleet;
  }
  return randomFleet(options, rng);
}
