import type { Cell, Extent } from '@crosscade/core/games/battleship';

/** A place where a ship of some length could lie. */
export interface ShipPosition extends Extent {
  readonly length: number;
  readonly across: boolean;
  readonly cells: readonly Cell[];
}

/** How much likelier than usual a position is. Without one, every layout of the fleet is equally likely. */
export type PositionWeight = (position: ShipPosition) => number;

const known = new Map<number, readonly ShipPosition[]>();

export function positionsFor(size: number, length: number): readonly ShipPosition[] {
  const key = size * 100 + length;
  const found = known.get(key);
  if (found) return found;
  const positions: ShipPosition[] = [];
  for (const across of length === 1 ? [true] : [true, false]) {
    const [width, height] = across ? [length, 1] : [1, length];
    for (let top = 0; top + height <= size; top++) {
      for (let left = 0; left + width <= size; left++) {
        const cells = Array.from({ length }, (_, index) => top * size + left + index * (across ? 1 : size));
        positions.push({ length, across, cells, left, top, right: left + width - 1, bottom: top + height - 1 });
      }
    }
  }
  known.set(key, positions);
  return positions;
}

/** `margin` is 1 when ships may not touch, and 0 when they may. */
export const clash = (a: Extent, b: Extent, margin: number): boolean =>
  a.left <= b.right + margin && b.left <= a.right + margin && a.top <= b.bottom + margin && b.top <= a.bottom + margin;
