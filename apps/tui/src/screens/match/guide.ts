import type { GuideSection } from '@crosscade/core/client';
import type { Cabinet, Screen } from '../../widgets/cabinet.ts';
import type { Span } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawFooter, drawPanel } from '../../widgets/chrome.ts';
import { wrapped } from '../../widgets/text.ts';
import type { Colour } from '../../widgets/theme.ts';

const WIDTH = 78;

/** The rules and controls, on top of the running game. */
export function openGuide(
  cabinet: Cabinet,
  { title, colour }: { readonly title: string; readonly colour: Colour },
  sections: readonly GuideSection[],
): void {
  const rows = sections.flatMap((section): Span[] => [
    [''],
    [section.title, { fg: colour, bold: true }],
    ...section.paragraphs.flatMap((paragraph) => wrapped(paragraph, WIDTH - 6)).map((line): Span => [line]),
  ]);
  let scrolled = 0;
  const close = (): void => cabinet.close(screen);
  const screen: Screen = {
    kind: 'dialog',
    key(key) {
      if (key === 'up' || key === 'down') scrolled += key === 'up' ? -1 : 1;
      else if (['escape', 'enter', 'space', '?'].includes(key)) close();
    },
    draw(canvas) {
      const box = centredIn(canvas, { width: WIDTH, height: Math.min(rows.length + 3, canvas.height - 2) });
      const inside = inset(drawPanel(canvas, box, { title: `${title}: guide`, colour, heavy: true }), 2, 0);
      const hidden = Math.max(0, rows.length - inside.height);
      scrolled = Math.max(0, Math.min(scrolled, hidden));
      rows.slice(scrolled, scrolled + inside.height).forEach((row, y) => canvas.write(inside.x, inside.y + y, [row]));
      if (scrolled < hidden) canvas.put(inside.x + inside.width, inside.y + inside.height - 1, '▼');
      canvas.target(canvas, { press: close });
      drawFooter(canvas, [...(hidden > 0 ? [{ keys: 'Up/Down', does: 'scroll' }] : []), { keys: 'Esc', does: 'back' }]);
    },
  };
  cabinet.open(screen);
}
