import type { Rng } from '../../kernel/index.ts';
import { must, pick } from '../../kernel/index.ts';
import type { Fleet, Ship } from './fleet.ts';
import { fits } from './fleet.ts';
import { cellAt, DIRECTIONS, sizeOf } from './grid.ts';
import type { BattleshipOptions, ShipKind } from './options.ts';
import { roster } from './options.ts';
import { packFleet } from './packing.ts';

const MOST_DRAWS = 5_000;
const STIRS_PER_SHIP = 200;

function randomShip({ name, length }: ShipKind, size: number, rng: Rng): Ship {
  const direction = pick(rng, DIRECTIONS);
  const [along, beside] = [rng.below(size - length + 1), rng.below(size)];
  return {
    name,
    length,
    direction,
    at: direction === 'across' ? cellAt(along, beside, size) : cellAt(beside, along, size),
  };
}

/** A clash throws away every drawn ship. Redrawing only the last would favour some layouts over others. */
function drawAround(placed: Fleet, options: BattleshipOptions, rng: Rng): Fleet | null {
  const waiting = roster(options).slice(placed.length);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const fleet = [...placed];
    for (const kind of waiting) {
      const ship = randomShip(kind, sizeOf(options), rng);
      if (!fits(ship, fleet, options)) break;
      fleet.push(ship);
    }
    if (fleet.length === options.fleet.length) return fleet;
  }
  return null;
}

/** For a fleet too crowded to draw by luck: start from a packed layout and move one ship at a time. */
function stir(packed: Fleet, options: BattleshipOptions, rng: Rng): Fleet {
  const fleet = [...packed];
  for (let step = 0; step < STIRS_PER_SHIP * fleet.length; step++) {
    const index = rng.below(fleet.length);
    const moved = randomShip(must(fleet[index], 'a ship'), sizeOf(options), rng);
    if (fits(moved, fleet.toSpliced(index, 1), options)) fleet[index] = moved;
  }
  return fleet;
}

/** Every legal layout is equally likely, except for very crowded fleets. */
export const randomFleet = (options: BattleshipOptions, rng: Rng): Fleet =>
  drawAround([], options, rng) ?? stir(must(packFleet(options), 'a layout for the fleet'), options, rng);

/** Adds the rest of the roster to its first ships, or gives null when they leave too little room. */
export const completeFleet = (placed: Fleet, options: BattleshipOptions, rng: Rng): Fleet | null =>
  placed.length === 0 ? randomFleet(options, rng) : drawAround(placed, options, rng);
