import type { StatsModel } from '@crosscade/client';
import type { Canvas, Rect } from '../widgets/canvas.ts';
import { centredIn, inset } from '../widgets/canvas.ts';
import { drawFrame } from '../widgets/chrome.ts';
import { largeDigits } from '../widgets/digits.ts';
import { drawPixels, sprite } from '../widgets/pixels.ts';
import type { Colour } from '../widgets/theme.ts';
import { drawTrophy } from './trophy.ts';

export const HEADLINE_ROWS = 10;

const PITCH = 4;
const LEAST_GAP = 6;
const TROPHY_COLUMNS = 19;

const pixelsAcross = (text: string): number => text.length * PITCH - 1;

/** In the middle of the area's first five rows. */
function drawNumber(canvas: Canvas, area: Rect, text: string, colour: Colour, scale: number): void {
  const rows = largeDigits(text);
  const size = { width: pixelsAcross(text) * scale, height: rows.length * scale };
  drawPixels(canvas, { x: centredIn(area, size).x, y: area.y + 2 - scale }, size, sprite(rows, { '#': colour }, scale));
}

/** A player's figures over all games, in large digits. */
export function drawHeadline(canvas: Canvas, area: Rect, { headline }: StatsModel): void {
  const { brand, good, text, dim } = canvas.theme;
  const inside = inset(drawFrame(canvas, { ...area, height: HEADLINE_ROWS }), 1, 0);
  const colours = [text, good, text, brand];
  const figures = headline.map(({ label, figure }, index) => [label, figure, colours[index] ?? text] as const);
  const widthsAt = (scale: number): number[] =>
    figures.map(([label, figure]) => Math.max(label.length, pixelsAcross(figure) * scale));
  const gapAt = (scale: number): number =>
    Math.floor(widthsAt(scale).reduce((left, width) => left - width, inside.width - TROPHY_COLUMNS) / figures.length);
  const scale = gapAt(2) >= LEAST_GAP ? 2 : 1;
  let place = { ...inside, y: inside.y + 1, width: TROPHY_COLUMNS };
  drawTrophy(canvas, place);
  for (const [index, [label, figure, colour]] of figures.entries()) {
    place = { ...place, x: place.x + place.width, width: (widthsAt(scale)[index] ?? 0) + gapAt(scale) };
    drawNumber(canvas, place, figure, colour, scale);
    canvas.centre(place, place.y + 6, [[label, { fg: dim }]]);
  }
}
