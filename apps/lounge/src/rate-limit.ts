import type { Clock, Millis } from '@crosscade/core/kernel';

/** At most so many of something within a span of time, counted apart for each player or address. */
export class RateLimit {
  readonly #clock: Clock;
  readonly #most: number;
  readonly #span: Millis;
  /** In the order of their last use, so that those which no longer count are at the front. */
  readonly #times = new Map<string, readonly Millis[]>();

  constructor(clock: Clock, most: number, span: Millis) {
    this.#clock = clock;
    this.#most = most;
    this.#span = span;
  }

  used(key: string): number {
    return this.#recent(key).length;
  }

  reached(key: string): boolean {
    return this.used(key) >= this.#most;
  }

  count(key: string): void {
    const times = [...this.#recent(key), this.#clock.now()];
    this.#times.delete(key);
    this.#times.set(key, times);
    for (const oldest of this.#times.keys()) {
      if (this.#recent(oldest).length > 0) break;
      this.#times.delete(oldest);
    }
  }

  /** Counts one more, unless that would be too many. */
  allows(key: string): boolean {
    if (this.reached(key)) return false;
    this.count(key);
    return true;
  }

  forget(key: string): void {
    this.#times.delete(key);
  }

  #recent(key: string): readonly Millis[] {
    return this.#times.get(key)?.filter((time) => time > this.#clock.now() - this.#span) ?? [];
  }
}
