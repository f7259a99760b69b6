import type { Millis } from '@crosscade/core/kernel';
import type { Boards } from '@crosscade/core/protocol';
import type { Ports } from '../ports.ts';

/** An answer is used again for this many times as long as it took, so no number of askers can keep the store busy. */
const KEPT_FOR = 20;

export class Leaderboards {
  readonly #ports: Ports;
  #last: Promise<Boards> | null = null;
  #goodUntil: Millis = 0;

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  read(): Promise<Boards> {
    const { store, clock } = this.#ports;
    const start = clock.now();
    if (this.#last && start < this.#goodUntil) return this.#last;
    this.#goodUntil = Infinity;
    return (this.#last = store.boards().finally(() => (this.#goodUntil = start + KEPT_FOR * (clock.now() - start))));
  }
}
