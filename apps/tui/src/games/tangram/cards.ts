import { starsOf } from '@crosscade/ai/tangram/solver';
import type { Scores } from '@crosscade/client/tangram';
import { scoresFor, stopwatch } from '@crosscade/client/tangram';
import type { Figure } from '@crosscade/core/games/tangram';
import type { Canvas, Rect, Span } from '../../widgets/canvas.ts';
import { inset, spansWidth } from '../../widgets/canvas.ts';
import { drawFrame } from '../../widgets/chrome.ts';
import { accentOf } from '../../widgets/theme.ts';
import { drawSilhouette } from './silhouette.ts';

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** In reading order. */
  cell(place: number): Rect;
}

export interface Card {
  readonly figure: Figure & { readonly stars?: number };
  readonly scores: Scores;
  readonly focused: boolean;
  /** Its place among the marked figures, from 1, or 0 if it is not marked. */
  readonly order: number;
}

const MOST_STARS = 5;

/** A player's own figures come without stars. The solver measures each when it first comes into view. */
const measured = new WeakMap<Figure, number>();

function starsFor(figure: Card['figure']): number {
  const stars = figure.stars ?? measured.get(figure) ?? starsOf(figure.outline);
  measured.set(figure, stars);
  return stars;
}

export const starSpans = ({ theme }: Canvas, stars: number): Span[] => [
  [` ${'★'.repeat(stars)}`, { fg: theme.brand }],
  [`${'·'.repeat(MOST_STARS - stars)} `, { fg: theme.line }],
];

export function gridFor(area: Rect): Grid {
  const least = area.height < 30 ? { width: 19, height: 10 } : { width: 23, height: 12 };
  const [columns, rows] = [Math.floor((area.width - 2) / least.width), Math.floor(area.height / least.height)];
  const [width, height] = [Math.floor((area.width - 2) / columns), Math.floor(area.height / rows)];
  const left = area.x + Math.floor((area.width - columns * width) / 2);
  return {
    columns,
    rows,
    cell: (place) => ({
      x: left + (place % columns) * width,
      y: area.y + Math.floor(place / columns) * height,
      width,
      height,
    }),
  };
}

/** A silhouette in a frame, with its name above, and its stars and best time below. */
export function drawCard(canvas: Canvas, area: Rect, { figure, scores, focused, order }: Card): void {
  const { theme } = canvas;
  const accent = accentOf(theme, 'tangram');
  const solved = scoresFor(scores, figure);
  const inside = drawFrame(canvas, area, { colour: focused || order > 0 ? accent : undefined, heavy: focused });
  const name: Span = [` ${figure.name} `, { fg: focused ? accent : theme.text, bold: true, inverse: focused }];
  canvas.write(inside.x, area.y, [name], inside.width);
  drawSilhouette(canvas, inset(inside, 1, 0), figure, focused ? accent : solved ? theme.good : theme.dim);
  if (order > 0) canvas.write(inside.x, inside.y, [[` ${order} `, { fg: accent, bold: true, inverse: true }]]);

  const bottom = area.y + area.height - 1;
  canvas.write(inside.x, bottom, starSpans(canvas, starsFor(figure)));
  if (!solved) return;
  const [best] = solved.best;
  const mark: Span[] = [[` ✓ ${best ? `${stopwatch(best.time)} ` : ''}`, { fg: theme.good, bold: true }]];
  canvas.write(inside.x + inside.width - spansWidth(mark), bottom, mark);
}
