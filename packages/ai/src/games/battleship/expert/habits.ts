import type { Fleet } from '@crosscade/core/games/battleship';
import { cellsOf, extentOf, gap } from '@crosscade/core/games/battleship';
import type { PositionWeight, ShipPosition } from './ship-position.ts';
import { positionsFor } from './ship-position.ts';

/** One guess at how an opponent hides their fleet. */
export interface Habit {
  readonly weigh?: PositionWeight;
  /** They keep their ships from touching, though the rules would allow it. */
  readonly apart?: boolean;
  /** They keep their ships together, wherever that is. */
  readonly clumped?: boolean;
}

function regionsOf(size: number): ((position: ShipPosition) => boolean)[] {
  const [last, half] = [size - 1, size / 2];
  const inset = ({ left, top, right, bottom }: ShipPosition): number =>
    Math.min(left, top, last - right, last - bottom);
  const isWest = ({ left, right }: ShipPosition): boolean => left + right < last;
  const isNorth = ({ top, bottom }: ShipPosition): boolean => top + bottom < last;
  return [
    ({ across, top, left }) => (across ? top : left) % last === 0,
    ({ across, top, left }) => Math.abs((across ? top : left) - last / 2) > half - 2,
    (position) => inset(position) === 0,
    (position) => inset(position) >= 1,
    (position) => inset(position) >= 2,
    ({ across }) => across,
    ({ across }) => !across,
    ({ right }) => right < half,
    ({ left }) => left >= half,
    ({ bottom }) => bottom < half,
    ({ top }) => top >= half,
    ...[true, false].flatMap((west) =>
      [true, false].map(
        (north) => (position: ShipPosition) => isWest(position) === west && isNorth(position) === north,
      ),
    ),
  ];
}

export const positionOf = (ship: Fleet[number], size: number): ShipPosition => ({
  ...extentOf(ship, size),
  length: ship.length,
  across: ship.direction === 'across' || ship.length === 1,
  cells: cellsOf(ship, size),
});

/** With this chance a ship lies where `liking` says, and otherwise anywhere. */
function keeping(size: number, chance: number, liking: (position: ShipPosition) => number): PositionWeight {
  const tables = new Map<number, Float64Array>();
  const placeOf = ({ across, top, left }: ShipPosition): number => (Number(across) * size + top) * size + left;
  function tableFor(length: number): Float64Array {
    const positions = positionsFor(size, length);
    const likings = positions.map(liking);
    const mean = likings.reduce((sum, liked) => sum + liked, 0) / positions.length;
    const table = new Float64Array(2 * size * size);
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
export const commonHabits = (size: number): Habit[] => [
  ...regionsOf(size).flatMap((inside) =>
    [0.98, 0.7].map((chance) => ({ weigh: keeping(size, chance, (position) => Number(inside(position))) })),
  ),
  { apart: true },
  { clumped: true },
];

/** Habits read from this player's last fleets: the very positions that they used, the same cells, and thereabouts. */
export function ownHabits(fleets: readonly Fleet[], size: number): Habit[] {
  const used = fleets.flat().map((ship) => positionOf(ship, size));
  const timesUsed = ({ length, cells }: ShipPosition): number =>
    used.filter((old) => old.length === length && old.cells[0] === cells[0] && old.cells.at(-1) === cells.at(-1))
      .length;
  const near = (reach: number): ((position: ShipPosition) => number) => {
    const heat = positionsFor(size, 1).map((spot) => used.filter((old) => gap(old, spot) <= reach).length);
    return ({ cells }) => Math.min(...cells.map((cell) => heat[cell] ?? 0));
  };
  return [
    keeping(size, 0.95, timesUsed),
    keeping(size, 0.4, timesUsed),
    keeping(size, 0.8, near(0)),
    keeping(size, 0.9, near(1)),
  ].map((weigh) => ({ weigh }));
}
