import type { Chart } from '@crosscade/client/battleship';
import type { Cell } from '@crosscade/core/games/battleship';
import { cellAt, SIZE } from '@crosscade/core/games/battleship';
import type { Point } from '../../platform/input.ts';
import type { Canvas, Size } from '../../widgets/canvas.ts';
import type { Grid } from './grid.ts';
import { drawGrid, squareIn } from './grid.ts';
import type { SquareLook } from './look.ts';
import { drawSquare } from './squares.ts';

export interface Waters extends Grid {
  readonly chart: Chart;
  readonly flashing?: boolean;
  readonly paintAt?: (cell: Cell) => SquareLook['paint'];
  readonly pointer?: { press(cell: Cell): void; drag?(cell: Cell): void; release?(): void };
}

/** One player's grid, in its frame. */
export function drawWaters(canvas: Canvas, at: Point, square: Size, waters: Waters): void {
  const { chart, cursor, flashing = false, paintAt, pointer } = waters;
  const sea = drawGrid(canvas, at, square, waters);
  for (const { cell, state, ship } of chart.squares) {
    const area = squareIn(sea, square, cell);
    const last = cell === chart.last;
    const paint = paintAt?.(cell) ?? 'steel';
    // Spelled out, since a spread here would take a third of a frame's time.
    drawSquare(canvas, area, { state, ship, cell, paint, last, aimedAt: cell === cursor, flashing: flashing && last });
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
