import type { Clock } from '@crosscade/core/kernel';
import type { Link } from './link.ts';

const STEP = { links: 20, every: 20 };

/** The links that show one list or board. */
export class Watchers {
  readonly #clock: Clock;
  readonly #links = new Set<Link>();
  /** The last batch of changes, and those who have yet to be sent it. */
  #batch: { readonly text: string; readonly owed: Set<Link> } | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get count(): number {
    return this.#links.size;
  }

  add(link: Link): void {
    this.#links.add(link);
  }

  has(link: Link): boolean {
    return this.#links.has(link);
  }

  remove(link: Link): void {
    this.#links.delete(link);
    this.#batch?.owed.delete(link);
  }

  send(text: string): void {
    for (const link of this.#links) link.sendText(text);
  }

  /** A batch goes out in steps, so that a crowd of watchers does not hold up the moves. Batches keep their order. */
  sendBatch(text: string): void {
    this.#deliver(Infinity);
    this.#batch = { text, owed: new Set(this.#links) };
    this.#step();
  }

  #step(): void {
    this.#deliver(STEP.links);
    if (this.#batch) this.#clock.after(STEP.every, () => this.#step());
  }

  #deliver(most: number): void {
    if (!this.#batch) return;
    const { text, owed } = this.#batch;
    let sent = 0;
    for (const link of owed) {
      if (sent++ === most) return;
      owed.delete(link);
      link.sendText(text);
    }
    this.#batch = null;
  }
}
