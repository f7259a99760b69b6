import type { Key } from '@crosscade/client';
import type { Span } from './canvas.ts';
import { centredIn, inset } from './canvas.ts';
import { drawFooter, drawPanel } from './chrome.ts';
import type { Screen, ScreenStack } from './screen-stack.ts';
import type { Colour } from './theme.ts';

const WIDTH = 78;
/** Less than the smallest terminal shows, so that no row is skipped. */
const PAGE = 12;

export const READER_COLUMNS = WIDTH - 6;

/** How many rows a key scrolls a page by. */
export const SCROLLS: Readonly<Record<Key, number>> = {
  up: -1,
  down: 1,
  pageup: -PAGE,
  pagedown: PAGE,
  home: -1e9,
  end: 1e9,
};

interface Reading {
  readonly title: string;
  readonly colour: Colour;
  /** Asked for on every frame, so they may grow. */
  readonly rows: () => readonly Span[];
  /** It opens at its end, and stays there as rows are added. */
  readonly fromEnd?: boolean;
}

/** Text to read and scroll, on top of whatever is going on. */
export function openReader(screens: ScreenStack, { title, colour, rows: currentRows, fromEnd = false }: Reading): void {
  /** Counted from the end at which it opened. */
  let scrolled = 0;
  const close = (): void => screens.close(screen);
  const screen: Screen = {
    kind: 'dialog',
    key(key) {
      scrolled += (SCROLLS[key] ?? 0) * (fromEnd ? -1 : 1);
      if (['escape', 'enter', 'space', '?', '/'].includes(key)) close();
    },
    draw(canvas) {
      const rows = currentRows();
      const box = centredIn(canvas, { width: WIDTH, height: Math.min(rows.length + 3, canvas.height - 2) });
      const inside = inset(drawPanel(canvas, box, { title, colour, heavy: true }), 2, 0);
      const hidden = Math.max(0, rows.length - inside.height);
      scrolled = Math.max(0, Math.min(scrolled, hidden));
      const first = fromEnd ? hidden - scrolled : scrolled;
      rows.slice(first, first + inside.height).forEach((row, y) => canvas.write(inside.x, inside.y + y, [row]));
      canvas.target(canvas, { press: close });
      const drawArrow = (y: number, arrow: string, key: Key): void => {
        const { x } = canvas.write(inside.x + inside.width, y, [[arrow]]);
        canvas.target({ x: x - 1, y, width: 3, height: 1 }, { press: () => screen.key(key) });
      };
      if (first > 0) drawArrow(inside.y, '▲', 'pageup');
      if (first < hidden) drawArrow(inside.y + inside.height - 1, '▼', 'pagedown');
      drawFooter(canvas, [...(hidden > 0 ? [{ keys: 'Up/Down', does: 'scroll' }] : []), { keys: 'Esc', does: 'back' }]);
    },
  };
  screens.open(screen);
}
