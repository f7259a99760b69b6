import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';

/** Of the thread's time, in the long run. Dragging a piece across a large window takes less. */
const SHARE = 0.2;
/** Milliseconds that can be had at once, as opening a screen does. */
const BURST = 100;

/** One connection's share of the thread. Whoever takes more has their input read more slowly, and loses none. */
export class TimeShare {
  #owed = 0;
  #at = performance.now();

  /** How long until the share is kept again. */
  get wait(): number {
    const now = performance.now();
    [this.#owed, this.#at] = [Math.max(0, this.#owed - (now - this.#at) * SHARE), now];
    return Math.max(0, this.#owed - BURST) / SHARE;
  }

  charge(since: number): void {
    void this.wait;
    this.#owed += performance.now() - since;
  }

  /** Does the work and what follows at once, such as drawing. Resolves when others have had their turn. */
  async spend(work: () => void): Promise<void> {
    await Promise.resolve();
    const start = performance.now();
    work();
    // From a microtask, the next tick comes when all the other microtasks are done.
    await new Promise((resolve) => process.nextTick(resolve));
    this.charge(start);
    const { wait } = this;
    await (wait > 0 ? pause(wait) : nextTurn());
  }
}
