import type { Analysis, JudgedMove } from '@crosscade/ai/tictactoe/analysis';
import type { Table } from '@crosscade/client';
import { analysisOf } from '@crosscade/client/tictactoe/analysis';
import type { Cell } from '@crosscade/core/games/tictactoe';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawFrame, drawParagraph } from '../../widgets/chrome.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import type { Colour, Theme } from '../../widgets/theme.ts';
import { accentOf } from '../../widgets/theme.ts';
import { showAnalysis } from '../analysis.ts';
import { drawFlanks, drawGrid, drawMark, gridSize, inkOf } from './grid.ts';

const LIST_WIDTH = 31;
/** The sentence about a move and the summary, of two rows each, under a gap. */
const ROWS_BELOW = 5;

function verdictOn(theme: Theme, { flag, turn }: JudgedMove, { losingTurn }: Analysis): [string, Colour] {
  if (flag === null) return ['', theme.text];
  return turn === losingTurn ? [`!! ${flag.toLowerCase()}`, theme.bad] : [`!  ${flag.toLowerCase()}`, theme.brand];
}

function drawCell(canvas: Canvas, area: Rect, cell: Cell, move: JudgedMove, analysis: Analysis): void {
  const { theme } = canvas;
  const made = analysis.moves.find((earlier) => earlier.cell === cell && earlier.turn <= move.turn);
  const [verdict, colour] = verdictOn(theme, move, analysis);
  if (made === move) drawFlanks(canvas, area, verdict ? '!' : '▶◀', colour);
  canvas.write(area.x + 1, area.y, [[String(cell), { fg: theme.dim }]]);
  if (made) drawMark(canvas, area, made.mark, made.turn === analysis.losingTurn ? theme.bad : inkOf(theme, made.mark));
  if (move.holding.includes(cell))
    canvas.centre(area, area.y + Math.floor(area.height / 2), [['✓ better', { fg: theme.good, bold: true }]]);
}

/** The round that has just ended, opened at the move that lost it. */
export function openAnalysis(screens: ScreenStack, table: Table<'tictactoe'>): void {
  const snapshot = table.current;

  const analysis = analysisOf(snapshot);
  const { moves, losingTurn, summary } = analysis;
  let turn = losingTurn ?? moves.find(({ effect }) => effect !== 'kept')?.turn ?? moves.length - 1;

  function drawList(canvas: Canvas, area: Rect): void {
    const inside = inset(drawFrame(canvas, area, { title: 'Moves' }), 0, 1);
    for (const move of moves) {
      const [verdict, fg] = verdictOn(canvas.theme, move, analysis);
      const text = `${move.turn === turn ? '▶' : ' '}${move.turn + 1}. ${move.mark} on ${move.cell} ${verdict}`;
      const row = canvas.write(inside.x, inside.y + move.turn, [
        [text.padEnd(inside.width), { fg, inverse: move.turn === turn }],
      ]);
      canvas.target(row, { press: () => (turn = move.turn) });
    }
  }

  const step = (by: number): void => void (turn = Math.max(0, Math.min(moves.length - 1, turn + by)));
  showAnalysis(screens, table, {
    step,
    footer: [{ keys: 'Arrows', does: 'step', run: () => step(1) }],
    draw(canvas) {
      const accent = accentOf(canvas.theme, 'tictactoe');
      const size = gridSize({ width: canvas.width - LIST_WIDTH - 2, height: canvas.height - ROWS_BELOW - 2 });
      const page = centredIn(canvas, { width: size.width + LIST_WIDTH + 2, height: size.height + ROWS_BELOW });
      const words = { x: 1, y: page.y + size.height + 1, width: canvas.width - 2, height: 2 };
      const move = moves[turn];
      if (move) drawGrid(canvas, { ...page, ...size }, (area, cell) => drawCell(canvas, area, cell, move, analysis));
      drawList(canvas, { ...page, x: page.x + size.width + 2, width: LIST_WIDTH, height: size.height });
      drawParagraph(canvas, words, move?.sentence ?? '', { fg: accent, bold: true });
      // The summary is of the losing move, whose own sentence has said it all.
      if (turn !== losingTurn) drawParagraph(canvas, { ...words, y: words.y + 2 }, summary, { fg: canvas.theme.dim });
    },
  });
}
