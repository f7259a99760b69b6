import type { ShipPosition } from './ship-position.ts';

/** Weighted positions of one length, summed so that the weight that clashes with any other position takes a few look-ups. */
export class Spread {
  readonly total: number;
  readonly #size: number;
  readonly #length: number;
  /** Running sums over the positions' first cells: a table for those that lie across, and then one for those down. */
  readonly #sums: Float64Array;

  constructor(size: number, length: number, positions: readonly ShipPosition[], weights: ArrayLike<number>) {
    const side = size + 1;
    const sums = new Float64Array(2 * side * side);
    let index = 0;
    for (const { across, top, left } of positions)
      sums[(across ? 0 : side * side) + (top + 1) * side + left + 1] = weights[index++] ?? 0;
    for (let row = 1; row < 2 * side; row++) {
      for (let at = row * side + 1, inRow = 0; row !== side && at < (row + 1) * side; at++) {
        inRow += sums[at] ?? 0;
        sums[at] = inRow + (sums[at - side] ?? 0);
      }
    }
    this.total = (sums[side * side - 1] ?? 0) + (sums[2 * side * side - 1] ?? 0);
    this.#size = size;
    this.#length = length;
    this.#sums = sums;
  }

  /** For each of these positions, the share of the weight that clashes with it. Most of a move's time is spent here. */
  sharesOf(positions: readonly ShipPosition[], margin: number): Float64Array {
    const sums = this.#sums;
    const size = this.#size;
    const reach = this.#length - 1;
    const side = size + 1;
    const down = side * side;
    const shares = new Float64Array(positions.length);
    const scale = this.total > 0 ? 1 / this.total : 0;
    let index = 0;
    for (const position of positions) {
      const left = Math.max(0, position.left - margin);
      const right = Math.min(size, position.right + margin + 1);
      const above = Math.max(0, position.top - margin) * side;
      const below = Math.min(size, position.bottom + margin + 1) * side;
      // A position that starts farther left, or higher up, can still reach in.
      const farLeft = Math.max(0, left - reach);
      const farAbove = down + Math.max(0, above - reach * side);
      const lyingAcross =
        (sums[below + right] ?? 0) -
        (sums[below + farLeft] ?? 0) -
        (sums[above + right] ?? 0) +
        (sums[above + farLeft] ?? 0);
      const lyingDown =
        (sums[down + below + right] ?? 0) -
        (sums[down + below + left] ?? 0) -
        (sums[farAbove + right] ?? 0) +
        (sums[farAbove + left] ?? 0);
      shares[index++] = (lyingAcross + lyingDown) * scale;
    }
    return shares;
  }
}
