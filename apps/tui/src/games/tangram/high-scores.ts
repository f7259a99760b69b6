import { timedFigures } from '@crosscade/core/client';
import type { Score, Scores } from '@crosscade/core/client/tangram';
import type { Cabinet, Screen } from '../../widgets/cabinet.ts';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawFooter, drawFrame, drawHeader, drawParagraph } from '../../widgets/chrome.ts';
import { accentOf } from '../../widgets/theme.ts';
import { dayOf } from '../../wording.ts';
import { splitRows } from './layout.ts';
import { exactly } from './times.ts';

interface Row {
  readonly label: string;
  readonly score: Score;
  readonly isBest: boolean;
}

const WIDTH = 76;
const COLUMNS = { time: 22, name: 34, date: 60 };

function drawRows(canvas: Canvas, area: Rect, rows: readonly Row[], ifNone: string): void {
  const { dim, brand, text } = canvas.theme;
  if (rows.length === 0) drawParagraph(canvas, centredIn(area, { ...area, height: 1 }), ifNone, { fg: dim });
  for (const [index, { label, score, isBest }] of rows.slice(0, area.height).entries()) {
    const y = area.y + index;
    canvas.write(area.x, y, [[label, { bold: isBest }]], COLUMNS.time - 1);
    canvas.write(area.x + COLUMNS.time, y, [
      [exactly(score.time).padStart(8), { fg: isBest ? brand : dim, bold: isBest }],
    ]);
    canvas.write(
      area.x + COLUMNS.name,
      y,
      [[score.name, { fg: isBest ? text : dim }]],
      COLUMNS.date - COLUMNS.name - 1,
    );
    canvas.write(area.x + COLUMNS.date, y, [[dayOf(score.date), { fg: dim }]]);
  }
}

export function highScoresScreen(cabinet: Cabinet, scores: Scores): Screen {
  const accent = accentOf(cabinet.theme, 'tangram');
  const trials = scores.fastestFive.map((score, rank) => ({
    label: `${rank + 1}.`.padStart(3),
    score,
    isBest: rank === 0,
  }));
  const singles = timedFigures(scores).flatMap(({ figure, best }) =>
    best.map((score, rank) => ({ label: rank ? '' : figure, score, isBest: !rank })),
  );
  let scrolled = 0;
  const back = (): void => cabinet.close(screen);
  const screen: Screen = {
    key(key) {
      if (key === 'up' || key === 'down') scrolled += key === 'up' ? -1 : 1;
      else if (key === 'escape' || key === 'enter') back();
    },
    draw(canvas) {
      const page = centredIn(canvas, { width: WIDTH, height: Math.min(canvas.height - 2, 40) });
      const [upper, lower] = splitRows(page, Math.max(3, trials.length) + 2);
      const framed = (area: Rect, title: string): Rect =>
        inset(drawFrame(canvas, area, { title, colour: accent }), 2, 0);
      drawHeader(canvas, 'Tangram high scores', accent, 'Set alone, and without a hint');
      drawRows(
        canvas,
        framed(upper, 'Fastest Five'),
        trials,
        'No time yet: play Fastest Five alone, and be the first.',
      );
      const list = framed(lower, 'By figure');
      const hidden = Math.max(0, singles.length - list.height);
      scrolled = Math.max(0, Math.min(scrolled, hidden));
      drawRows(canvas, list, singles.slice(scrolled), 'No time yet: solve any figure alone, and the record is yours.');
      if (scrolled > 0) canvas.put(list.x + list.width, list.y, '▲');
      if (scrolled < hidden) canvas.put(list.x + list.width, list.y + list.height - 1, '▼');
      const scrolling = hidden > 0 ? [{ keys: 'Up/Down', does: 'scroll' }] : [];
      drawFooter(canvas, [...scrolling, { keys: 'Esc', does: 'back', run: back }]);
    },
  };
  return screen;
}
