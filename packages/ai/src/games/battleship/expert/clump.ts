// The habit of keeping a fleet together. It says nothing of where the ships are until one of them has been found.
import type { Shot } from '@crosscade/core/games/battleship';
import { gap, struck } from '@crosscade/core/games/battleship';
import type { PositionWeight, ShipPosition } from './ship-position.ts';
import { positionsFor } from './ship-position.ts';

/** How much a position is liked, by its distance from the nearest ship that is known: touching, a cell apart, and so on. */
const LIKING = [1, 0.1, 0.04, 0.015];
const LIKING_FAR = 0.005;

/** Ships that the position itself overlaps do not count, since a hit may be on this very ship. */
function liking(position: ShipPosition, known: readonly ShipPosition[]): number {
  let nearest = Infinity;
  for (const other of known) nearest = Math.min(nearest, gap(position, other) || Infinity);
  return nearest === Infinity ? 1 : (LIKING[nearest - 1] ?? LIKING_FAR);
}

/** The mean over the positions that are clear of the known ships. */
function meanLiking(length: number, known: readonly ShipPosition[], size: number): number {
  const free = positionsFor(size, length).filter((position) => known.every((other) => gap(position, other) > 0));
  return free.reduce((sum, position) => sum + liking(position, known), 0) / free.length || 1;
}

/** How much likelier a fleet is with the habit than without, if it was placed from its first ship on or from its last. */
export function clumpLikelihood(fleet: readonly ShipPosition[], size: number): number {
  const placedInTurn = (ships: readonly ShipPosition[]): number =>
    ships.reduce((product, ship, index) => {
      const earlier = ships.slice(0, index);
      return (product * liking(ship, earlier)) / meanLiking(ship.length, earlier, size);
    }, 1);
  return (placedInTurn(fleet) + placedInTurn(fleet.toReversed())) / 2;
}

/** Favours the positions beside the hits so far. */
export function nearHits(shots: readonly Shot[], size: number): PositionWeight {
  const hits = shots.filter(struck).flatMap(({ cell }) => positionsFor(size, 1)[cell] ?? []);
  const means: number[] = [];
  return (position) => liking(position, hits) / (means[position.length] ??= meanLiking(position.length, hits, size));
}
