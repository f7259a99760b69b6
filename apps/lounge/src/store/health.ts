/** Whether a database takes writes: not from one that fails until the next that works. */
export class Health {
  /** Counted since the start, for the metrics. */
  commits = 0;
  failures = 0;
  #up = true;
  #listener: (up: boolean, cause: unknown) => void = () => undefined;

  get up(): boolean {
    return this.#up;
  }

  onChange(listener: (up: boolean, cause: unknown) => void): void {
    this.#listener = listener;
  }

  committed(): void {
    this.commits++;
    this.#become(true, null);
  }

  failed(cause: unknown): void {
    this.failures++;
    this.#become(false, cause);
  }

  #become(up: boolean, cause: unknown): void {
    if (up === this.#up) return;
    this.#up = up;
    this.#listener(up, cause);
  }
}
