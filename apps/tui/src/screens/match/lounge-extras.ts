import type { Key } from '@crosscade/client';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import type { FooterKey } from '../../widgets/chrome.ts';
import type { Item } from '../../widgets/list.ts';

/** What a lounge adds to the screen of one of its matches. */
export interface LoungeExtras {
  /** There is somebody to talk to. */
  readonly talks: boolean;
  /** What Esc does, when that is not to open the menu. */
  readonly exit: FooterKey | null;
  /** Has each key before the game does, and says whether it took it. */
  key(key: Key): boolean;
  /** The same for a paste. */
  paste(text: string): boolean;
  /** A line of chat is being written. */
  typing(): boolean;
  keys(): FooterKey[];
  /** For the Esc menu. */
  items(): Item[];
  /** One line of news. */
  remark(canvas: Canvas): string | null;
  /** Comes last, over all else. `room` is a place of its own, where the game has left one. */
  draw(canvas: Canvas, room: Rect | null): void;
}
