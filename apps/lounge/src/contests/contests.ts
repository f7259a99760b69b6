import type { Schedule } from '@crosscade/core/contest';
import { COUNTDOWN, held, phaseOf, released } from '@crosscade/core/contest';
import type { Millis, Pair, Result } from '@crosscade/core/kernel';
import { DONE, ok } from '@crosscade/core/kernel';
import type { ContestInfo, EntrantStatus, Person } from '@crosscade/core/protocol';
import { refusal } from '@crosscade/core/protocol';
import { isFromHouse } from '../matches/terms.ts';
import type { Contest, StoredClassRound, StoredTournament } from '../store/contest-store.ts';
import type { Link } from '../transport/link.ts';
import { ClassRound } from './class-round.ts';
import type { ContestParts, Registry } from './parts.ts';
import { Tournament } from './tournament.ts';

/** How long a tournament, or the last class round, stays in the lobby once it is over, for somebody whose phone has died to see how they did. */
const LISTED_AFTER: Millis = 3_600_000;
const MOST_TRIES = 5;
/** How many tournaments that are over stay in memory, with nobody looking at them. */
const KEPT_IDLE = 10;

type Planned<Kind> = Kind extends Contest
  ? Omit<Kind, 'id' | 'date' | 'version' | 'endDate' | Exclude<keyof Schedule, 'seconds'>>
  : never;

type Runner = ClassRound | Tournament;

/** The contests in memory, which are only a cache of the store. Any node may change one, and none owns it. */
export class Contests implements Registry {
  readonly #parts: ContestParts;
  readonly #byId = new Map<string, Runner>();
  readonly #reading = new Map<string, Promise<Runner | null>>();
  #lastClass: StoredClassRound | null = null;

  constructor(parts: ContestParts) {
    this.#parts = parts;
  }

  /** Whether one may be seating players. */
  get running(): boolean {
    return this.#inPlay().length > 0;
  }

  /** While a class plays the host's list, no other match deals from it: it would show items before their turn. */
  get listInUse(): boolean {
    return this.#inPlay().some(({ stored }) => stored.kind === 'class' && isFromHouse(stored.terms));
  }

