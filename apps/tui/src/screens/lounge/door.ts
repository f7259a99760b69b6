import { isLoopback } from '@crosscade/core/client';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawFrame, drawParagraph } from '../../widgets/chrome.ts';
import { drawQrCode, qrCode, qrFits, qrSize } from '../../widgets/qr-code.ts';
import { THIS_MACHINE_ONLY } from '../../wording.ts';

const WORD_ROWS = 5;

/** The lounge's address as a QR code, for a lobby that has the room. */
export function drawDoor(canvas: Canvas, area: Rect, url: string): void {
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
