import type { SavedMatch } from '@crosscade/client';
import type { Millis } from '@crosscade/core/kernel';
import { clock } from './clock.ts';

// A closing page is gone before IndexedDB has answered, so its last moment is noted where writing is immediate.
const keyFor = (id: string): string => `crosscade/last-seen/${id}`;

/** Notes that a match's time is still running, so that a reload does not hand back what was spent thinking. */
export function noteUnsavedTime(id: string): void {
  try {
    localStorage.setItem(keyFor(id), String(clock.now()));
  } catch {
    // The document store has already warned that nothing is saved.
  }
}

/** How long a match ran on after it was last saved. */
export function takeUnsavedTime({ id, savedAt }: SavedMatch): Millis {
  try {
    const lastSeen = Number(localStorage.getItem(keyFor(id)));
    localStorage.removeItem(keyFor(id));
    return Number.isSafeInteger(lastSeen) ? Math.max(0, lastSeen - savedAt) : 0;
  } catch {
    return 0;
  }
}
