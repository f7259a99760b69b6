import type { Canvas, Rect } from './canvas.ts';
import { drawPixels, sprite } from './pixels.ts';
import type { Colour } from './theme.ts';

export const DIGIT_ROWS = 3;

const CHARACTERS = '0123456789:.%';

const FONT = [
  '###| # |###|###|# #|###|###|###|###|###| | |# #',
  '# #|## |  #|  #|# #|#  |#  |  #|# #|# #|#| |  #',
  '# #| # |###| ##|###|###|###|  #|###|###| | | # ',
  '# #| # |#  |  #|  #|  #|# #|  #|# #|  #|#| |#  ',
  '###|###|###|###|  #|###|###|  #|###|###| |#|# #',
].map((row) => row.split('|'));

/** A number in large figures, as rows of `#`. */
export const largeDigits = (text: string): string[] =>
  FONT.map((row) => [...text].map((character) => row[CHARACTERS.indexOf(character)]).join(' '));

/** A time in large figures, or in plain ones where those would not fit or would not be legible. */
export function drawTime(canvas: Canvas, area: Rect, time: string, colour: Colour): void {
  const rows = largeDigits(time);
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  const at = { x: area.x + Math.floor((area.width - size.width) / 2), y: area.y };
  if (canvas.theme.unicode && size.width <= area.width) drawPixels(canvas, at, size, sprite(rows, { '#': colour }));
  else canvas.centre(area, area.y + 1, [[time, { fg: colour, bold: true }]]);
}
