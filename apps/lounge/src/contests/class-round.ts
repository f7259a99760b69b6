import type { Phase } from '@crosscade/core/contest';
import { contestTime, held, phaseOf, startsIn, timeLeft } from '@crosscade/core/contest';
import type { Cancel, Clock, Millis, Result, Shape } from '@crosscade/core/kernel';
import { DONE, ok, shuffled } from '@crosscade/core/kernel';
import type { Director } from '@crosscade/core/match';
import type { ClassInfo, EntrantStatus, Person } from '@crosscade/core/protocol';
import { refusal } from '@crosscade/core/protocol';
import { isFreePupil, personOf } from '../lobby/presence.ts';
import type { LiveMatch } from '../matches/live-match.ts';
import type { ContestMatch, MatchContest } from '../matches/match-contest.ts';
import { statusIn } from '../matches/results.ts';
import type { StoredClassRound } from '../store/contest-store.ts';
import type { MatchHeader } from '../store/match-store.ts';
import { ClassBoardFeed } from './class-board.ts';
import type { ContestParts, Registry } from './parts.ts';

const RETRY_AFTER: Millis = 1_000;

export function classInfo(contest: StoredClassRound, now: Millis, listed: boolean, mine?: EntrantStatus): ClassInfo {
  const { id, kind, title, terms, shuffle, podium, itemSeconds, seconds, date, ended } = contest;
  const [phase, left] = [phaseOf(contest, now), timeLeft(contest, now)];
  // The others may all have finished before a latecomer has begun.
  const joinable = ended === null || (ended === 'finished' && listed && left !== 0);
  return {
    id,
    kind,
    title,
    terms,
    shuffle,
    podium,
    itemSeconds,
    seconds,
    date,
    phase,
    startsIn: startsIn(contest, now),
    timeLeft: left,
    joinable,
    mine,
  };
}

/** Runs one class round on this node: its clocks, and the seats of the pupils who are connected here. */
export class ClassRound implements MatchContest {
  readonly id: string;
  /** The setups, in the order of the deal. */
  readonly deal: readonly unknown[];
  readonly board: ClassBoardFeed;
  readonly time: Clock;
  readonly #parts: ContestParts;
  readonly #registry: Registry;
  /** What each of its matches in memory last stood at. */
  readonly #statuses = new WeakMap<ContestMatch, EntrantStatus>();
  #stored: StoredClassRound;
  /** This node has yet to see the countdown end. */
  #starting: boolean;
  #cancelTimer: Cancel | null = null;
  #stopped = false;

