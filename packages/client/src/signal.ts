import type { Cancel } from '@crosscade/core/kernel';

/** Calls a listener at once and on every change, which makes it a Svelte store too. */
export interface Watchable<T> {
  readonly current: T;
  subscribe(listener: (value: T) => void): Cancel;
}

export class Signal<T> implements Watchable<T> {
  readonly #listeners = new Set<{ readonly hear: (value: T) => void }>();
  readonly #unheard: (() => void)[] = [];
  #current: T;

  constructor(initial: T) {
    this.#current = initial;
  }

  get current(): T {
    return this.#current;
  }

  subscribe(hear: (value: T) => void): Cancel {
    const listener = { hear };
    this.#listeners.add(listener);
    hear(this.#current);
    return () => void this.#listeners.delete(listener);
  }

  /** A listener may cause the next value. Everybody still hears the values in order. */
  publish(value: T): void {
    this.#current = value;
    const telling = this.#unheard.length > 0;
    for (const listener of this.#listeners) {
      this.#unheard.push(() => this.#listeners.has(listener) && listener.hear(value));
    }
    if (telling) return;
    try {
      for (const tell of this.#unheard) tell();
    } finally {
      this.#unheard.length = 0;
    }
  }
}

/** The first value, the present one included, that passes the test. */
export function until<T>(source: Watchable<T>, test: (value: T) => boolean): Promise<T> {
  if (test(source.current)) return Promise.resolve(source.current);
  return new Promise((resolve) => {
    const stop = source.subscribe((value) => {
      if (!test(value)) return;
      stop();
      resolve(value);
    });
  });
}
