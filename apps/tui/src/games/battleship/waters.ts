import type { Chart } from '@crosscade/core/client/battleship';
import type { Cell, FirstRow } from '@crosscade/core/games/battleship';
import { cellAt, columnOf, COLUMNS, rowOf, SIZE } from '@crosscade/core/games/battleship';
import type { Point } from '../../platform/input.ts';
import type { Canvas, Rect, Size, Style } from '../../widgets/canvas.ts';
import { drawFrame } from '../../widgets/chrome.ts';
import { accentOf } from '../../widgets/theme.ts';
import type { SquareLook } from './look.ts';
import { drawSquare } from './squares.ts';

export interface Waters {
  readonly title: string;
  readonly chart: Chart;
  readonly firstRow: FirstRow;
  /** The player is to act here. */
  readonly active: boolean;
  readonly cursor?: Cell;
  readonly flashing?: boolean;
  readonly paintAt?: (cell: Cell) => SquareLook['paint'];
  readonly pointer?: { press(cell: Cell): void; drag?(cell: Cell): void; release?(): void };
}

const LABEL_WIDTH = 3;

export const watersSize = (square: Size): Size => ({
  width: SIZE * square.width + LABEL_WIDTH + 3,
  height: SIZE * square.height + 3,
});

/** One player's grid, in its frame. */
export function drawWaters(canvas: Canvas, at: Point, square: Size, waters: Waters): void {
  const { title, chart, firstRow, active, cursor, flashing = false, paintAt, pointer } = waters;
  const { theme } = canvas;
  const colour = active ? accentOf(theme, 'battleship') : undefined;
  const inside = drawFrame(canvas, { ...at, ...watersSize(square) }, { title, colour, heavy: active });
  const sea: Rect = {
    x: inside.x + LABEL_WIDTH,
    y: inside.y + 1,
    width: SIZE * square.width,
    height: SIZE * square.height,
  };

  for (let index = 0; index < SIZE; index++) {
    const lit = (lineOf: (cell: Cell) => number): Style =>
      cursor !== undefined && lineOf(cursor) === index ? { fg: theme.brand, bold: true } : { fg: theme.dim };
    const x = sea.x + index * square.width + Math.floor((square.width - 1) / 2);
    const y = sea.y + index * square.height + Math.floor((square.height - 1) / 2);
    canvas.put(x, inside.y, COLUMNS.charAt(index), lit(columnOf));
    canvas.write(inside.x, y, [[String(index + firstRow).padStart(2), lit(rowOf)]]);
  }

  for (const { cell, ...rest } of chart.squares) {
    const area = { x: sea.x + columnOf(cell) * square.width, y: sea.y + rowOf(cell) * square.height, ...square };
    const last = cell === chart.last;
    const paint = paintAt?.(cell) ?? 'steel';
    drawSquare(canvas, area, { ...rest, cell, paint, last, aimedAt: cell === cursor, flashing: flashing && last });
  }

  // A drag that leaves the grid keeps to its edge.
  const step = (offset: number, size: number): number => Math.max(0, Math.min(SIZE - 1, Math.floor(offset / size)));
  const cellUnder = ({ x, y }: Point): Cell => cellAt(step(x - sea.x, square.width), step(y - sea.y, square.height));
  if (!pointer) return;
  canvas.target(sea, {
    press: (point) => pointer.press(cellUnder(point)),
    drag: (point) => pointer.drag?.(cellUnder(point)),
    release: () => pointer.release?.(),
  });
}
