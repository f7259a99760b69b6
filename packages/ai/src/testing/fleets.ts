import type { BattleshipOptions, Fleet, Ship } from '@crosscade/core/games/battleship';
import { CELLS, DIRECTIONS, extentOf, fits, randomFleet, roster, SIZE } from '@crosscade/core/games/battleship';
import type { Rng } from '@crosscade/core/kernel';
import { pick } from '@crosscade/core/kernel';

type Habit = 'rim' | 'middle' | 'corner' | 'across' | 'apart' | 'repeated' | 'clustered' | 'sideBySide';
type Hider = (options: BattleshipOptions, rng: Rng, last?: Fleet) => Fleet;

/** Places ship after ship, each anywhere that it fits and is liked, and starts again at a dead end. */
const liking =
  (liked: (ship: Ship, placed: Fleet) => boolean): Hider =>
  (options, rng) => {
    for (;;) {
      const fleet: Ship[] = [];
      for (const kind of roster(options)) {
        const ships = CELLS.flatMap((at) => DIRECTIONS.map((direction) => ({ ...kind, at, direction })));
        const good = ships.filter((ship) => fits(ship, fleet, options) && liked(ship, fleet));
        if (good.length > 0) fleet.push(pick(rng, good));
      }
      if (fleet.length === options.fleet.length) return fleet;
    }
  };

const touches = (ship: Ship, placed: Fleet): boolean => !fits(ship, placed, { touching: false });

function onRim(ship: Ship): boolean {
  const { left, top, right, bottom } = extentOf(ship, SIZE);
  return right === 0 || bottom === 0 || left === 9 || top === 9;
}

function within(first: number, last: number): (ship: Ship) => boolean {
  return (ship) => Object.values(extentOf(ship, SIZE)).every((edge: number) => edge >= first && edge <= last);
}

/** Ways in which people hide their fleets on the classic board. `last` is their fleet of the round before. */
export const HABITS: Readonly<Record<Habit, Hider>> = {
  rim: liking(onRim),
  middle: liking(within(2, 7)),
  corner: liking(within(0, 5)),
  across: liking(({ direction }) => direction === 'across'),
  apart: (options, rng) => randomFleet({ ...options, touching: false }, rng),
  repeated: (options, rng, last) => last ?? randomFleet(options, rng),
  clustered: liking((ship, placed) => placed.length === 0 || touches(ship, placed)),
  sideBySide: liking(
    (ship, placed) =>
      placed.every((other) => other.direction === ship.direction) && (placed.length === 0 || touches(ship, placed)),
  ),
};
