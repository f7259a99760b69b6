import { dayAt } from '@crosscade/client';
import type { Score, Scores } from '@crosscade/client/tangram';
import { timedFigures } from '@crosscade/client/tangram';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawFooter, drawFrame, drawHeader, drawParagraph, drawScrollMarks } from '../../widgets/chrome.ts';
import { DIGIT_ROWS, drawTime } from '../../widgets/digits.ts';
import { SCROLLS } from '../../widgets/reader.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import { splitRows } from './layout.ts';
import { exactly } from './times.ts';

interface Row {
  readonly label: string;
  readonly score: Score;
  readonly isBest: boolean;
}

const PANE_WIDTH = { least: 68, usual: 76, most: 84 };
const MOST_ROWS = 40;
const GAP = 2;
const WIDTHS = { time: 8, date: 10, gap: 3 };
/** The record in large digits, its holder, and a blank row on either side. */
const RECORD_ROWS = DIGIT_ROWS + 4;

/** Fastest Five and the figures: side by side where both fit, and else one above the other. */
function panesFor(canvas: Canvas, trials: number): [Rect, Rect] {
  const half = Math.min(PANE_WIDTH.most, Math.floor((canvas.width - GAP) / 2) - 2);
  const height = Math.min(canvas.height - 2, MOST_ROWS);
  if (half < PANE_WIDTH.least) {
    const width = Math.max(PANE_WIDTH.usual, canvas.width - 12);
    return splitRows(centredIn(canvas, { width, height }), Math.max(3, trials) + 2);
  }
  const page = centredIn(canvas, { width: 2 * half + GAP, height });
  return [
    { ...page, width: half },
    { ...page, x: page.x + half + GAP, width: half },
  ];
}

function drawRows(canvas: Canvas, area: Rect, rows: readonly Row[], ifNone: string): void {
  const { dim, brand, text } = canvas.theme;
  if (rows.length === 0) drawParagraph(canvas, centredIn(area, { ...area, height: 1 }), ifNone, { fg: dim });
  const words = area.width - WIDTHS.time - WIDTHS.date - 3 * WIDTHS.gap;
  const labelWidth = Math.floor(words / 2);
  const timeAt = area.x + labelWidth + WIDTHS.gap;
  const nameAt = timeAt + WIDTHS.time + WIDTHS.gap;
  for (const [index, { label, score, isBest }] of rows.slice(0, area.height).entries()) {
    const y = area.y + index;
    canvas.write(area.x, y, [[label, { bold: isBest }]], labelWidth);
    canvas.write(timeAt, y, [[exactly(score.time).padStart(WIDTHS.time), { fg: isBest ? brand : dim, bold: isBest }]]);
    canvas.write(nameAt, y, [[score.name, { fg: isBest ? text : dim }]], words - labelWidth);
    canvas.write(area.x + area.width - WIDTHS.date, y, [[dayAt(score.date), { fg: dim }]]);
  }
}

function drawTrials(canvas: Canvas, area: Rect, trials: readonly Row[]): void {
  const record = area.height >= RECORD_ROWS + trials.length ? trials[0]?.score : undefined;
  if (record) {
    drawTime(canvas, splitRows(area, 1)[1], exactly(record.time), canvas.theme.brand);
    canvas.centre(area, area.y + DIGIT_ROWS + 2, [[`${record.name} holds the record`, { bold: true }]]);
  }
  const [, list] = splitRows(area, record ? RECORD_ROWS : 0);
  drawRows(canvas, list, trials, 'No time yet: play Fastest Five alone, and be the first.');
}

function rowsOf(scores: Scores): { trials: Row[]; singles: Row[] } {
  const trials = scores.fastestFive.map((score, rank) => ({
    label: `${rank + 1}.`.padStart(3),
    score,
    isBest: rank === 0,
  }));
  const singles = timedFigures(scores).flatMap(({ figure, best }) =>
    best.map((score, rank) => ({ label: rank ? '' : figure, score, isBest: !rank })),
  );
  return { trials, singles };
}

export function highScoresScreen(
  screens: ScreenStack,
  scores: Record<'outlined' | 'bare', Scores>,
  first: boolean,
): Screen {
  const accent = accentOf(screens.theme, 'tangram');
  const rows = { outlined: rowsOf(scores.outlined), bare: rowsOf(scores.bare) };
  let [scrolled, outline] = [0, first];
  const turn = (): void => void ([scrolled, outline] = [0, !outline]);
  const back = (): void => screens.close(screen);
  const screen: Screen = {
    key(key) {
      scrolled += SCROLLS[key] ?? 0;
      if (key === 'tab' || key === 'backtab') turn();
      if (key === 'escape' || key === 'enter') back();
    },
    draw(canvas) {
      const { trials, singles } = outline ? rows.outlined : rows.bare;
      const [fives, figures] = panesFor(canvas, trials.length);
      const framed = (area: Rect, title: string): Rect =>
        inset(drawFrame(canvas, area, { title, colour: accent }), 2, 0);
      drawHeader(
        canvas,
        'Tangram high scores',
        accent,
        `${outline ? 'Set' : 'No outline. Set'} alone, and without a hint`,
      );
      drawTrials(canvas, framed(fives, 'Fastest Five'), trials);
      const list = framed(figures, 'By figure');
      const hidden = Math.max(0, singles.length - list.height);
      scrolled = Math.max(0, Math.min(scrolled, hidden));
      drawRows(canvas, list, singles.slice(scrolled), 'No time yet: solve any figure alone, and the record is yours.');
      drawScrollMarks(canvas, list, scrolled > 0, scrolled < hidden);
      const scrolling = hidden > 0 ? [{ keys: 'Up/Down', does: 'scroll' }] : [];
      drawFooter(canvas, [
        ...scrolling,
        { keys: 'Tab', does: outline ? 'without an outline' : 'with an outline', run: turn },
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  return screen;
}
