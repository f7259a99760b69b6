import type { Fleet, Ship } from './fleet.ts';
import { cellAt, DIRECTIONS, sizeOf, SIZES } from './grid.ts';
import type { BattleshipOptions, ShipKind } from './options.ts';
import { MOST_SHIPS, roster } from './options.ts';

/** Bounds what a challenge can cost the lounge. A fleet that takes longer to fit is no fun to place either. */
const MOST_STEPS = 50_000;

/**
 * Some legal layout of the fleet, or null when none turns up. Each free cell in turn either starts a ship or stays water.
 * Ships that may not touch carry a margin on their right and below, on a grid that is one cell larger.
 */
export function packFleet(options: BattleshipOptions): Fleet | null {
  const margin = options.touching ? 0 : 1;
  const size = sizeOf(options);
  const side = size + margin;
  const kinds = roster(options);
  const taken = new Array<number>(side + 1).fill(0);
  let steps = 0;

  const fill = (index: number, waiting: readonly ShipKind[], spare: number): Ship[] | null => {
    if (waiting.length === 0) return [];
    if (spare < 0 || index >= side * side || ++steps > MOST_STEPS) return null;
    const [column, row] = [index % side, Math.floor(index / side)];
    if ((taken[row] ?? 0) & (1 << column)) return fill(index + 1, waiting, spare);
    for (const [place, kind] of waiting.entries()) {
      if (kind.length === waiting[place - 1]?.length) continue;
      for (const direction of DIRECTIONS) {
        const [width, height] = direction === 'across' ? [kind.length, 1] : [1, kind.length];
        if (column + width > size || row + height > size) continue;
        const bits = ((1 << (width + margin)) - 1) << column;
        const before = taken.slice(row, row + height + margin);
        if (before.some((cells) => cells & bits)) continue;
        taken.splice(row, before.length, ...before.map((cells) => cells | bits));
        const rest = fill(index + 1, waiting.toSpliced(place, 1), spare);
        if (rest) return [{ ...kind, at: cellAt(column, row, size), direction }, ...rest];
        taken.splice(row, before.length, ...before);
      }
    }
    return fill(index + 1, waiting, spare - 1);
  };

  const area = kinds.reduce((sum, { length }) => sum + (length + margin) * (1 + margin), 0);
  const longestFirst = kinds.toSorted((a, b) => b.length - a.length);
  const packed = fill(0, longestFirst, side * side - area);
  return packed && kinds.flatMap(({ name }) => packed.filter((ship) => ship.name === name));
}

export function optionsProblem(options: BattleshipOptions): string | null {
  const { fleet, touching, salvo, shootAgain } = options;
  const size = sizeOf(options);
  if (!Number.isInteger(size) || size < SIZES.least || size > SIZES.most)
    return `A board is from ${SIZES.least} to ${SIZES.most} cells to a side.`;
  if (salvo && shootAgain) return 'In Salvo a hit earns no other shot.';
  if (fleet.length < 1 || fleet.length > MOST_SHIPS) return `A fleet has from 1 to ${MOST_SHIPS} ships.`;
  if (fleet.some((length) => !Number.isInteger(length) || length < 1 || length > size)) {
    return `A ship is from 1 to ${size} cells long.`;
  }
  if (packFleet(options)) return null;
  return `That fleet does not fit on the grid${touching ? '' : ' without touching'}: use fewer or shorter ships.`;
}
