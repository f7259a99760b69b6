import type { Cell, Mark } from '@crosscade/core/games/tictactoe';
import { CELLS } from '@crosscade/core/games/tictactoe';
import type { Canvas, Rect, Size } from '../../widgets/canvas.ts';
import type { Picture } from '../../widgets/pixels.ts';
import { drawPixels } from '../../widgets/pixels.ts';
import type { Colour, Theme } from '../../widgets/theme.ts';
import { accentOf } from '../../widgets/theme.ts';

const MOST_ROWS = 11;

/** A cell is a little wider than square, which leaves room beside a mark for its number and the cursor. */
function cellSize({ width, height }: Size): Size {
  const rows = Math.min(MOST_ROWS, Math.floor((height - 2) / 3), Math.floor((width - 14) / 6));
  return { width: 2 * rows + 4, height: rows };
}

export function gridSize(room: Size): Size {
  const { width, height } = cellSize(room);
  return { width: 3 * width + 2, height: 3 * height + 2 };
}

/** A mark in the middle of a square of pixels, with a margin that grows with it. */
function markPicture(mark: Mark, side: number, colour: Colour): Picture {
  const radius = side / 2 - Math.max(1, Math.floor(side / 7));
  const stroke = radius / 2.2;
  return (x, y) => {
    const [across, down] = [Math.abs(x + 0.5 - side / 2), Math.abs(y + 0.5 - side / 2)];
    const fromCentre = Math.hypot(across, down);
    const inked =
      mark === 'X'
        ? Math.abs(across - down) < stroke * 0.7 && Math.max(across, down) < radius
        : fromCentre <= radius + 0.1 && fromCentre > radius - stroke + 0.2;
    return inked ? colour : null;
  };
}

function drawLines(canvas: Canvas, grid: Rect, cell: Size): void {
  const style = { fg: canvas.theme.line };
  const columns = [1, 2].map((line) => grid.x + line * (cell.width + 1) - 1);
  const rows = [1, 2].map((line) => grid.y + line * (cell.height + 1) - 1);
  for (const x of columns) canvas.fill({ ...grid, x, width: 1 }, style, '┃');
  for (const y of rows) {
    canvas.fill({ ...grid, y, height: 1 }, style, '━');
    for (const x of columns) canvas.put(x, y, '╋', style);
  }
}

export const inkOf = (theme: Theme, mark: Mark): Colour => (mark === 'X' ? accentOf(theme, 'tictactoe') : theme.brand);

export function drawMark(canvas: Canvas, area: Rect, mark: Mark, colour: Colour): void {
  const side = 2 * area.height;
  drawPixels(canvas, { x: area.x + 2, y: area.y }, { width: side, height: side }, markPicture(mark, side, colour));
}

/** Lights a cell, and puts a sign on either side of it. */
export function drawFlanks(canvas: Canvas, area: Rect, [left = '', right = left]: string, fg: Colour): void {
  const middle = area.y + Math.floor(area.height / 2);
  canvas.fill(area, { bg: canvas.theme.panel });
  canvas.put(area.x + 1, middle, left, { fg, bold: true });
  canvas.put(area.x + area.width - 2, middle, right, { fg, bold: true });
}

export function drawGrid(canvas: Canvas, grid: Rect, drawCell: (area: Rect, cell: Cell) => void): void {
  const size = cellSize(grid);
  drawLines(canvas, grid, size);
  for (const [index, cell] of CELLS.entries()) {
    const x = grid.x + (index % 3) * (size.width + 1);
    const y = grid.y + Math.floor(index / 3) * (size.height + 1);
    drawCell({ x, y, ...size }, cell);
  }
}
