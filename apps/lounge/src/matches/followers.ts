import type { Millis } from '@crosscade/core/kernel';
import type { News } from '../cluster/news.ts';
import type { Presence } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import type { Contestant } from '../store/match-store.ts';

/** A node says again and again which matches it holds, and well within this time. */
const FORGOTTEN_AFTER: Millis = 6_000;

/** The other nodes that show one match: those of its players, and those that have said so. No other hears its news. */
export class Followers {
  readonly #ports: Ports;
  readonly #presence: Presence;
  readonly #players: readonly Contestant[];
  #until: Map<string, Millis> | null = null;

  constructor(ports: Ports, presence: Presence, players: readonly Contestant[]) {
    this.#ports = ports;
    this.#presence = presence;
    this.#players = players;
  }

  /** Whether it is a new one. */
  add(node: string): boolean {
    const known = this.#watching().includes(node);
    (this.#until ??= new Map()).set(node, this.#ports.clock.now() + FORGOTTEN_AFTER);
    return !known;
  }

  tell(news: News): void {
    const { peers } = this.#ports;
    if (peers.count > 0) peers.tell(news, [...this.#presence.nodesOf(this.#players), ...this.#watching()]);
  }

  #watching(): string[] {
    return [...(this.#until ?? [])].flatMap(([node, until]) => (until > this.#ports.clock.now() ? node : []));
  }
}
