import type { Chart } from '@crosscade/client/battleship';
import type { Cell } from '@crosscade/core/games/battleship';
import { cellAt } from '@crosscade/core/games/battleship';
import type { Point } from '../../platform/input.ts';
import type { Canvas } from '../../widgets/canvas.ts';
import type { Grid, Scale } from './grid.ts';
import { drawGrid, squareIn } from './grid.ts';
import type { SquareLook } from './look.ts';
import { drawSquare } from './squares.ts';

export interface Waters extends Grid {
  readonly chart: Chart;
  readonly marked?: readonly Cell[];
  readonly flashing?: boolean;
  readonly paintAt?: (cell: Cell) => SquareLook['paint'];
  readonly pointer?: { press(cell: Cell): void; drag?(cell: Cell): void; release?(): void };
}

/** One player's grid, in its frame. */
export function drawWaters(canvas: Canvas, at: Point, square: Scale, waters: Waters): void {
  const { chart, cursor, marked = [], flashing = false, paintAt, pointer } = waters;
  const { size } = chart;
  const sea = drawGrid(canvas, at, square, waters);
  for (const { cell, state, ship } of chart.squares) {
    const area = squareIn(sea, square, cell);
    const last = chart.last.includes(cell);
    const paint = paintAt?.(cell) ?? 'steel';
    const [aimedAt, isMarked, flash] = [cell === cursor, marked.includes(cell), flashing && last];
    // Spelled out, since a spread here would take a third of a frame's time.
    drawSquare(canvas, area, { cell, state, ship, size, paint, last, aimedAt, marked: isMarked, flashing: flash });
  }

  // A drag that leaves the grid keeps to its edge.
  const step = (offset: number, side: number): number => Math.max(0, Math.min(size - 1, Math.floor(offset / side)));
  const cellUnder = ({ x, y }: Point): Cell =>
    cellAt(step(x - sea.x, square.width), step(y - sea.y, square.height), size);
  if (!pointer) return;
  canvas.target(sea, {
    press: (point) => pointer.press(cellUnder(point)),
    drag: (point) => pointer.drag?.(cellUnder(point)),
    release: () => pointer.release?.(),
  });
}
