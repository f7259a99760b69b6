import type { Cancel, Clock, Millis } from '@crosscade/core/kernel';

/** A timer that falls due while time is held looks again this often. */
const LOOK_AGAIN = 250;

/** The clock of matches. It carries on from the last run, and is held while no move could be stored. */
export class LoungeTime implements Clock {
  readonly #clock: Clock;
  #offset: Millis;
  #heldAt: Millis | null = null;

  constructor(clock: Clock, reading: Millis) {
    this.#clock = clock;
    this.#offset = reading - clock.now();
  }

  now(): Millis {
    return this.#heldAt ?? this.#clock.now() + this.#offset;
  }

  after(delay: Millis, task: () => void): Cancel {
    const due = this.now() + delay;
    const look = (): void => {
      const left = due - this.now();
      if (left <= 0) task();
      else cancel = this.#clock.after(this.#heldAt === null ? left : Math.max(left, LOOK_AGAIN), look);
    };
    let cancel = this.#clock.after(delay, look);
    return () => cancel();
  }

  hold(held: boolean): void {
    const now = this.now();
    this.#heldAt = held ? now : null;
    this.#offset = now - this.#clock.now();
  }

  /** Nodes agree by all following the one that is furthest on, so time never runs backwards on any. */
  reach(reading: Millis): void {
    const behind = reading - this.now();
    if (behind <= 0) return;
    this.#offset += behind;
    if (this.#heldAt !== null) this.#heldAt = reading;
  }
}
