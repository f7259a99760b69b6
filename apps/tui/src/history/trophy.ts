import type { Canvas, Rect } from '../widgets/canvas.ts';
import { centredIn } from '../widgets/canvas.ts';
import { drawPixels, sprite } from '../widgets/pixels.ts';

const TROPHY = [
  '  #########  ',
  '#############',
  '# ######### #',
  '# ######### #',
  ' ########### ',
  '    #####    ',
  '     ###     ',
  '     ###     ',
  '   #######   ',
  '   #######   ',
];

const SIZE = { width: 13, height: TROPHY.length };

/** With a blank one below it. */
export const TROPHY_ROWS = TROPHY.length / 2 + 1;

/** In the middle of the area's top. */
export function drawTrophy(canvas: Canvas, area: Rect): void {
  drawPixels(canvas, { x: centredIn(area, SIZE).x, y: area.y }, SIZE, sprite(TROPHY, { '#': canvas.theme.brand }));
}
