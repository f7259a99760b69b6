import type { Clock, Millis } from '@crosscade/core/kernel';

/** Passes values on no more often than once in `every`. Those in between are dropped, but never the last. */
export class Throttle<T> {
  readonly #clock: Clock;
  readonly #every: Millis;
  readonly #send: (value: T) => void;
  #resting = false;
  #waiting: { readonly value: T } | null = null;

  constructor(clock: Clock, every: Millis, send: (value: T) => void) {
    this.#clock = clock;
    this.#every = every;
    this.#send = send;
  }

  offer(value: T): void {
    this.#waiting = this.#resting ? { value } : null;
    if (this.#resting) return;
    this.#resting = true;
    this.#send(value);
    this.#clock.after(this.#every, () => {
      this.#resting = false;
      if (this.#waiting) this.offer(this.#waiting.value);
    });
  }
}
