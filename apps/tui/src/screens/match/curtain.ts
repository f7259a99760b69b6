import type { Scene } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawButtons, drawPanel, drawParagraph } from '../../widgets/chrome.ts';
import type { Colour } from '../../widgets/theme.ts';

const FOLDS = [52, 88, 124, 124, 88, 52] as const;
const FOLDS_WITHOUT_COLOUR = '░░▒▒░ ';

/** Hides the boards while the device changes hands. It tells what the last move did, since its player could not look. */
export function drawCurtain<K extends GameId>(
  canvas: Canvas,
  area: Rect,
  scene: Scene<K, unknown>,
  colour: Colour,
): void {
  const { coloured, brand } = canvas.theme;
  for (let x = 0; x < area.width; x++) {
    const fold = x % FOLDS.length;
    const strip = { ...area, x: area.x + x, width: 1 };
    canvas.fill(strip, { bg: FOLDS[fold] }, coloured ? ' ' : FOLDS_WITHOUT_COLOUR.charAt(fold));
    canvas.put(strip.x, area.y + area.height - 1, fold % 2 === 0 ? '▄' : ' ', { fg: brand });
  }
  const card = inset(drawPanel(canvas, centredIn(area, { width: 56, height: 10 }), { colour, heavy: true }), 1, 1);
  drawParagraph(canvas, { ...card, height: 2 }, scene.lines.at(-1)?.text ?? 'The boards are hidden.');
  drawParagraph(canvas, { ...card, y: card.y + 2, height: 2 }, scene.status, { fg: colour, bold: true });
  const lift = scene.actions.filter(({ command }) => command === 'ready');
  drawButtons(canvas, { ...card, y: card.y + 5 }, lift, colour, 0);
}
