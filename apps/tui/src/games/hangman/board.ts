import type { HangmanDisplay, HangmanIntent, HangmanUi } from '@crosscade/client/hangman';
import { displayOf, isTyping, LATE_GUESS, presenterWithCursor, roleOf, wordOrPhrase } from '@crosscade/client/hangman';
import { LIVES } from '@crosscade/core/games/hangman';
import type { Canvas, Rect, Size, Span } from '../../widgets/canvas.ts';
import { centredIn } from '../../widgets/canvas.ts';
import { drawParagraph } from '../../widgets/chrome.ts';
import { accentOf } from '../../widgets/theme.ts';
import type { Board, Play } from '../board.ts';
import { balloons } from './balloons.ts';
import { drawBlanks } from './blanks.ts';
import { drawDrawing, DRAWING_PIXELS } from './drawing.ts';
import { drawEntry, drawSetting } from './fields.ts';
import { gallows } from './gallows.ts';
import { drawKeyboard } from './keyboard.ts';

type Puzzle = Play<'hangman', HangmanUi, HangmanIntent>;

const DRAWINGS = { gallows, balloons };

const SMALL = { width: 78, height: 16, scale: 1, rows: { heading: 3, word: 5, keys: 5 } };
const MEDIUM = { width: 78, height: 21, scale: 1, rows: { heading: 3, word: 10, keys: 5 } };
const LARGE = { width: 128, height: 31, scale: 2, rows: { heading: 4, word: 13, keys: 9 } };

const planFor = ({ width, height }: Size): typeof SMALL =>
  [LARGE, MEDIUM].find((plan) => width >= plan.width && height >= plan.height) ?? SMALL;

/** What the list of moves needs beside the board. */
const MOVES_WIDTH = 27;

/** Spare columns go to the word, so that a long one can be large too. */
function sizeIn(room: Size): Size {
  const plan = planFor(room);
  const beside = room.width - MOVES_WIDTH >= plan.width ? MOVES_WIDTH : 2;
  return { width: plan === MEDIUM ? Math.min(room.width - beside, 100) : plan.width, height: plan.height };
}

const GAP = 2;

function drawLives(canvas: Canvas, area: Rect, y: number, { lives }: HangmanDisplay): void {
  const { good, bad, line } = canvas.theme;
  const fg = lives > 2 ? good : bad;
  const pips = Array.from({ length: LIVES }, (_, life): Span => (life < lives ? [' ●', { fg }] : [' ○', { fg: line }]));
  canvas.centre(area, y, [['Lives', { fg: canvas.theme.dim }], ...pips]);
}

function drawHeading(canvas: Canvas, area: Rect, { scene }: Puzzle, language: string | null): void {
  const { theme, clue } = scene.snapshot.view;
  const { dim, brand } = canvas.theme;
  const spoken: Span[] = language === null ? [] : [[`${theme === null ? 'In' : ', in'} ${language}`, { fg: dim }]];
  if (theme === null) canvas.centre(area, area.y, spoken);
  else canvas.centre(area, area.y, [['Theme: ', { fg: dim }], [theme, { fg: brand, bold: true }], ...spoken]);
  const taken = theme === null && language === null ? 0 : 1;
  const rest = { ...area, y: area.y + taken, height: area.height - taken };
  if (clue !== null) drawParagraph(canvas, rest, `Clue: ${clue}`, { fg: brand });
}

function drawGuessing(
  canvas: Canvas,
  area: Rect,
  rows: typeof SMALL.rows,
  display: HangmanDisplay,
  puzzle: Puzzle,
): void {
  const { theme } = canvas;
  const { scene, intend } = puzzle;
  const word = { ...area, y: area.y + rows.heading, height: rows.word };
  const keys = { ...area, y: word.y + word.height + 1, height: rows.keys };
  const under = { ...area, y: keys.y + keys.height, height: area.y + area.height - keys.y - keys.height };
  drawHeading(canvas, { ...area, height: rows.heading }, puzzle, display.language);
  const inks = { found: accentOf(theme, 'hangman'), hidden: scene.snapshot.ending ? theme.bad : theme.dim };
  drawBlanks(canvas, word, display, inks);
  const typing = scene.ui.field === 'guess' && !scene.snapshot.ending;
  if (typing)
    drawEntry(canvas, keys, {
      title: `The whole ${wordOrPhrase(scene.snapshot.view)}`,
      text: scene.ui.guess,
      active: true,
    });
  else
    drawKeyboard(canvas, keys, display, scene.snapshot.ending ? null : scene.ui.cursor, (text) =>
      intend({ type: 'guess', text }),
    );
  // The field covers the keyboard, and with it the letters that were wrong.
  const wrong = typing ? display.wrongGuesses : display.wrongWords;
  if (wrong.length > 0) drawParagraph(canvas, under, `Not: ${wrong.join(', ')}`, { fg: theme.bad });
  else if (display.needsOwnKeys)
    drawParagraph(canvas, under, 'There are no keys for this word: type its characters.', { fg: theme.dim });
}

function draw(canvas: Canvas, area: Rect, puzzle: Puzzle): void {
  const { snapshot, settings, status } = puzzle.scene;
  const { view } = snapshot;
  const { scale, rows } = planFor(area);
  const display = displayOf(view);
  const picture = {
    ...area,
    y: area.y + 1,
    width: DRAWING_PIXELS.width * scale,
    height: (DRAWING_PIXELS.height / 2) * scale,
  };
  const pane = { ...area, x: area.x + picture.width + GAP, width: area.width - picture.width - GAP };
  drawDrawing(canvas, picture, DRAWINGS[settings.drawing], { misses: display.misses, saved: display.saved });
  drawLives(canvas, picture, area.y + area.height - 1, display);
  if (puzzle.tossing) return;
  if (roleOf(snapshot) === 'setting') drawSetting(canvas, pane, puzzle.scene);
  else if (display.words.length > 0) drawGuessing(canvas, pane, rows, display, puzzle);
  else {
    const remark = snapshot.ending ? 'No word was set.' : status;
    drawParagraph(canvas, centredIn(pane, { width: pane.width, height: 2 }), remark, { fg: canvas.theme.dim });
  }
}

export const hangmanBoard: Board<'hangman', HangmanUi, HangmanIntent> = {
  presenter: presenterWithCursor,
  lettersAreMoves: true,
  takesText: isTyping,
  pasted: (text) => ({ type: 'paste', text }),
  lateLetters: LATE_GUESS,
  size: (_canvas, room) => sizeIn(room),
  draw,
};
