import type { BattleshipIntent } from '@crosscade/client/battleship';
import type { Cell } from '@crosscade/core/games/battleship';
import { cellAt } from '@crosscade/core/games/battleship';
import type { Attachment } from 'svelte/attachments';

/** A pointer that has left the grid holds on to the nearest cell. */
function cellUnder({ clientX, clientY }: PointerEvent, grid: HTMLElement, size: number): Cell {
  const { left, top, width, height } = grid.getBoundingClientRect();
  const index = (share: number): number => Math.min(size - 1, Math.max(0, Math.floor(share * size)));
  return cellAt(index((clientX - left) / width), index((clientY - top) / height), size);
}

/** Turns a mouse, a pen or the first finger on a grid into grabs, drags and drops. */
export const shipDragging =
  (intend: (intent: BattleshipIntent) => void, size: number): Attachment<HTMLElement> =>
  (grid) => {
    const listening = new AbortController();
    const listen = (
      type: 'pointerdown' | 'pointermove' | 'lostpointercapture',
      hear: (event: PointerEvent) => void,
    ): void => grid.addEventListener(type, hear, { signal: listening.signal });

    listen('pointerdown', (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      grid.setPointerCapture(event.pointerId);
      intend({ type: 'grab', cell: cellUnder(event, grid, size) });
    });
    listen('pointermove', (event) => {
      if (grid.hasPointerCapture(event.pointerId)) intend({ type: 'drag', cell: cellUnder(event, grid, size) });
    });
    listen('lostpointercapture', ({ target }) => {
      if (target === grid) intend({ type: 'drop' });
    });
    return () => listening.abort();
  };