  constructor(parts: ContestParts, registry: Registry, stored: StoredClassRound, deal: readonly unknown[]) {
    const { time } = parts.ports;
    this.id = stored.id;
    this.deal = deal;
    this.#parts = parts;
    this.#registry = registry;
    this.#stored = stored;
    this.#starting = this.phase === 'open' || this.phase === 'countdown';
    this.time = { now: () => contestTime(this.#stored, time.now()), after: (delay, task) => time.after(delay, task) };
    this.board = new ClassBoardFeed(parts, this);
  }

  get stored(): StoredClassRound {
    return this.#stored;
  }

  get phase(): Phase {
    return phaseOf(this.#stored, this.#parts.ports.time.now());
  }

  get watched(): boolean {
    return this.board.watched;
  }

  /** Whoever joins now gets a seat at once. */
  get seating(): boolean {
    return this.phase !== 'open' && this.phase !== 'countdown' && this.info().joinable;
  }

  info(mine?: EntrantStatus): ClassInfo {
    return classInfo(this.#stored, this.#parts.ports.time.now(), this.#registry.isListed(this), mine);
  }

  directorOf({ contest }: MatchHeader): Director<Shape> {
    return {
      setupFor: (round) => this.deal[contest?.order?.[round - 1] ?? -1],
      held: () => this.#stored.heldAt !== null,
      limit: () => this.#stored.itemSeconds && this.#stored.itemSeconds * 1000,
      timeLeft: () => timeLeft(this.#stored, this.#parts.ports.time.now()),
    };
  }

  matchChanged(match: ContestMatch): void {
    const [status, before] = [statusIn(match.state), this.#statuses.get(match)];
    if (status === before) return;
    this.#statuses.set(match, status);
    this.board.entrantsChanged();
    const player = match.header.players[0]?.id ?? '';
    if (before || status === 'playing')
      this.#parts.presence.tell(player, { type: 'contest', contest: this.info(status) });
    if (status === 'playing' && this.#stored.ended === 'stopped')
      this.#parts.attempt(match.dismiss(player), 'ending a match');
    else if (status !== 'playing' && before) this.#parts.attempt(this.#endIfAllDone(), 'ending a class round');
  }

  adopt(stored: StoredClassRound): void {
    const before = this.#stored;
    this.#stored = stored;
    this.#setTimer();
    this.board.entrantsChanged();
    const clocks = ({ heldAt, seconds, itemSeconds }: StoredClassRound): string =>
      `${heldAt} ${seconds} ${itemSeconds}`;
    if (stored.ended === 'stopped' || clocks(stored) === clocks(before)) return;
    for (const match of this.#matches()) match.refresh();
  }

  /** Before the start that is all. After it, it leads to a seat at the first item that the player has not had. */
  async join(player: Person): Promise<Result<void>> {
    const { ports, matches, offers, presence } = this.#parts;
    if (!this.seating) {
      if (this.phase === 'over') return refusal('contest-over');
      await ports.store.addEntrants(this.id, [player]);
      presence.tell(player.id, { type: 'contest', contest: this.info('waiting') });
      this.board.entrantsChanged();
      // The countdown may have ended meanwhile.
      return this.seating ? this.join(player) : DONE;
    }
    const [entrant] = await ports.store.entrants(this.id, player.id);
    if (entrant?.status === 'finished') return refusal('contest-played');
    if (entrant?.status === 'playing') return matches.loadSeatOf(player.id).then(() => DONE);
    if (!(await matches.free(player.id))) return refusal('in-match');
    const seated = await (entrant?.match ? matches.reseat(entrant.match, player.id) : this.#openMatch(player));
    if (!seated)
      return matches.of(player.id)?.contest === this ? DONE : refusal(entrant?.match ? 'contest-played' : 'in-match');
    offers.closeForMatch(player.id);
    if (this.#stored.ended !== 'finished') return DONE;
    return this.#registry.change<StoredClassRound>(this.id, (now) =>
      ok(now.ended === 'finished' ? { ...now, ended: null, endDate: null } : now),
    );
  }

  async leave({ id }: Person): Promise<Result<void>> {
    const match = this.#parts.matches.of(id);
    if (match?.contest === this) return match.dismiss(id);
    await this.#parts.ports.store.dropEntrant(this.id, id);
    this.board.entrantsChanged();
    return DONE;
  }

  /** An item in play is given up. */
  async end(): Promise<Result<void>> {
    const { date } = this.#parts.ports;
    const ended = await this.#registry.change<StoredClassRound>(this.id, (contest, now) =>
      ok(
        contest.ended === 'stopped'
          ? contest
          : { ...held(contest, now), ended: 'stopped', endDate: contest.endDate ?? date() },
      ),
    );
    await this.reconcile();
    return ended;
  }

  /** Does what follows from the stored contest and its matches, wherever that has not been done. */
  async reconcile(): Promise<void> {
    const { ports, matches } = this.#parts;
    if (this.#stored.ended !== 'stopped') return this.#endIfAllDone();
    if (!(await ports.store.hasEntrant(this.id, 'playing'))) return;
    const playing = (await ports.store.entrants(this.id)).filter(({ status }) => status === 'playing');
    await Promise.all(playing.map(async ({ id, match }) => (await matches.load(match ?? ''))?.dismiss(id)));
    this.board.entrantsChanged();
  }

  /** It has been deleted, with its matches. */
  async discard(): Promise<void> {
    await this.stop();
    for (const match of this.#matches()) this.#parts.matches.forget(match);
  }

  stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelTimer?.();
    return this.board.stop();
  }

  #matches(): LiveMatch[] {
    return this.#parts.matches.all().filter(({ contest }) => contest === this);
  }

  #openMatch(player: Person): Promise<boolean> {
    const { ports, matches } = this.#parts;
    const { terms, shuffle } = this.#stored;
    const dealt = [...this.deal.keys()];
    const contest = { id: this.id, order: shuffle ? shuffled(ports.rng, dealt) : dealt };
    return matches.open({ code: '', terms, contest }, [personOf(player)], false);
  }

  #setTimer(least = 0): void {
    const { time } = this.#parts.ports;
    const { startsAt, ended } = this.#stored;
    this.#cancelTimer?.();
    if (this.#stopped || startsAt === null || ended) return;
    const left = this.phase === 'paused' ? null : timeLeft(this.#stored, time.now());
    const [delay, task] = this.#starting
      ? [startsAt - time.now(), () => this.#seatEverybody()]
      : [left, () => this.#endIfDue()];
    if (delay === null) return;
    this.#cancelTimer = time.after(Math.max(least, delay), () =>
      this.#parts.attempt(
        task().finally(() => this.#setTimer(RETRY_AFTER)),
        'the clock of a class round',
      ),
    );
  }

  /** Each node seats its own. Whoever has become free during the countdown comes along. */
  async #seatEverybody(): Promise<void> {
    const { ports, presence } = this.#parts;
    const waiting = new Set((await ports.store.entrants(this.id)).map(({ id }) => id));
    this.#registry.announce(this);
    const pupils = presence.local().filter((card) => waiting.has(card.id) || isFreePupil(card));
    await Promise.all(pupils.map((card) => this.join(card)));
    this.#starting = false;
  }

  async #endIfDue(): Promise<void> {
    const stored = await this.#parts.ports.store.contest(this.id);
    if (stored && !stored.ended && timeLeft(stored, this.#parts.ports.time.now()) === 0) await this.end();
  }

  async #endIfAllDone(): Promise<void> {
    const { store, date } = this.#parts.ports;
    if (this.#stopped || this.#stored.ended || (await store.hasEntrant(this.id, 'playing'))) return;
    if (!(await store.hasEntrant(this.id, 'finished'))) return;
    await this.#registry.change<StoredClassRound>(this.id, (now) =>
      ok(now.ended ? now : { ...now, ended: 'finished', endDate: date() }),
    );
  }
}
