import type { Seat } from '../../kernel/index.ts';

/** 1 to 7, from the left. */
export type Column = number;

/** The columns played so far, in order. */
export type Moves = readonly Column[];

/** Whoever starts has the solid discs. */
export type Side = 'solid' | 'hollow';

export interface Disc {
  /** Counted from 0. */
  readonly turn: number;
  readonly side: Side;
  readonly column: Column;
  /** 1 to 6, from the bottom. */
  readonly row: number;
}

export type FourInARowOptions = Readonly<Record<string, never>>;

export interface FourInARowMove {
  readonly column: Column;
}

export interface FourInARowView {
  /** The seat that has the solid discs. */
  readonly first: Seat;
  readonly moves: Moves;
}

export const COLUMNS: readonly Column[] = [1, 2, 3, 4, 5, 6, 7];
export const ROWS = 6;
export const MOST_DISCS = COLUMNS.length * ROWS;

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

export const sideOnTurn = (turn: number): Side => (turn % 2 === 0 ? 'solid' : 'hollow');

export const sideOf = ({ first }: FourInARowView, seat: Seat): Side => (seat === first ? 'solid' : 'hollow');

export const heightOf = (moves: Moves, column: Column): number => moves.filter((played) => played === column).length;

export const openColumns = (moves: Moves): Column[] => COLUMNS.filter((column) => heightOf(moves, column) < ROWS);

export function discsOf(moves: Moves): Disc[] {
  const heights: number[] = [];
  return moves.map((column, turn) => {
    const row = (heights[column] = (heights[column] ?? 0) + 1);
    return { turn, side: sideOnTurn(turn), column, row };
  });
}

export const discAt = (discs: readonly Disc[], column: Column, row: number): Disc | undefined =>
  discs.find((disc) => disc.column === column && disc.row === row);

/** Each line of four or more, from end to end. Play stops at a line, so only the last disc can have made any. */
export function winningLines(moves: Moves): Disc[][] {
  const discs = discsOf(moves);
  const last = discs.at(-1);
  if (!last) return [];
  const runFrom = ({ column, row }: Disc, across: number, up: number): Disc[] => {
    const next = discAt(discs, column + across, row + up);
    return next?.side === last.side ? [next, ...runFrom(next, across, up)] : [];
  };
  return DIRECTIONS.map(([across, up]) => [
    ...runFrom(last, -across, -up).reverse(),
    last,
    ...runFrom(last, across, up),
  ]).filter((line) => line.length >= 4);
}

export const isWon = (moves: Moves): boolean => winningLines(moves).length > 0;

export const fullProblem = (moves: Moves, column: Column): string | null =>
  heightOf(moves, column) < ROWS ? null : `Column ${column} is full.`;
