// A set of cells as bits. A column takes seven, from the bottom up, and the seventh stays clear so that no line runs on
// into the next column. JavaScript's quick integers have 32 bits, so a set comes in two halves: columns 1 to 4 are its
// left, and 5 to 7 its right.
import type { Column } from '@crosscade/core/games/fourinarow';

export const LEFT_BITS = 28;

/** These two fit either half, once they are cut down to its cells. */
export const BOTTOM_ROW = 0b0000001_0000001_0000001_0000001;
export const ODD_ROWS = BOTTOM_ROW * 0b010101;
export const EVEN_ROWS = BOTTOM_ROW * 0b101010;

export const LEFT_CELLS = ODD_ROWS | EVEN_ROWS;
export const RIGHT_CELLS = LEFT_CELLS >> 7;

export const leftOfColumn = (column: Column): number => (column <= 4 ? 0b111111 << (7 * (column - 1)) : 0);
export const rightOfColumn = (column: Column): number => (column > 4 ? 0b111111 << (7 * (column - 5)) : 0);

export function count(cells: number): number {
  let found = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) found++;
  return found;
}

/** Every cell that lies over one of these, in the same half. */
export function above(cells: number): number {
  const spare = BOTTOM_ROW << 6;
  const withSpare = cells | spare;
  return ~(withSpare ^ (withSpare - BOTTOM_ROW)) & LEFT_CELLS;
}

// In what follows, a step of 1 bit goes up a column, 7 along a row, and 6 and 8 along the diagonals.

function leftGaps(left: number, right: number, step: number): number {
  const before = left << step;
  const after = (left >> step) | (right << (LEFT_BITS - step));
  const second = (left >> (2 * step)) | (right << (LEFT_BITS - 2 * step));
  const third = (left >> (3 * step)) | (right << (LEFT_BITS - 3 * step));
  return (before & (left << (2 * step)) & ((left << (3 * step)) | after)) | (after & second & (third | before));
}

function rightGaps(left: number, right: number, step: number): number {
  const after = right >> step;
  const before = (right << step) | (left >> (LEFT_BITS - step));
  const second = (right << (2 * step)) | (left >> (LEFT_BITS - 2 * step));
  const third = (right << (3 * step)) | (left >> (LEFT_BITS - 3 * step));
  return (before & second & (third | after)) | (after & (right >> (2 * step)) & before);
}

const overThree = (half: number): number => (half << 1) & (half << 2) & (half << 3);

/** The cells that would make four with these discs. Cut them down to the empty ones. */
export const leftThreats = (left: number, right: number): number =>
  overThree(left) | leftGaps(left, right, 6) | leftGaps(left, right, 7) | leftGaps(left, right, 8);

export const rightThreats = (left: number, right: number): number =>
  overThree(right) | rightGaps(left, right, 6) | rightGaps(left, right, 7) | rightGaps(left, right, 8);

/** A line across four columns always starts in the left half. */
const lineStarts = (left: number, right: number, step: number): number =>
  left &
  ((left >> step) | (right << (LEFT_BITS - step))) &
  ((left >> (2 * step)) | (right << (LEFT_BITS - 2 * step))) &
  ((left >> (3 * step)) | (right << (LEFT_BITS - 3 * step)));

export const hasFour = (left: number, right: number): boolean =>
  (lineStarts(left, right, 7) |
    lineStarts(left, right, 6) |
    lineStarts(left, right, 8) |
    (left & overThree(left)) |
    (right & overThree(right))) !==
  0;
