import { inviteLink } from '@crosscade/core/client';
import type { Offer } from '@crosscade/core/protocol';
import type { Canvas, Rect } from '../widgets/canvas.ts';
import { drawButtons, drawParagraph } from '../widgets/chrome.ts';
import { drawPixels, sprite } from '../widgets/pixels.ts';
import { accentOf } from '../widgets/theme.ts';
import { matchName } from '../wording.ts';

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

/** A challenge or an invite that is out. The link has no frame beside it, so that it can be selected whole. */
export function drawWaiting(canvas: Canvas, { to, terms, code }: Offer, loungeUrl: string, withdraw: () => void): void {
  const { theme, width, height } = canvas;
  const accent = accentOf(theme, terms.game);
  const top = Math.floor(height / 2) - 9;
  const rows = (y: number, count: number): Rect => ({ x: 0, y: top + y, width, height: count });
  const glass = sprite(HOURGLASS, { '#': theme.dim, s: accent });
  drawPixels(canvas, { x: Math.floor(width / 2) - 5, y: top }, { width: 9, height: HOURGLASS.length }, glass);
  canvas.centre(canvas, top + 5, [[`Waiting for ${to ? `${to.name} to answer` : 'someone to join'}…`, { bold: true }]]);
  drawParagraph(canvas, rows(6, 2), matchName(terms), { fg: accent });
  if (!to) {
    drawParagraph(canvas, rows(9, 3), `Invite: ${inviteLink(loungeUrl, code)}`, { fg: theme.good, bold: true });
    const advice = 'It opens in a browser, or with "crosscade join". Hold Shift to select it.';
    drawParagraph(canvas, rows(12, 1), advice, { fg: theme.dim });
  }
  drawButtons(canvas, rows(to ? 10 : 15, 1), [{ label: 'Withdraw', run: withdraw }], theme.brand);
}
