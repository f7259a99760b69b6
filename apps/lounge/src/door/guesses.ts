import type { Cancel } from '@crosscade/core/kernel';
import type { Ports } from '../ports.ts';
import { RateLimit } from '../rate-limit.ts';
import type { Link } from '../transport/link.ts';
import { sayWaiting, WAITING_EVERY } from './waiting-room.ts';

interface Try {
  readonly guesser: string;
  start(): void;
}

/** The tries from one address. */
interface Queue {
  readonly tries: Try[];
  turns: number;
}

/**
 * Typed passwords and codes. Those from one address are judged one at a time, so a burst cannot outrun its count. A
 * class shares an address, so past the limit they are slowed and never refused: one guesser cannot lock out the rest.
 */
export class Guesses {
  readonly #ports: Ports;
  readonly #queues = new Map<string, Queue>();
  readonly #byAddress: RateLimit;
  readonly #byGuesser: RateLimit;

  constructor(ports: Ports) {
    this.#ports = ports;
    this.#byAddress = new RateLimit(ports.clock, ports.limits.wrongTriesPerAddress, 60_000);
    this.#byGuesser = new RateLimit(ports.clock, Infinity, 60_000);
  }

  /** Gives what `judge` finds, which is null for a wrong guess. It is null too if the link goes before its turn. */
  async take<T>(link: Link, guesser: string, judge: () => Promise<T | null>): Promise<T | null> {
    const { address } = link;
    const { clock, limits, peers } = this.#ports;
    if (!(await this.#turn(link, guesser))) return null;
    let found: T | null = null;
    try {
      return (found = await judge());
    } finally {
      if (found === null) this.countWrong({ address, guesser });
      if (found === null) peers.tell({ type: 'wrong-guess', address, guesser });
      const slowed = found === null && this.#byAddress.reached(address);
      // A guesser may be at every node at once.
      if (slowed)
        clock.after(Math.ceil((1000 * (peers.count + 1)) / limits.slowTriesPerSecond), () => this.#next(address));
      else this.#next(address);
    }
  }

  /** On whichever node it was made. */
  countWrong({ address, guesser }: { readonly address: string; readonly guesser: string }): void {
    this.#byAddress.count(address);
    this.#byGuesser.count(guesser);
  }

  /** In the last minute. */
  wrongBy(guesser: string): number {
    return this.#byGuesser.used(guesser);
  }

  #turn(link: Link, guesser: string): Promise<boolean> | boolean {
    if (!link.open) return false;
    const queue = this.#queues.get(link.address);
    if (!queue) return !!this.#queues.set(link.address, { tries: [], turns: 0 });
    return new Promise((resolve) => {
      const { clock } = this.#ports;
      let stopSaying: Cancel;
      const say = (): void => {
        sayWaiting(link, 'guess-turn');
        stopSaying = clock.after(WAITING_EVERY, say);
      };
      const end = (started: boolean): void => {
        queue.tries.splice(queue.tries.indexOf(mine), 1);
        stopSaying();
        stopWatching();
        resolve(started);
      };
      const mine: Try = { guesser, start: () => end(true) };
      const stopWatching = link.whenGone(() => end(false));
      stopSaying = clock.after(WAITING_EVERY, say);
      queue.tries.push(mine);
    });
  }

  /** Whoever has been wrong least goes first. Among equals the oldest and the newest take turns, so a backlog delays nobody for long. */
  #next(address: string): void {
    const queue = this.#queues.get(address);
    if (!queue?.tries.length) return void this.#queues.delete(address);
    const wrong = queue.tries.map(({ guesser }) => this.#byGuesser.used(guesser));
    const least = wrong.reduce((a, b) => Math.min(a, b));
    queue.tries[queue.turns++ % 2 === 0 ? wrong.indexOf(least) : wrong.lastIndexOf(least)]?.start();
  }
}
