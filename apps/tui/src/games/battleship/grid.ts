import type { Cell, FirstRow } from '@crosscade/core/games/battleship';
import { columnLetters, columnOf, rowOf, SIZES } from '@crosscade/core/games/battleship';
import type { Point } from '../../platform/input.ts';
import type { Canvas, Rect, Size, Style } from '../../widgets/canvas.ts';
import { drawFrame } from '../../widgets/chrome.ts';
import { accentOf } from '../../widgets/theme.ts';

export interface Grid {
  readonly title: string;
  readonly firstRow: FirstRow;
  /** The next thing happens here. */
  readonly active: boolean;
  readonly cursor?: Cell;
}

/** One square's columns and rows, and how many squares there are to a side. */
export interface Scale extends Size {
  readonly cells: number;
}

/** The space on either side of the squares. Two of the largest grids fit in 80 columns only without it. */
const paddingOf = ({ cells, height }: Scale): number => (cells === SIZES.most && height === 1 ? 0 : 1);

const LABEL_WIDTH = 2;

export const gridSize = (square: Scale): Size => ({
  width: square.cells * square.width + LABEL_WIDTH + 2 * paddingOf(square) + 2,
  height: square.cells * square.height + 3,
});

export const squareIn = (sea: Point, { width, height, cells }: Scale, cell: Cell): Rect => ({
  x: sea.x + columnOf(cell, cells) * width,
  y: sea.y + rowOf(cell, cells) * height,
  width,
  height,
});

/** A grid's frame and its labels. Gives the room for its squares. */
export function drawGrid(canvas: Canvas, at: Point, square: Scale, { title, firstRow, active, cursor }: Grid): Rect {
  const { theme } = canvas;
  const { cells } = square;
  const colour = active ? accentOf(theme, 'battleship') : undefined;
  const inside = drawFrame(canvas, { ...at, ...gridSize(square) }, { title, colour, heavy: active });
  const corner = { x: inside.x + LABEL_WIDTH + paddingOf(square), y: inside.y + 1 };
  for (const [index, letter] of [...columnLetters(cells)].entries()) {
    const lit = (lineOf: typeof rowOf): Style =>
      cursor !== undefined && lineOf(cursor, cells) === index ? { fg: theme.brand, bold: true } : { fg: theme.dim };
    const x = corner.x + index * square.width + Math.floor((square.width - 1) / 2);
    const y = corner.y + index * square.height + Math.floor((square.height - 1) / 2);
    canvas.put(x, inside.y, letter, lit(columnOf));
    canvas.write(inside.x, y, [[String(index + firstRow).padStart(LABEL_WIDTH), lit(rowOf)]]);
  }
  return { ...corner, width: cells * square.width, height: cells * square.height };
}
