import type { Table } from '@crosscade/client';
import type { TicTacToeIntent, TicTacToeUi } from '@crosscade/client/tictactoe';
import { presenter } from '@crosscade/client/tictactoe';
import type { Cell } from '@crosscade/core/games/tictactoe';
import { markAt, winningLine } from '@crosscade/core/games/tictactoe';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import { analysisButtons } from '../analysis.ts';
import type { Board, Play } from '../board.ts';
import { drawFlanks, drawGrid, drawMark, gridSize, inkOf } from './grid.ts';

type Game = Play<'tictactoe', TicTacToeUi, TicTacToeIntent>;

function drawCell(canvas: Canvas, area: Rect, cell: Cell, { scene, intend }: Game): void {
  const { theme } = canvas;
  const { view, ending, seat } = scene.snapshot;
  const mark = markAt(view.moves, cell);
  const line = winningLine(view.moves);
  // Whoever only watches has no cursor, and is shown the last move.
  const aimedAt = !ending && cell === (seat === null ? view.moves.at(-1) : scene.ui.cursor);
  const winning = line?.includes(cell) ?? false;
  if (winning) drawFlanks(canvas, area, '*', theme.good);
  else if (aimedAt) drawFlanks(canvas, area, '▶◀', scene.myMove ? theme.text : theme.line);
  canvas.write(area.x + 1, area.y, [[String(cell), { fg: aimedAt ? theme.text : theme.dim, bold: aimedAt }]]);
  if (mark) drawMark(canvas, area, mark, line && !winning ? theme.line : inkOf(theme, mark));
  canvas.target(area, { press: () => intend({ type: 'mark', cell }) });
}

export const tictactoeBoard = (
  screens: ScreenStack,
  table: Table<'tictactoe'>,
): Board<'tictactoe', TicTacToeUi, TicTacToeIntent> => ({
  presenter,
  size: (_canvas, room) => gridSize(room),
  draw: (canvas, grid, play) => drawGrid(canvas, grid, (area, cell) => drawCell(canvas, area, cell, play)),
  pages: (scene) => analysisButtons(screens, table, scene, scene.snapshot.view.moves, () => import('./analysis.ts')),
});
