import type { Cancel, Clock, Millis } from '@crosscade/core/kernel';
import type { LoungeTime } from '../lounge-time.ts';
import type { Wire } from '../store/database.ts';
import { fromJson } from '../store/database.ts';
import { Pace } from '../store/pace.ts';
import type { News } from './news.ts';

export interface Neighbour {
  heard(news: News, node: string): void;
  askedWhoIsHere(): void;
  /** Some news may have been lost. */
  missed(): void;
  died(node: string): void;
}

interface NewsBatch {
  readonly node: string;
  /** Set on one that is for a single node. Those are numbered apart from the ones for all. */
  readonly to?: string;
  readonly number: number;
  readonly time: Millis;
  readonly news: readonly News[];
  /** The nodes that are asked who is there. */
  readonly calls: readonly string[];
  readonly last: boolean;
}

/** For each node that there is, between two sendings. Every one wakes a process of the database for each node. */
const GATHER_FOR = 8;
const BEAT_EVERY = 1_000;
const BEATS_BEFORE_DEAD = 4;
/** How long a new node waits for the others to say who is there, and what time it is. */
const TIME_TO_ANSWER = 250;

/** The other nodes of this lounge. With no wire there can be none, and telling them costs nothing. */
export class Peers {
  readonly #id: string;
  readonly #wire: Wire | null;
  readonly #clock: Clock;
  readonly #time: LoungeTime;
  readonly #known = new Map<string, { number: number; direct: number; silentBeats: number }>();
  /** How many batches have been sent to each node alone. */
  readonly #sentTo = new Map<string, number>();
  #neighbour: Neighbour | null = null;
  /** In the order in which each node is to hear them. */
  #unsent: { readonly to?: string; readonly news: News[] }[] = [];
  readonly #pace = new Pace();
  #calls: string[] = [];
  #number = 0;
  #leaving = false;
  #sending: Promise<void> | null = null;
  #cancelBeat: Cancel | null = null;

  constructor(id: string, wire: Wire | null, clock: Clock, time: LoungeTime) {
    this.#id = id;
    this.#wire = wire;
    this.#clock = clock;
    this.#time = time;
  }

  /** Whether there can be other nodes at all. */
  get possible(): boolean {
    return this.#wire !== null;
  }

  get count(): number {
    return this.#known.size;
  }

  /** Work that one node can do for all is left to this one. Two may think so for a moment, so the store still decides. */
  get leads(): boolean {
    return [...this.#known.keys()].every((node) => node > this.#id);
  }

  async join(neighbour: Neighbour): Promise<void> {
    if (!this.#wire) return;
    this.#neighbour = neighbour;
    await this.#wire.listen(this.#id, (text) => this.#read(fromJson(text) as NewsBatch | null));
    this.#beat();
    await this.#sending;
    await this.#pause();
  }

  /** Gives what the other nodes have just done the time to arrive. */
  async awaitNews(): Promise<void> {
    if (this.count > 0) await this.#pause();
  }

  /** All the other nodes, or only these. */
  tell(news: News, nodes?: Iterable<string>): void {
    if (!this.#wire || this.#leaving) return;
    for (const to of nodes ? new Set(nodes) : [undefined]) this.#batchFor(to).push(news);
  }

  async leave(): Promise<void> {
    this.#cancelBeat?.();
    this.#leaving = true;
    this.#publish();
    await this.#sending;
  }

  #pause(): Promise<void> {
    return new Promise((resolve) => this.#clock.after(TIME_TO_ANSWER, resolve));
  }

  /** Silence is counted in this node's own beats, so that one which was itself held up does not take the others for dead. */
  #beat(): void {
    for (const [node, known] of this.#known) if (++known.silentBeats > BEATS_BEFORE_DEAD) this.#forget(node);
    this.#publish();
    this.#cancelBeat = this.#clock.after(BEAT_EVERY, () => this.#beat());
  }

  /** Has a batch go to all, with or without news. */
  #publish(): void {
    this.#batchFor(undefined);
  }

  /** The last batch for them will do, unless one that they also hear has come after it. */
  #batchFor(to: string | undefined): News[] {
    let batch = this.#unsent.findLast((other) => to === undefined || other.to === undefined || other.to === to);
    if (!batch || batch.to !== to) this.#unsent.push((batch = { to, news: [] }));
    if (this.#wire) this.#sending ??= this.#send(this.#wire);
    return batch.news;
  }

  /** One sending is on its way at a time, so batches grow with the load. One that fails leaves a gap in the numbers. */
  async #send(wire: Wire): Promise<void> {
    await new Promise(setImmediate);
    while (this.#unsent.length > 0) {
      await this.#pace.turn(GATHER_FOR * wire.nodes);
      const [batches, calls] = [this.#unsent.splice(0), this.#calls.splice(0)];
      const letters = batches.map(({ to, news }, index) => {
        const closing = index === batches.length - 1;
        const sent = { node: this.#id, to, number: this.#nextNumber(to), time: this.#time.now(), news };
        const batch: NewsBatch = { ...sent, calls: to ? [] : calls.splice(0), last: this.#leaving && closing };
        return { to, text: JSON.stringify(batch) };
      });
      await wire.send(letters).catch(() => undefined);
    }
    this.#sending = null;
  }

  #nextNumber(to: string | undefined): number {
    if (to === undefined) return ++this.#number;
    const number = (this.#sentTo.get(to) ?? 0) + 1;
    this.#sentTo.set(to, number);
    return number;
  }

  #read(batch: NewsBatch | null): void {
    const neighbour = this.#neighbour;
    if (!neighbour || this.#leaving || !batch?.news || batch.node === this.#id) return;
    const { node, to, number, time, news, calls, last } = batch;
    const known = this.#known.get(node);
    const series = to === undefined ? 'number' : 'direct';
    this.#known.set(node, { number: 0, direct: 0, ...known, [series]: number, silentBeats: 0 });
    this.#countNodes();
    this.#time.reach(time);
    for (const item of news) neighbour.heard(item, node);
    if (last) return this.#forget(node);
    if (!known || calls.includes(this.#id)) neighbour.askedWhoIsHere();
    if (number === (known?.[series] ?? 0) + 1) return;
    this.#calls.push(node);
    this.#publish();
    neighbour.missed();
  }

  #countNodes(): void {
    if (this.#wire) this.#wire.nodes = this.#known.size + 1;
  }

  #forget(node: string): void {
    this.#known.delete(node);
    this.#countNodes();
    this.#neighbour?.died(node);
  }
}
