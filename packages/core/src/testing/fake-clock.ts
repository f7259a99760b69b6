import type { Cancel, Clock, Millis } from '../kernel/index.ts';

/** Time that moves only when a test moves it. */
export class FakeClock implements Clock {
  readonly #timers = new Set<{ readonly at: Millis; readonly task: () => void }>();
  #now: Millis;

  constructor(now: Millis = 1_000_000) {
    this.#now = now;
  }

  get pending(): number {
    return this.#timers.size;
  }

  now(): Millis {
    return this.#now;
  }

  after(delay: Millis, task: () => void): Cancel {
    const timer = { at: this.#now + delay, task };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  /** Moves on, firing each timer on time. */
  advance(by: Millis): void {
    const end = this.#now + by;
    for (;;) {
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.at);
      next.task();
    }
    this.#now = end;
  }

  /** Moves on at a bound, so that a timer that repeats fires once: days can pass without a socket seeming silent. */
  jump(by: Millis): void {
    this.skip(by);
    this.advance(0);
  }

  /** Moves on as a busy machine does, with its timers yet to fire. */
  skip(by: Millis): void {
    this.#now += by;
  }
}
