import type { BattleshipOptions, Fleet, Ship, ShipKind } from '@crosscade/core/games/battleship';
import {
  cellAt,
  DIRECTIONS,
  fleetProblem,
  randomFleet,
  roster,
  RULES,
  SIZE,
  sizeOf,
} from '@crosscade/core/games/battleship';
import type { Rng } from '@crosscade/core/kernel';
import { pick, shuffled } from '@crosscade/core/kernel';
import type { Level } from '../../levels.ts';
import { evenFleet } from './expert/hiding.ts';

const HALF = SIZE / 2;

function inQuadrant(kind: ShipKind, quadrant: number, rng: Rng): Ship {
  const direction = pick(rng, DIRECTIONS);
  const [along, beside] = [rng.below(HALF - kind.length + 1), rng.below(HALF)];
  const corner = cellAt((quadrant % 2) * HALF, Math.floor(quadrant / 2) * HALF, SIZE);
  return {
    ...kind,
    direction,
    at: corner + (direction === 'across' ? cellAt(along, beside, SIZE) : cellAt(beside, along, SIZE)),
  };
}

function onePerQuadrant(options: BattleshipOptions, rng: Rng): Fleet {
  for (;;) {
    const quadrants = shuffled(rng, [0, 1, 2, 3]);
    const fleet = roster(options).map((kind, index) => inQuadrant(kind, quadrants[index] ?? 0, rng));
    // Ships can touch across the middle, which the rules may forbid.
    if (!fleetProblem(fleet, options)) return fleet;
  }
}

/** With the quick fleet on the classic board, Beginner has a habit that a child can learn. */
export function hideFleet(level: Level, options: BattleshipOptions, rng: Rng): Fleet {
  if (level === 'expert') return evenFleet(options, rng);
  const quick = sizeOf(options) === SIZE && String(options.fleet) === String(RULES.quick.fleet);
  return level === 'beginner' && quick ? onePerQuadrant(options, rng) : randomFleet(options, rng);
}
