import type { Cancel, Clock, Millis } from '@crosscade/core/kernel';
import type { LoungeTime } from '../lounge-time.ts';
import type { Wire } from '../store/database.ts';
import { fromJson } from '../store/database.ts';
import type { News } from './news.ts';

export interface Neighbour {
  heard(news: News, node: string): void;
  /** Another node asks who is here. */
  called(): void;
  /** Some news may have been lost. */
  missed(): void;
  died(node: string): void;
}

interface NewsBatch {
  readonly node: string;
  readonly number: number;
  readonly time: Millis;
  readonly news: readonly News[];
  /** The nodes that are asked who is there. */
  readonly calls: readonly string[];
  readonly last: boolean;
}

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
  readonly #known = new Map<string, { number: number; silentBeats: number }>();
  #neighbour: Neighbour | null = null;
  #news: News[] = [];
  #calls: string[] = [];
  #number = 0;
  #due = false;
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
    this.#wire.listen((text) => this.#read(fromJson(text) as NewsBatch | null));
    this.#beat();
    await this.#sending;
    await this.#pause();
  }

  /** Gives what the other nodes have just done the time to arrive. */
  async awaitNews(): Promise<void> {
    if (this.count > 0) await this.#pause();
  }

  tell(news: News): void {
    if (!this.#wire || this.#leaving) return;
    this.#news.push(news);
    this.#publish();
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

  /** Silence is counted in this node's own beats, so that one which was itself held up does not bury the others. */
  #beat(): void {
    for (const [node, known] of this.#known) if (++known.silentBeats > BEATS_BEFORE_DEAD) this.#bury(node);
    this.#publish();
    this.#cancelBeat = this.#clock.after(BEAT_EVERY, () => this.#beat());
  }

  #publish(): void {
    this.#due = true;
    if (this.#wire) this.#sending ??= this.#send(this.#wire);
  }

  /** One bulletin is on its way at a time, so they grow with the load. One that fails leaves a gap in the numbers. */
  async #send(wire: Wire): Promise<void> {
    await new Promise(setImmediate);
    while (this.#due) {
      const [news, calls, last] = [this.#news, this.#calls, this.#leaving];
      [this.#news, this.#calls, this.#due] = [[], [], false];
      const bulletin: NewsBatch = { node: this.#id, number: ++this.#number, time: this.#time.now(), news, calls, last };
      await wire.send(JSON.stringify(bulletin)).catch(() => undefined);
    }
    this.#sending = null;
  }

  #read(bulletin: NewsBatch | null): void {
    const neighbour = this.#neighbour;
    if (!neighbour || this.#leaving || !bulletin?.news || bulletin.node === this.#id) return;
    const { node, number, time, news, calls, last } = bulletin;
    const known = this.#known.get(node);
    this.#known.set(node, { number, silentBeats: 0 });
    this.#time.reach(time);
    for (const item of news) neighbour.heard(item, node);
    if (last) return this.#bury(node);
    if (!known || calls.includes(this.#id)) neighbour.called();
    if (number === (known?.number ?? 0) + 1) return;
    this.#calls.push(node);
    this.#publish();
    neighbour.missed();
  }

  #bury(node: string): void {
    this.#known.delete(node);
    this.#neighbour?.died(node);
  }
}
