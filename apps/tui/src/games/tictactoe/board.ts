import type { TicTacToeIntent, TicTacToeUi } from '@crosscade/core/client/tictactoe';
import { presenter } from '@crosscade/core/client/tictactoe';
import type { Cell, Mark } from '@crosscade/core/games/tictactoe';
import { CELLS, markAt, winningLine } from '@crosscade/core/games/tictactoe';
import type { Canvas, Rect, Size } from '../../widgets/canvas.ts';
import type { Picture } from '../../widgets/pixels.ts';
import { drawPixels } from '../../widgets/pixels.ts';
import type { Colour } from '../../widgets/theme.ts';
import { accentOf } from '../../widgets/theme.ts';
import type { Board, Play } from '../board.ts';

type Game = Play<'tictactoe', TicTacToeUi, TicTacToeIntent>;

const MOST_ROWS = 11;

/** A cell is a little wider than square, which leaves room beside a mark for its number and the cursor. */
function cellSize({ width, height }: Size): Size {
  const rows = Math.min(MOST_ROWS, Math.floor((height - 2) / 3), Math.floor((width - 14) / 6));
  return { width: 2 * rows + 4, height: rows };
}

const gridSize = (cell: Size): Size => ({ width: 3 * cell.width + 2, height: 3 * cell.height + 2 });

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

function drawCell(canvas: Canvas, area: Rect, cell: Cell, { scene, intend }: Game): void {
  const { theme } = canvas;
  const { moves } = scene.snapshot.view;
  const mark = markAt(moves, cell);
  const line = winningLine(moves);
  const aimedAt = !scene.snapshot.ending && scene.ui.cursor === cell;
  const winning = line?.includes(cell) ?? false;
  const middle = area.y + Math.floor(area.height / 2);
  if (aimedAt || winning) {
    const style = { fg: winning ? theme.good : scene.myMove ? theme.text : theme.line, bold: true };
    canvas.fill(area, { bg: theme.panel });
    canvas.put(area.x + 1, middle, winning ? '*' : '▶', style);
    canvas.put(area.x + area.width - 2, middle, winning ? '*' : '◀', style);
  }
  canvas.write(area.x + 1, area.y, [[String(cell), { fg: aimedAt ? theme.text : theme.dim, bold: aimedAt }]]);
  if (mark) {
    const side = 2 * area.height;
    const own = mark === 'X' ? accentOf(theme, 'tictactoe') : theme.brand;
    const picture = markPicture(mark, side, line && !winning ? theme.line : own);
    drawPixels(canvas, { x: area.x + 2, y: area.y }, { width: side, height: side }, picture);
  }
  canvas.target(area, { press: () => intend({ type: 'mark', cell }) });
}

export const tictactoeBoard: Board<'tictactoe', TicTacToeUi, TicTacToeIntent> = {
  presenter,
  size: (_canvas, room) => gridSize(cellSize(room)),
  draw(canvas, grid, play) {
    const size = cellSize(grid);

    drawLines(canvas, grid, size);
    for (const [index, cell] of CELLS.entries()) {
      const x = grid.x + (index % 3) * (size.width + 1);
      const y = grid.y + Math.floor(index / 3) * (size.height + 1);
      drawCell(canvas, { x, y, ...size }, cell, play);
    }
  },
};
