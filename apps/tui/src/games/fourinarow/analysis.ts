import { setImmediate } from 'node:timers/promises';
import type { Table } from '@crosscade/client';
import type { Analysis, ReviewedMove } from '@crosscade/client/fourinarow/analysis';
import { analysisOf } from '@crosscade/client/fourinarow/analysis';
import type { Moves } from '@crosscade/core/games/fourinarow';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawFrame, drawParagraph } from '../../widgets/chrome.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import type { Colour, Theme } from '../../widgets/theme.ts';
import { accentOf } from '../../widgets/theme.ts';
import { showAnalysis } from '../analysis.ts';
import { drawRack, rackSize, stateOf } from './rack.ts';

const LIST_WIDTH = 35;
/** The sentence about a move, of two rows, then the summary and the caveat. */
const ROWS_BELOW = 5;

const inkOf = (theme: Theme, { sign, estimate }: ReviewedMove): Colour =>
  sign === '!!' ? theme.bad : sign ? theme.brand : estimate ? theme.dim : theme.text;

function drawBoard(canvas: Canvas, area: Rect, moves: Moves, move: ReviewedMove): void {
  const { theme } = canvas;
  drawRack(canvas, area, stateOf(moves.slice(0, move.turn + 1)), (column) => {
    if (column === move.better) return [` ✓${column}✓ `, { fg: theme.good, bold: true, inverse: true }];
    return column === move.column
      ? [`${move.sign || '▼'}${column}${move.sign || '▼'}`, { fg: inkOf(theme, move), bold: true }]
      : null;
  });
}

/** The round that has just ended, opened at the move that lost it. */
export function openAnalysis(screens: ScreenStack, table: Table<'fourinarow'>): void {
  const snapshot = table.current;

  let analysis: Analysis | null = null;
  let turn = 0;

  function nextMistake(): void {
    const marked = analysis?.moves.filter(({ mistake }) => mistake) ?? [];
    turn = (marked.find((move) => move.turn > turn) ?? marked[0])?.turn ?? turn;
  }

  function drawList(canvas: Canvas, area: Rect, { moves }: Analysis): void {
    const inside = drawFrame(canvas, area, { title: 'Moves' });
    const top = Math.max(0, Math.min(moves.length - inside.height, turn - Math.floor(inside.height / 2)));
    for (const move of moves.slice(top, top + inside.height)) {
      const verdict = move.flag ? `${move.sign} ${move.flag.toLowerCase()}` : move.estimate ? '(estimate)' : '';
      const number = String(move.turn + 1).padStart(2);
      const text = `${move.turn === turn ? '▶' : ' '}${number}. ${move.side === 'solid' ? '●' : '○'} ${move.column} ${verdict}`;
      const row = canvas.write(inside.x, inside.y + move.turn - top, [
        [text.padEnd(inside.width), { fg: inkOf(canvas.theme, move), inverse: move.turn === turn }],
      ]);
      canvas.target(row, { press: () => (turn = move.turn) });
    }
  }

  function drawPage(canvas: Canvas, found: Analysis, move: ReviewedMove): void {
    const { theme } = canvas;
    const size = rackSize(theme, { width: canvas.width - LIST_WIDTH - 1, height: canvas.height - ROWS_BELOW - 2 });
    const page = centredIn(canvas, { width: size.width + LIST_WIDTH + 1, height: size.height + ROWS_BELOW });
    const words = inset({ x: 0, y: page.y + size.height, width: canvas.width, height: 2 }, 1, 0);
    drawBoard(canvas, { ...page, ...size }, snapshot.view.moves, move);
    drawList(canvas, { ...page, x: page.x + size.width + 1, width: LIST_WIDTH, height: size.height }, found);
    drawParagraph(canvas, words, move.sentence, { fg: accentOf(theme, 'fourinarow'), bold: true });
    const rest = [found.summary, found.caveat].filter(Boolean).join(' ');
    drawParagraph(canvas, { ...words, y: words.y + 2, height: 3 }, rest, { fg: theme.dim });
  }

  const step = (by: number): void => void (turn = Math.max(0, Math.min(snapshot.view.moves.length - 1, turn + by)));
  const isOpen = showAnalysis(screens, table, {
    step,
    key: (key) => key === 'tab' && nextMistake(),
    draw(canvas) {
      const move = analysis?.moves[turn];
      if (analysis && move) drawPage(canvas, analysis, move);
      else canvas.centre(canvas, Math.floor(canvas.height / 2), [['Working out best play…']]);
    },
    footer: [
      { keys: 'Arrows', does: 'step', run: () => step(1) },
      { keys: 'Tab', does: 'next mistake', run: nextMistake },
    ],
  });

  // Once the screen has gone, the search is never resumed.
  const breathe = (): Promise<void> => (isOpen() ? setImmediate() : new Promise(() => undefined));
  void analysisOf(snapshot, breathe).then((found) => {
    [analysis, turn] = [found, found.turningPoint];
    screens.redraw();
  });
}
