/** Whether a database takes writes: not from one that fails until the next that works. */
export class Health {
  /** Counted since the start, for the metrics. */
  commits = 0;
  failures = 0;
  #sound = true;
  #listener: (sound: boolean, cause: unknown) => void = () => undefined;

  get sound(): boolean {
    return this.#sound;
  }

  onChange(listener: (sound: boolean, cause: unknown) => void): void {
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

  #become(sound: boolean, cause: unknown): void {
    if (sound === this.#sound) return;
    this.#sound = sound;
    this.#listener(sound, cause);
  }
}
