import type { Result } from '../../kernel/index.ts';
import { ok, refuse } from '../../kernel/index.ts';

/** The cells to a side of the classic board, and of the smallest and the largest. */
export const SIZE = 10;
export const SIZES = { least: 6, most: 12 } as const;

/** Rules that name no size are for the classic board. */
export interface Sized {
  readonly size?: number;
}

export const sizeOf = ({ size = SIZE }: Sized): number => size;

/** `row * size + column`, both counted from 0. On the classic board A1 is 0, J1 is 9 and J10 is 99. */
export type Cell = number;

export type Direction = 'across' | 'down';

/** A ship starts at its top or left end. */
export interface Position {
  readonly at: Cell;
  readonly direction: Direction;
}

/** The number on the top row. It changes how cells are written, never which cell is meant. */
export type FirstRow = 0 | 1;

/** All that it takes to write and read a cell's name. */
export interface Notation {
  readonly size: number;
  readonly firstRow: FirstRow;
}

const CLASSIC: Notation = { size: SIZE, firstRow: 1 };

export const notationOf = (rules: Sized, firstRow: FirstRow = 1): Notation => ({ size: sizeOf(rules), firstRow });

export const columnLetters = (size: number): string => 'ABCDEFGHIJKL'.slice(0, size);

export const allCells = (size: number): Cell[] => [...new Array<Cell>(size * size).keys()];

/** Those of the classic board. */
export const CELLS: readonly Cell[] = allCells(SIZE);

export const DIRECTIONS: readonly Direction[] = ['across', 'down'];

export const columnOf = (cell: Cell, size: number): number => cell % size;

export const rowOf = (cell: Cell, size: number): number => Math.floor(cell / size);

export const cellAt = (column: number, row: number, size: number): Cell => row * size + column;

const isOnGrid = (column: number, row: number, size: number): boolean =>
  column >= 0 && column < size && row >= 0 && row < size;

/** The cells that share an edge with this one. */
export function neighbours(cell: Cell, size: number): Cell[] {
  const [column, row] = [columnOf(cell, size), rowOf(cell, size)];
  const around = [
    [column, row - 1],
    [column + 1, row],
    [column, row + 1],
    [column - 1, row],
  ] as const;
  return around.filter(([x, y]) => isOnGrid(x, y, size)).map(([x, y]) => cellAt(x, y, size));
}

export const cellName = (cell: Cell, { size, firstRow }: Notation = CLASSIC): string =>
  `${columnLetters(size).charAt(columnOf(cell, size))}${rowOf(cell, size) + firstRow}`;

/** An example that is on the board, however its rows are numbered. */
export const someCell = (size: number): string => (size > 7 ? 'B7' : 'B4');

/** Reads `b7`, `7B`, `b 7` and `B-7` alike. */
export function parseCell(text: string, { size, firstRow }: Notation = CLASSIC): Result<Cell> {
  const letters = columnLetters(size);
  const range = `columns run from A to ${letters.slice(-1)}, and rows from ${firstRow} to ${firstRow + size - 1}`;
  const typed = text.normalize('NFKC').trim().toUpperCase();
  const letterFirst = /^([A-Z])[\s,-]*(\d{1,3})$/.exec(typed);
  const numberFirst = /^(\d{1,3})[\s,-]*([A-Z])$/.exec(typed);
  const [letter, number] = [letterFirst?.[1] ?? numberFirst?.[2], letterFirst?.[2] ?? numberFirst?.[1]];
  if (letter === undefined || number === undefined) return refuse(`Name a cell such as ${someCell(size)}: ${range}.`);
  const [column, row] = [letters.indexOf(letter), Number(number) - firstRow];
  return isOnGrid(column, row, size)
    ? ok(cellAt(column, row, size))
    : refuse(`There is no ${letter}${number}: ${range}.`);
}

const CELL_IN_A_LIST = /[a-z][\s,-]*\d+|\d+[\s,-]*[a-z]/gi;

/** Reads one cell or more, with spaces, commas, semicolons or nothing between them. */
export function parseCells(text: string, notation: Notation): Result<Cell[]> {
  const typed = text.normalize('NFKC');
  const onlyCells = /^[\s,;]*$/.test(typed.replace(CELL_IN_A_LIST, ''));
  const cells: Cell[] = [];
  for (const name of (onlyCells && typed.match(CELL_IN_A_LIST)) || [typed]) {
    const cell = parseCell(name, notation);
    if (!cell.ok) return cell;
    cells.push(cell.value);
  }
  return ok(cells);
}

const DIRECTION_WORDS: Readonly<Record<Direction, readonly string[]>> = {
  across: ['across', 'horizontally', 'right'],
  down: ['down', 'vertically'],
};

/** Reads a cell and a direction: `A1 across`, `1A vertical`, `a1 h`. The start of a direction's word is enough. */
export function parsePosition(text: string, notation: Notation = CLASSIC): Result<Position> {
  const [, cell, word] = /^([a-z]\W*\d+|\d+\W*[a-z])\W*([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const direction = DIRECTIONS.find((way) => word && DIRECTION_WORDS[way].some((known) => known.startsWith(word)));
  if (cell === undefined || direction === undefined) {
    return refuse('Give a cell and a direction, such as "A1 across" or "C3 down".');
  }
  const at = parseCell(cell, notation);
  return at.ok ? ok({ at: at.value, direction }) : at;
}
