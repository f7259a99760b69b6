import type { Fleet } from '@crosscade/core/games/battleship';
import { cellsOf, extentOf, SIZE } from '@crosscade/core/games/battleship';
import type { PositionWeight, ShipPosition } from './ship-position.ts';
import { berthsFor } from './ship-position.ts';

/** One guess at how an opponent hides their fleet. */
export interface Habit {
  readonly weigh?: PositionWeight;
  /** They keep their ships from touching, though the rules would allow it. */
  readonly apart?: boolean;
}

const [LAST, HALF] = [SIZE - 1, SIZE / 2];
const inset = ({ left, top, right, bottom }: ShipPosition): number => Math.min(left, top, LAST - right, LAST - bottom);
const isWest = ({ left, right }: ShipPosition): boolean => left + right < LAST;
const isNorth = ({ top, bottom }: ShipPosition): boolean => top + bottom < LAST;

const REGIONS: readonly ((position: ShipPosition) => boolean)[] = [
  ({ across, top, left }) => (across ? top : left) % LAST === 0,
  ({ across, top, left }) => Math.abs((across ? top : left) - LAST / 2) > 3,
  (position) => inset(position) === 0,
  (position) => inset(position) >= 1,
  (position) => inset(position) >= 2,
  ({ across }) => across,
  ({ across }) => !across,
  ({ right }) => right < HALF,
  ({ left }) => left >= HALF,
  ({ bottom }) => bottom < HALF,
  ({ top }) => top >= HALF,
  ...[true, false].flatMap((west) =>
    [true, false].map((north) => (position: ShipPosition) => isWest(position) === west && isNorth(position) === north),
  ),
];

export const berthOf = (ship: Fleet[number]): ShipPosition => ({
  ...extentOf(ship),
  length: ship.length,
  across: ship.direction === 'across' || ship.length === 1,
  cells: cellsOf(ship),
});

/** With this chance a ship lies where `liking` says, and otherwise anywhere. */
function keeping(chance: number, liking: (position: ShipPosition) => number): PositionWeight {
  const tables = new Map<number, Float64Array>();
  const placeOf = ({ across, top, left }: ShipPosition): number => (Number(across) * SIZE + top) * SIZE + left;
  function tableFor(length: number): Float64Array {
    const positions = berthsFor(SIZE, length);
    const likings = positions.map(liking);
    const mean = likings.reduce((sum, liked) => sum + liked, 0) / positions.length;
    const table = new Float64Array(2 * SIZE * SIZE);
    positions.forEach(
      (position, index) =>
        (table[placeOf(position)] = mean === 0 ? 1 : 1 - chance + (chance * (likings[index] ?? 0)) / mean),
    );
    tables.set(length, table);
    return table;
  }
  return (position) => (tables.get(position.length) ?? tableFor(position.length))[placeOf(position)] ?? 1;
}

/** Habits that any player might have. */
export const COMMON: readonly Habit[] = [
  ...REGIONS.flatMap((inside) =>
    [0.98, 0.7].map((chance) => ({ weigh: keeping(chance, (position) => Number(inside(position))) })),
  ),
  { apart: true },
];

/** Habits read from this player's last fleets: the very positions that they used, the same cells, and thereabouts. */
export function ownHabits(fleets: readonly Fleet[]): Habit[] {
  const used = fleets.flat().map(berthOf);
  const timesUsed = ({ length, cells }: ShipPosition): number =>
    used.filter((old) => old.length === length && old.cells[0] === cells[0] && old.cells.at(-1) === cells.at(-1))
      .length;
  const near = (reach: number): ((position: ShipPosition) => number) => {
    const gap = (old: ShipPosition, spot: ShipPosition): number =>
      Math.max(0, old.left - spot.left, spot.left - old.right, old.top - spot.top, spot.top - old.bottom);
    const heat = berthsFor(SIZE, 1).map((spot) => used.filter((old) => gap(old, spot) <= reach).length);
    return ({ cells }) => Math.min(...cells.map((cell) => heat[cell] ?? 0));
  };
  return [keeping(0.95, timesUsed), keeping(0.4, timesUsed), keeping(0.8, near(0)), keeping(0.9, near(1))].map(
    (weigh) => ({ weigh }),
  );
}
