import { TAGLINE } from '@crosscade/client';
import type { Canvas } from '../widgets/canvas.ts';
import { drawPixels, sprite } from '../widgets/pixels.ts';
import type { Colour, Theme } from '../widgets/theme.ts';

const WORDMARK = [
  ' #####  ######   #####   ######  ######  #####   #####  ######  #######',
  '##   ## ##   ## ##   ## ##      ##      ##   ## ##   ## ##   ## ##     ',
  '##      ##   ## ##   ## ##      ##      ##      ##   ## ##   ## ##     ',
  '##      ######  ##   ##  #####   #####  ##      ####### ##   ## #####  ',
  '##      ######  ##   ##  ######  ###### ##      ####### ##   ## #####  ',
  '##      ## ##   ##   ##      ##      ## ##      ##   ## ##   ## ##     ',
  '##   ## ##  ##  ##   ##      ##      ## ##   ## ##   ## ##   ## ##     ',
  ' #####  ##   ##  #####  ######  ######   #####  ##   ## ######  #######',
];

/** A sunset, from the top row of the wordmark to the bottom. */
const STRIPES: Readonly<Record<Theme['shade'], readonly Colour[]>> = {
  dark: [228, 227, 220, 214, 208, 203, 198, 163],
  light: [172, 172, 166, 166, 160, 161, 125, 90],
};

const HARBOUR = [
  '                              h                                        ',
  ' x   x   ooo              hh hhh   h                       ooo   x   x ',
  '  x x   o   o     hhh    hhhhhhhh hhh   hhhh       w w    o   o   x x  ',
  '   x    o   o   hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh    w     o   o    x   ',
  '  x x   o   o    hhhhhhhhhhhhhhhhhhhhhhhhhhhhh     www    o   o   x x  ',
  ' x   x   ooo   wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww   ooo   x   x ',
];

const HARBOUR_COLOURS = { dark: { x: 212, w: 45 }, light: { x: 125, w: 24 } };

const WIDTH = 71;

const scaleFor = ({ width, height }: Canvas): number => (width >= 2 * WIDTH + 4 && height >= 40 ? 2 : 1);

export const greetingHeight = (canvas: Canvas): number =>
  ((WORDMARK.length + HARBOUR.length) / 2) * scaleFor(canvas) + 2 * scaleFor(canvas);

export function drawGreeting(canvas: Canvas, top: number): void {
  const { theme } = canvas;
  const scale = scaleFor(canvas);
  const width = WIDTH * scale;
  const x = Math.floor((canvas.width - width) / 2);
  const letters = sprite(WORDMARK, { '#': theme.text }, scale);
  drawPixels(canvas, { x, y: top }, { width, height: WORDMARK.length * scale }, (column, row) =>
    letters(column, row) === null ? null : (STRIPES[theme.shade][Math.floor(row / scale)] ?? null),
  );
  const below = top + (WORDMARK.length / 2) * scale;
  canvas.centre(canvas, below + scale - 1, [[`CROSSCADE · ${TAGLINE}`, { fg: theme.dim }]]);
  const palette = { ...HARBOUR_COLOURS[theme.shade], o: theme.brand, h: theme.dim };
  const size = { width, height: HARBOUR.length * scale };
  drawPixels(canvas, { x, y: below + 2 * scale }, size, sprite(HARBOUR, palette, scale));
}