  all(): Runner[] {
    return [...this.#byId.values()];
  }

  tournaments(): Tournament[] {
    return this.all().filter((contest) => contest instanceof Tournament);
  }

  classRounds(): ClassRound[] {
    return this.all().filter((contest) => contest instanceof ClassRound);
  }

  /** A crash may have cut short what follows from a contest's last change, so that is done again. */
  async open(): Promise<void> {
    const { store } = this.#parts.ports;
    const latest = await Promise.all([
      store.contests(1, undefined, 'classes'),
      store.contests(1, undefined, 'tournaments'),
    ]);
    for (const stored of [...(await store.openContests()), ...latest.flat()])
      if (stored.kind === 'class') await (await this.load(stored.id))?.reconcile();
      else if (this.isListed({ stored })) await this.load(stored.id);
  }

  async stop(): Promise<void> {
    await Promise.all(this.all().map((contest) => contest.stop()));
  }

  /** `entered` is from `statusesOf`. */
  listed(player: string, entered: ReadonlyMap<string, EntrantStatus>): ContestInfo[] {
    return this.#listed().map((one) => (one instanceof Tournament ? one.info(player) : one.info(entered.get(one.id))));
  }

  isListed({ stored: { id, kind, endDate } }: { readonly stored: Contest }): boolean {
    return (
      endDate === null ||
      ((kind !== 'class' || id === this.#lastClass?.id) && this.#parts.ports.date() - endDate < LISTED_AFTER)
    );
  }

  /** How a player stands in each of the listed class rounds that they have entered. */
  async statusesOf(player: string): Promise<Map<string, EntrantStatus>> {
    const statuses = new Map<string, EntrantStatus>();
    for (const { id } of this.classRounds().filter((round) => this.isListed(round)))
      for (const { status } of await this.#parts.ports.store.entrants(id, player)) statuses.set(id, status);
    return statuses;
  }

  /** For a player who was away at the moment when everybody was seated. */
  async seatWaiting(player: Person, entered: ReadonlyMap<string, EntrantStatus>): Promise<void> {
    for (const [id, status] of entered) {
      const contest = this.#byId.get(id);
      if (status === 'waiting' && contest instanceof ClassRound && contest.seating) await contest.join(player);
    }
  }

  /** Without an id, any tournament's log may have. */
  noteNewEvents(id?: string): void {
    for (const tournament of this.tournaments())
      if (id === undefined || id === tournament.id) tournament.noteNewEvents();
  }

  async playFixture(id: string, players: Pair<string>, code: string): Promise<boolean> {
    const contest = await this.load(id);
    return contest instanceof Tournament && contest.playFixture(players, code);
  }

  /** Gives the tournaments that a player runs to the player whom they have been merged into. */
  async handOver(player: string, into: string): Promise<void> {
    for (const { id } of this.tournaments().filter(({ stored }) => stored.organiser === player))
      await this.change<StoredTournament>(id, (contest) => ok({ ...contest, organiser: into }));
  }

  unwatch(link: Link): void {
    for (const { board } of this.#byId.values()) board.unwatch(link);
  }

  load(id: string): Promise<Runner | null> {
    const known = this.#byId.get(id);
    return known ? Promise.resolve(known) : (this.#reading.get(id) ?? this.read(id));
  }

  /** Takes in what the store has of it now. One read at a time, so that an older one cannot land last. */
  read(id: string): Promise<Runner | null> {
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
    for (const { id } of open) this.noteNewEvents(id);
  }

  async add(plan: Planned<Contest>, deal: readonly unknown[] = []): Promise<Result<{ contest: string }>> {
    const { store, limits, ids, date } = this.#parts.ports;
    const schedule = { startsAt: null, heldAt: null, lost: 0, ended: null, endDate: null };
    const contest = { ...plan, ...schedule, id: ids.id(), date: date(), version: 1 };
    const alike = (await store.openContests()).filter(({ kind }) => (kind === 'class') === (contest.kind === 'class'));
    if (alike.length >= limits.openContests) return refusal('too-many-contests', limits.openContests);
    await store.addContest(contest, deal);
    await this.#publish(contest.id);
    return ok({ contest: contest.id });
  }

  start(id: string, more?: Pick<StoredTournament, 'closes'>): Promise<Result<void>> {
    return this.change(id, (contest, now) =>
      phaseOf(contest, now) === 'open'
        ? ok({ ...contest, ...more, startsAt: now + COUNTDOWN })
        : refusal('contest-started'),
    );
  }

  hold(id: string, paused: boolean): Promise<Result<void>> {
    return this.change(id, (contest, now) =>
      ['running', 'paused'].includes(phaseOf(contest, now))
        ? ok((paused ? held : released)(contest, now))
        : refusal('contest-not-running'),
    );
  }

  async change<Kind extends Contest>(
    id: string,
    change: (contest: Kind, now: Millis) => Result<Kind>,
  ): Promise<Result<void>> {
    const { store, time } = this.#parts.ports;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const stored = await store.contest(id);
      const changed = stored ? change(stored as Kind, time.now()) : refusal('no-such-contest');
      if (!changed.ok) return changed;
      if (changed.value === stored) return this.read(id).then(() => DONE);
      // Its times are lounge time, which must not be set back to before them by a crash.
      const saving = [
        store.changeContest({ ...changed.value, version: changed.value.version + 1 }),
        store.saveUptime(time.now()),
      ];
      if ((await Promise.all(saving))[0]) return this.#publish(id);
    }
    return refusal('not-stored');
  }

  async delete(id: string): Promise<Result<void>> {
    await this.#parts.ports.store.deleteContest(id);
    return this.#publish(id);
  }

  #inPlay(): Runner[] {
    return this.all().filter(({ phase }) => phase !== 'open' && phase !== 'over');
  }

  #listed(): Runner[] {
    return this.all().filter((contest) => this.isListed(contest));
  }

  async #publish(id: string): Promise<Result<void>> {
    this.#parts.ports.peers.tell({ type: 'contest', id });
    await this.read(id);
    return DONE;
  }

  async #adopt(id: string, stored: Contest | null): Promise<Runner | null> {
    const known = this.#byId.get(id);
    if (!stored) {
      this.#byId.delete(id);
      await known?.discard();
      if (known) this.#parts.presence.tellAll({ type: 'contest-gone', id });
      return null;
    }
    if (known && known.stored.version >= stored.version) return known;
    const contest = known ?? (await this.#runnerFor(stored));
    this.#byId.set(id, contest);
    if (stored.kind === 'class' && stored.date >= (this.#lastClass?.date ?? 0)) this.#lastClass = stored;
    if (contest instanceof ClassRound && stored.kind === 'class') contest.adopt(stored);
    if (contest instanceof Tournament && stored.kind !== 'class') contest.adopt(stored);
    if (known || this.isListed(contest)) this.announce(contest);
    return contest;
  }

  async #runnerFor(stored: Contest): Promise<Runner> {
    if (stored.kind === 'class')
      return new ClassRound(this.#parts, this, stored, await this.#parts.ports.store.dealOf(stored.id));
    const idle = this.tournaments().filter((one) => !this.isListed(one) && !one.board.watched);
    for (const one of idle.slice(0, -KEPT_IDLE)) if (this.#byId.delete(one.id)) void one.stop();
    const tournament = new Tournament(this.#parts, this, stored);
    await tournament.log.follow();
    return tournament;
  }

  announce(contest: { info(): ContestInfo }): void {
    this.#parts.presence.tellAll({ type: 'contest', contest: contest.info() });
  }
}
