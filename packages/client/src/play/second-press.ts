import type { Millis } from '@crosscade/core/kernel';
import type { Key } from './presenter.ts';

/** Within this time, the same press again is one slip of a finger. Nobody reads a new screen and answers it so fast. */
export const SECOND_PRESS: Millis = 400;

/** A key that is held down repeats faster than this, and a finger does not. */
const HELD: Millis = 60;

/** The others move a cursor or step back, which people do in bursts and which costs nothing. */
export const canCommit = (key: Key): boolean => key === 'enter' || key === 'space' || [...key].length === 1;

/** Tells the second half of a double press from a new one. It holds back nothing else, so fast play stays fast. */
export class PressGuard {
  #last: { readonly press: string; readonly on: readonly unknown[]; at: Millis; until: Millis } | null = null;

  /** Whether this press repeats the last at once, though what it lands `on` has changed since. */
  isSlip(press: string, on: readonly unknown[], now: Millis): boolean {
    const last = this.#last;
    if (last?.press === press && now < last.until && on.some((part, index) => part !== last.on[index])) {
      if (now - last.at < HELD) last.until = now + SECOND_PRESS;
      last.at = now;
      return true;
    }
    this.#last = { press, on, at: now, until: now + SECOND_PRESS };
    return false;
  }
}
