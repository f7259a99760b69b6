import type { Result } from '../../kernel/index.ts';
import { ok, refuse } from '../../kernel/index.ts';

export const SIZE = 10;

/** `row * 10 + column`, both counted from 0: A1 is 0, J1 is 9 and J10 is 99. */
export type Cell = number;

export type Direction = 'across' | 'down';

/** A ship starts at its top or left end. */
export interface Position {
  readonly at: Cell;
  readonly direction: Direction;
}

/** The number on the top row. It changes how cells are written, never which cell is meant. */
export type FirstRow = 0 | 1;

export const COLUMNS = 'ABCDEFGHIJ';

export const CELLS: readonly Cell[] = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);

export const DIRECTIONS: readonly Direction[] = ['across', 'down'];

export const columnOf = (cell: Cell): number => cell % SIZE;

export const rowOf = (cell: Cell): number => Math.floor(cell / SIZE);

export const cellAt = (column: number, row: number): Cell => row * SIZE + column;

const isOnGrid = (column: number, row: number): boolean => column >= 0 && column < SIZE && row >= 0 && row < SIZE;

/** The cells that share an edge with this one. */
export function neighbours(cell: Cell): Cell[] {
  const [column, row] = [columnOf(cell), rowOf(cell)];
  const around = [
    [column, row - 1],
    [column + 1, row],
    [column, row + 1],
    [column - 1, row],
  ] as const;
  return around.filter(([x, y]) => isOnGrid(x, y)).map(([x, y]) => cellAt(x, y));
}

export const cellName = (cell: Cell, firstRow: FirstRow = 1): string =>
  `${COLUMNS.charAt(columnOf(cell))}${rowOf(cell) + firstRow}`;

/** Reads `b7`, `7B`, `b 7` and `B-7` alike. */
export function parseCell(text: string, firstRow: FirstRow = 1): Result<Cell> {
  const range = `columns run from A to J, and rows from ${firstRow} to ${firstRow + SIZE - 1}`;
  const typed = text.normalize('NFKC').trim().toUpperCase();
  const letterFirst = /^([A-Z])[\s,-]*(\d{1,3})$/.exec(typed);
  const numberFirst = /^(\d{1,3})[\s,-]*([A-Z])$/.exec(typed);
  const [letter, number] = [letterFirst?.[1] ?? numberFirst?.[2], letterFirst?.[2] ?? numberFirst?.[1]];
  if (letter === undefined || number === undefined) return refuse(`Name a cell such as B7: ${range}.`);
  const [column, row] = [COLUMNS.indexOf(letter), Number(number) - firstRow];
  return isOnGrid(column, row) ? ok(cellAt(column, row)) : refuse(`There is no ${letter}${number}: ${range}.`);
}

const DIRECTION_WORDS: Readonly<Record<Direction, readonly string[]>> = {
  across: ['across', 'horizontally', 'right'],
  down: ['down', 'vertically'],
};

/** Reads a cell and a direction: `A1 across`, `1A vertical`, `a1 h`. The start of a direction's word is enough. */
export function parsePosition(text: string, firstRow: FirstRow = 1): Result<Position> {
  const [, cell, word] = /^([a-z]\W*\d+|\d+\W*[a-z])\W*([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const direction = DIRECTIONS.find((way) => word && DIRECTION_WORDS[way].some((known) => known.startsWith(word)));
  if (cell === undefined || direction === undefined) {
    return refuse('Give a cell and a direction, such as "A1 across" or "C3 down".');
  }
  const at = parseCell(cell, firstRow);
  return at.ok ? ok({ at: at.value, direction }) : at;
}
