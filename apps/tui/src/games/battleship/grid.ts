import type { Cell, FirstRow } from '@crosscade/core/games/battleship';
import { columnOf, COLUMNS, rowOf, SIZE } from '@crosscade/core/games/battleship';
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

const LABEL_WIDTH = 3;

export const gridSize = (square: Size): Size => ({
  width: SIZE * square.width + LABEL_WIDTH + 3,
  height: SIZE * square.height + 3,
});

export const squareIn = (sea: Point, square: Size, cell: Cell): Rect => ({
  x: sea.x + columnOf(cell) * square.width,
  y: sea.y + rowOf(cell) * square.height,
  ...square,
});

/** A grid's frame and its labels. Gives the room for its squares. */
export function drawGrid(canvas: Canvas, at: Point, square: Size, { title, firstRow, active, cursor }: Grid): Rect {
  const { theme } = canvas;
  const colour = active ? accentOf(theme, 'battleship') : undefined;
  const inside = drawFrame(canvas, { ...at, ...gridSize(square) }, { title, colour, heavy: active });
  const sea = { x: inside.x + LABEL_WIDTH, y: inside.y + 1, width: SIZE * square.width, height: SIZE * square.height };
  for (let index = 0; index < SIZE; index++) {
    const lit = (lineOf: (cell: Cell) => number): Style =>
      cursor !== undefined && lineOf(cursor) === index ? { fg: theme.brand, bold: true } : { fg: theme.dim };
    const x = sea.x + index * square.width + Math.floor((square.width - 1) / 2);
    const y = sea.y + index * square.height + Math.floor((square.height - 1) / 2);
    canvas.put(x, inside.y, COLUMNS.charAt(index), lit(columnOf));
    canvas.write(inside.x, y, [[String(index + firstRow).padStart(2), lit(rowOf)]]);
  }
  return sea;
}
