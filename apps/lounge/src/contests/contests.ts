import { games } from '@crosscade/core/games';
import type { Game, Millis, Result, Shape } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import type { ContestInfo, EntrantStatus, FromLounge, Person } from '@crosscade/core/protocol';
import { refusal } from '@crosscade/core/protocol';
import type { Contest } from '../store/store.ts';
import type { Link } from '../transport/link.ts';
import { ClassRound } from './class-round.ts';
import type { ContestParts } from './parts.ts';

/** How long the last contest stays in the lobby once it is over, for a pupil whose phone has died to see how they did. */
const LISTED_AFTER: Millis = 3_600_000;
const MOST_TRIES = 5;

export function isFromHouse(terms: Terms): boolean {
  const game: Game<Shape> = games[terms.game];
  return game.solo?.fromHouse?.(terms.options) ?? false;
}

/** The contests in memory, which are only a cache of the store. Any node may change one, and none owns it. */
export class Contests {
  readonly #parts: ContestParts;
  readonly #byId = new Map<string, ClassRound>();
  readonly #reading = new Map<string, Promise<ClassRound | null>>();
  #last: ClassRound | null = null;

  constructor(parts: ContestParts) {
    this.#parts = parts;
  }

  /** Whether one may be seating players. */
  get running(): boolean {
    return this.#inPlay().length > 0;
  }

  /** While a class plays the host's list, no other match deals from it: it would show items before their turn. */
  get holdList(): boolean {
    return this.#inPlay().some(({ stored }) => isFromHouse(stored.terms));
  }

  all(): ClassRound[] {
    return [...this.#byId.values()];
  }

  /** A crash may have cut short what follows from a contest's last change, so that is done again. */
  async open(): Promise<void> {
    const { store } = this.#parts.ports;
    for (const { id } of [...(await store.openContests()), ...(await store.contests(1))])
      await (await this.load(id))?.tidyUp();
  }

  async stop(): Promise<void> {
    await Promise.all(this.all().map((contest) => contest.stop()));
  }

  /** `entered` is from `statusesOf`. */
  listed(entered: ReadonlyMap<string, EntrantStatus>): ContestInfo[] {
    return this.#listed().map((contest) => contest.info(entered.get(contest.id)));
  }

  isListed(contest: ClassRound): boolean {
    const { endDate } = contest.stored;
    return endDate === null || (contest === this.#last && this.#parts.ports.date() - endDate < LISTED_AFTER);
  }

  /** How a player stands in each of the listed contests that they have entered. */
  async statusesOf(player: string): Promise<Map<string, EntrantStatus>> {
    const statuses = new Map<string, EntrantStatus>();
    for (const { id } of this.#listed())
      for (const { status } of await this.#parts.ports.store.entrants(id, player)) statuses.set(id, status);
    return statuses;
  }

  /** For a player who was away at the moment when everybody was seated. */
  async seatWaiting(player: Person, entered: ReadonlyMap<string, EntrantStatus>): Promise<void> {
    for (const [id, status] of entered) {
      const contest = this.#byId.get(id);
      if (status === 'waiting' && contest?.seating) await contest.join(player);
    }
  }

  unwatch(link: Link): void {
    for (const { board } of this.#byId.values()) board.unwatch(link);
  }

  load(id: string): Promise<ClassRound | null> {
    const known = this.#byId.get(id);
    return known ? Promise.resolve(known) : (this.#reading.get(id) ?? this.read(id));
  }

  /** Takes in what the store has of it now. One read at a time, so that an older one cannot land last. */
  read(id: string): Promise<ClassRound | null> {
    const before = this.#reading.get(id)?.catch(() => null);
    const reading = Promise.resolve(before).then(async () =>
      this.#adopt(id, await this.#parts.ports.store.contest(id)),
    );
    const forget = (): void => void (this.#reading.get(id) === reading && this.#reading.delete(id));
    this.#reading.set(id, reading);
    reading.then(forget, forget);
    return reading;
  }

  /** For news that may have been lost. */
  async catchUp(): Promise<void> {
    const open = await this.#parts.ports.store.openContests();
    const changed = open.filter(({ id, version }) => this.#byId.get(id)?.stored.version !== version);
    const closed = this.all().filter(({ id, phase }) => phase !== 'over' && !open.some((stored) => stored.id === id));
    for (const { id } of [...changed, ...closed]) await this.read(id);
  }

  async add(contest: Contest, deal: readonly unknown[]): Promise<Result<void>> {
    const { store, limits } = this.#parts.ports;
    if ((await store.openContests()).length >= limits.openContests)
      return refusal('too-many-contests', limits.openContests);
    await store.addContest(contest, deal);
    return this.#spread(contest.id);
  }

  /** `change` is given the stored contest, again if another node has changed it meanwhile. */
  async change(id: string, change: (contest: Contest, now: Millis) => Result<Contest>): Promise<Result<void>> {
    const { store, time } = this.#parts.ports;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const stored = await store.contest(id);
      const changed = stored ? change(stored, time.now()) : refusal('no-such-contest');
      if (!changed.ok) return changed;
      if (changed.value === stored) return this.read(id).then(() => DONE);
      // Its times are lounge time, which must not be set back to before them by a crash.
      const saving = [
        store.changeContest({ ...changed.value, version: changed.value.version + 1 }),
        store.saveUptime(time.now()),
      ];
      if ((await Promise.all(saving))[0]) return this.#spread(id);
    }
    return refusal('not-stored');
  }

  async delete(id: string): Promise<Result<void>> {
    await this.#parts.ports.store.deleteContest(id);
    return this.#spread(id);
  }

  #inPlay(): ClassRound[] {
    return this.all().filter(({ phase }) => phase !== 'open' && phase !== 'over');
  }

  #listed(): ClassRound[] {
    return this.all().filter((contest) => this.isListed(contest));
  }

  async #spread(id: string): Promise<Result<void>> {
    this.#parts.ports.peers.tell({ type: 'contest', id });
    await this.read(id);
    return DONE;
  }

  async #adopt(id: string, stored: Contest | null): Promise<ClassRound | null> {
    const known = this.#byId.get(id);
    if (!stored) {
      this.#byId.delete(id);
      await known?.vanish();
      if (known) this.#tellEverybody({ type: 'contest-gone', id });
      return null;
    }
    if (known && known.stored.version >= stored.version) return known;
    const contest = known ?? new ClassRound(this.#parts, this, stored, await this.#parts.ports.store.dealOf(id));
    this.#byId.set(id, contest);
    if (stored.date >= (this.#last?.stored.date ?? 0)) this.#last = contest;
    contest.adopt(stored);
    if (known || this.isListed(contest)) this.announce(contest);
    return contest;
  }

  announce(contest: ClassRound): void {
    this.#tellEverybody({ type: 'contest', contest: contest.info() });
  }

  #tellEverybody(message: FromLounge): void {
    const text = JSON.stringify(message);
    for (const { links } of this.#parts.presence.guests()) for (const link of links) link.sendText(text);
  }
}
