import { isLoopback, sshCommand } from '@crosscade/client';
import type { Canvas, Rect, Span } from '../../widgets/canvas.ts';
import { centredIn, inset, spansWidth } from '../../widgets/canvas.ts';
import { drawFrame, drawParagraph } from '../../widgets/chrome.ts';
import { drawQrCode, qrCode, qrFits, qrSize } from '../../widgets/qr-code.ts';
import { THIS_MACHINE_ONLY } from '../../wording.ts';
import type { LoungeContext } from './context.ts';
import { openingUp } from './links.ts';

const WORD_ROWS = 5;

/** One row, with the way to a wider address while the host has one. */
export function drawAddress(canvas: Canvas, y: number, context: LoungeContext): void {
  const { good, brand } = canvas.theme;
  const [button] = openingUp(context);
  const face = button ? `  [ ${button.label} ]` : '';
  const { url, house } = context.lounge.current;
  const bySsh: Span[] = house.ssh ? [['  or  '], [sshCommand(house.ssh), { fg: good, bold: true }]] : [];
  const withMore = (more: Span[]): Span[] => [
    ['Lounge: '],
    [url, { fg: good, bold: true }],
    ...more,
    [face, { fg: brand }],
  ];
  const spans = withMore(spansWidth(withMore(bySsh)) <= canvas.width ? bySsh : []);
  const row = canvas.centre(canvas, y, spans);
  if (button) canvas.target({ ...row, x: row.x + row.width - face.length, width: face.length }, { press: button.run });
}

/** The lounge's address as a QR code, for a lobby that has the room. */
export function drawAddressCode(canvas: Canvas, area: Rect, url: string): void {
  const { theme } = canvas;
  const inside = drawFrame(canvas, area, { title: 'Come and play' });
  const code = qrCode(url);
  const fits = code && qrFits(code, theme, { ...inside, height: inside.height - WORD_ROWS });
  const height = fits ? qrSize(code, theme).height : 0;
  const block = centredIn(inside, { width: inside.width, height: height + WORD_ROWS });
  if (fits) drawQrCode(canvas, { ...block, height }, code);
  const advice = isLoopback(url) ? THIS_MACHINE_ONLY : 'Any phone or browser can come in by this address.';
  const words = inset({ ...block, y: block.y + height + 1, height: WORD_ROWS - 1 }, 2, 0);
  drawParagraph(canvas, words, advice, { fg: theme.dim });
}
