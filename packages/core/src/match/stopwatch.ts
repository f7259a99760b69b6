import type { Clock, Millis } from '../kernel/index.ts';

/** Round time. It starts again with each deal, and stands still during a pause. */
export class Stopwatch {
  readonly #clock: Clock;
  #banked: Millis = 0;
  #runningSince: Millis | null = null;

  constructor(clock: Clock, reading: Millis) {
    this.#clock = clock;
    this.runFrom(reading);
  }

  get paused(): boolean {
    return this.#runningSince === null;
  }

  read(): Millis {
    return this.#banked + (this.#runningSince === null ? 0 : Math.max(0, this.#clock.now() - this.#runningSince));
  }

  runFrom(reading: Millis): void {
    this.#banked = reading;
    this.#runningSince = this.#clock.now();
  }

  stopAt(reading: Millis): void {
    this.#banked = reading;
    this.#runningSince = null;
  }
}
