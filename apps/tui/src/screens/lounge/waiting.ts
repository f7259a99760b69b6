import type { OpenOffer } from '@crosscade/client';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn } from '../../widgets/canvas.ts';
import { drawParagraph } from '../../widgets/chrome.ts';
import type { List } from '../../widgets/list.ts';
import { drawPixels, sprite } from '../../widgets/pixels.ts';
import { accentOf } from '../../widgets/theme.ts';
import { matchName } from '../../wording.ts';

const HOURGLASS = [
  '#########',
  ' #sssss# ',
  '  #sss#  ',
  '   #s#   ',
  '   # #   ',
  '  # s #  ',
  ' # sss # ',
  '#########',
];

/** A challenge that is out, or the wait for a quick match, and the `ways` to end it. */
export function drawWaiting(canvas: Canvas, area: Rect, { offer: { terms }, status }: OpenOffer, ways: List): void {
  const { theme } = canvas;
  const accent = accentOf(theme, terms.game);
  const { y: top } = centredIn(area, { width: area.width, height: 13 });
  const rows = (y: number, height: number): Rect => ({ ...area, y: top + y, height });
  const size = { width: 9, height: HOURGLASS.length };
  drawPixels(canvas, { x: centredIn(area, size).x, y: top }, size, sprite(HOURGLASS, { '#': theme.dim, s: accent }));
  const used = drawParagraph(canvas, rows(5, 2), status, { bold: true });
  drawParagraph(canvas, rows(5 + used, 3), matchName(terms), { fg: accent });
  ways.draw(canvas, centredIn(rows(11, ways.length), { width: 32, height: ways.length }));
}
