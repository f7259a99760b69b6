import { setTimeout as pause } from 'node:timers/promises';

/** So many may come in quick succession before any is made to wait. */
const BURST = 16;

/** Keeps something to one in every so many milliseconds under load, so that it goes in batches. A quiet lounge never waits. */
export class Pace {
  #next = -Infinity;

  async turn(every: number): Promise<void> {
    const now = performance.now();
    this.#next = Math.max(this.#next, now - BURST * every) + every;
    if (this.#next - now >= 1) await pause(this.#next - now);
  }
}
