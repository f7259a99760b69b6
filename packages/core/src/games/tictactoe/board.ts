import type { Seat } from '../../kernel/index.ts';

/** 1 to 9, row by row from the top left. */
export type Cell = number;

export type Mark = 'X' | 'O';

/** The cells taken so far, in order. X took the first. */
export type Moves = readonly Cell[];

export type Line = readonly [Cell, Cell, Cell];

export type TicTacToeOptions = Readonly<Record<string, never>>;

export interface TicTacToeMove {
  readonly cell: Cell;
}

export interface TicTacToeView {
  /** The seat that plays X. */
  readonly first: Seat;
  readonly moves: Moves;
}

export const CELLS: readonly Cell[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const LINES: readonly Line[] = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
  [1, 4, 7],
  [2, 5, 8],
  [3, 6, 9],
  [1, 5, 9],
  [3, 5, 7],
];

export function markAt(moves: Moves, cell: Cell): Mark | null {
  const turn = moves.indexOf(cell);
  if (turn < 0) return null;
  return turn % 2 === 0 ? 'X' : 'O';
}

export const markOf = (view: TicTacToeView, seat: Seat): Mark => (seat === view.first ? 'X' : 'O');

export const emptyCells = (moves: Moves): Cell[] => CELLS.filter((cell) => !moves.includes(cell));

/** Play stops at a line, so only the last move can have made one. */
export function winningLine(moves: Moves): Line | null {
  if (moves.length < 5) return null;
  let held = 0;
  for (let turn = moves.length - 1; turn >= 0; turn -= 2) held |= 1 << (moves[turn] ?? 0);
  return LINES.find((line) => line.every((cell) => held & (1 << cell))) ?? null;
}

export const takenProblem = (moves: Moves, cell: Cell): string | null =>
  moves.includes(cell) ? `Cell ${cell} is already taken.` : null;
