import type { Story } from '@crosscade/client/battleship';
import type { Canvas, Rect, Span } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawPanel } from '../../widgets/chrome.ts';
import { drawPixels, sprite } from '../../widgets/pixels.ts';
import { wrapped } from '../../widgets/text.ts';
import { accentOf } from '../../widgets/theme.ts';

const DUSK = [
  '                                  mm    ',
  '   fffffff         h             mmmm   ',
  '                   h             mmmm   ',
  '              hh  hhh   h         mm    ',
  'ffff    hhh   hhhhhhhh hhh   hhhh       ',
  '      hhhhhhhhhhhhhhhhhhhhhhhhhhhh  ffff',
  '       hhhhhhhhhhhhhhhhhhhhhhhhh        ',
  ' ww wwwwwwwwwwwwwwwwwwwwwwwwwwwwwww www ',
];

const PICTURE = { width: 40, height: DUSK.length };
const PICTURE_ROWS = PICTURE.height / 2 + 1;
const WIDEST_TEXT = 48;

/** The opening of a match, where the list of ships will be. It has a picture, and gaps, as far as there is room. */
export function drawStory(canvas: Canvas, area: Rect, { title, paragraphs, rules }: Story): void {
  const { theme } = canvas;
  const framed = inset(drawPanel(canvas, area, { title, colour: theme.brand }), 1, 0);
  // The last row is for the buttons, which the story never hides.
  const inside = { ...framed, height: framed.height - 1 };
  const width = Math.min(WIDEST_TEXT, inside.width);
  const told = (texts: readonly string[]): Span[] => [
    ...texts.flatMap((text) => [...wrapped(text, width), '']).map((line): Span => [line]),
    ...wrapped(rules, width).map((line): Span => [line, { fg: theme.brand, bold: true }]),
  ];
  const airy = told(paragraphs);
  const lines = airy.length <= inside.height ? airy : told([paragraphs.join(' ')]);
  const above = inside.width >= PICTURE.width && lines.length + PICTURE_ROWS <= inside.height ? PICTURE_ROWS : 0;
  const shown = lines.length > inside.height ? lines.filter(([line]) => line !== '').slice(0, inside.height) : lines;
  const { x, y } = centredIn(inside, { width, height: shown.length + above });
  if (above > 0) {
    const palette = { h: theme.dim, f: theme.line, m: theme.brand, w: accentOf(theme, 'battleship') };
    drawPixels(canvas, { x: centredIn(inside, PICTURE).x, y }, PICTURE, sprite(DUSK, palette));
  }
  shown.forEach((line, row) => canvas.write(x, y + above + row, [line]));
}
