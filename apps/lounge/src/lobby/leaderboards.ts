import type { Millis } from '@crosscade/core/kernel';
import type { Boards } from '@crosscade/core/protocol';
import type { Ports } from '../ports.ts';
import { TaskQueue } from '../task-queue.ts';
import type { House } from './house.ts';

/** Counting may take this share of the lounge's time, after a first burst. */
const SHARE = 1 / 20;
const BURST: Millis = 500;

/** Counts afresh for each asker while that is cheap, and else repeats the last answer, so no crowd can keep the store busy. */
export class Leaderboards {
  readonly #ports: Ports;
  readonly #house: House;
  #last: Boards | null = null;
  readonly #counts = new TaskQueue();
  /** When the time spent so far will have been earned. */
  #paidUpAt: Millis = -Infinity;

  constructor(ports: Ports, house: House) {
    this.#ports = ports;
    this.#house = house;
  }

  read(): Promise<Boards> {
    return this.#counts.run(() => this.#count());
  }

  /** What a host has just taken off them must not show again. */
  forget(): void {
    void this.#counts.run(() => (this.#last = null));
  }

  async #count(): Promise<Boards> {
    const { store, clock, date } = this.#ports;
    const start = clock.now();
    if (this.#last && this.#paidUpAt > start + BURST / SHARE) return this.#last;
    const { boardsSince, ratings } = this.#house.rules;
    this.#last = await store.boards(boardsSince, ratings ? date() : undefined);
    this.#paidUpAt = Math.max(start, this.#paidUpAt) + (clock.now() - start) / SHARE;
    return this.#last;
  }
}
