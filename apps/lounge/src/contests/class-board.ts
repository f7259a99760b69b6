import { isStuck, podiumOf } from '@crosscade/core/contest';
import type { Cancel, Millis } from '@crosscade/core/kernel';
import { standingOf } from '@crosscade/core/match';
import type { ClassBoard, FromLounge, PupilRow } from '@crosscade/core/protocol';
import { PUPIL_STATUSES } from '@crosscade/core/protocol';
import type { LiveMatch } from '../matches/live-match.ts';
import { statusIn } from '../matches/results.ts';
import { gameOf } from '../matches/terms.ts';
import type { StoredClassRound, StoredEntrant } from '../store/contest-store.ts';
import { TaskQueue } from '../task-queue.ts';
import type { Link } from '../transport/link.ts';
import { standingsOf } from './class-results.ts';
import type { ContestParts } from './parts.ts';

const SEND_EVERY: Millis = 400;
/** Entrants who come by another node, and names that change, are read from the store this often. */
const READ_EVERY: Millis = 1_000;

const NOT_BEGUN = { match: null, round: 0, won: 0, done: 0, total: 0, mistakes: 0, lives: null, time: 0 };

const byName = new Intl.Collator('en', { numeric: true }).compare;

const byNeed = (a: PupilRow, b: PupilRow): number =>
  PUPIL_STATUSES.indexOf(a.status) - PUPIL_STATUSES.indexOf(b.status) || byName(a.name, b.name);

/** The mean time of the items that have been played out. */
function usualTime(matches: readonly LiveMatch[]): Millis | null {
  const times = matches.flatMap(({ state }) => state.earlier.map(({ at }) => at));
  return times.length > 0 ? times.reduce((sum, time) => sum + time, 0) / times.length : null;
}

/**
 * The live board of one class round, for the hosts who show it on this node. It is drawn from the matches in memory
 * a few times a second, and capped, so that a move costs it nothing and a viewer costs one message.
 */
export class ClassBoardFeed {
  readonly #parts: ContestParts;
  readonly #contest: { readonly id: string; readonly stored: StoredClassRound };
  readonly #watchers = new Set<Link>();
  /** By id. One that has been left is kept as it ended. */
  readonly #matches = new Map<string, LiveMatch>();
  #entrants: readonly StoredEntrant[] = [];
  #podium: ClassBoard['podium'] = [];
  #readAt: Millis = -Infinity;
  #sent = '';
  readonly #sends = new TaskQueue();
  #cancelNext: Cancel | null = null;

  constructor(parts: ContestParts, contest: { readonly id: string; readonly stored: StoredClassRound }) {
    this.#parts = parts;
    this.#contest = contest;
  }

  get watched(): boolean {
    return this.#watchers.size > 0;
  }

  /** Resolves once the link has been sent the board. */
  watch(link: Link): Promise<void> {
    this.#watchers.add(link);
    this.#sent = '';
    return this.#sendNow();
  }

  unwatch(link: Link): void {
    if (!this.#watchers.delete(link) || this.watched) return;
    this.#matches.clear();
    this.entrantsChanged();
  }

  entrantsChanged(): void {
    this.#readAt = -Infinity;
  }

  stop(): Promise<void> {
    this.#watchers.clear();
    this.#cancelNext?.();
    return this.#sends.idle();
  }

  #sendNow(): Promise<void> {
    const { clock, log } = this.#parts.ports;
    return this.#sends.run(async () => {
      await this.#send().catch((error: unknown) => log.warn({ err: error }, 'board not read'));
      this.#cancelNext?.();
      if (this.watched) this.#cancelNext = clock.after(SEND_EVERY, () => void this.#sendNow());
    });
  }

  async #send(): Promise<void> {
    const { ports, presence } = this.#parts;
    for (const link of this.#watchers) if (!presence.card(link.login?.player ?? '')?.host) this.unwatch(link);
    if (!this.watched) return;
    if (ports.clock.now() - this.#readAt >= READ_EVERY) await this.#read();
    const text = JSON.stringify({
      type: 'class-board',
      id: this.#contest.id,
      board: this.#board(),
    } satisfies FromLounge);
    if (text !== this.#sent) for (const link of this.#watchers) link.sendText(text);
    this.#sent = text;
  }

  async #read(): Promise<void> {
    const { ports, matches } = this.#parts;
    const { id, stored } = this.#contest;
    const changed = this.#readAt === -Infinity;
    this.#readAt = ports.clock.now();
    this.#entrants = await ports.store.entrants(id);
    await Promise.all(
      this.#entrants.map(async ({ match, status }) => {
        if (match === null) return;
        const kept = matches.withId(match) ?? this.#matches.get(match);
        const stale = !kept || (!matches.withId(match) && (status === 'playing' || statusIn(kept.state) !== status));
        const live = stale ? await matches.load(match) : kept;
        if (live) this.#matches.set(match, live);
      }),
    );
    if (!stored.ended || !stored.podium) this.#podium = [];
    else if (changed || ports.peers.possible) {
      const standings = standingsOf(this.#entrants, await ports.store.attempts(id));
      this.#podium = podiumOf(standings).map(({ name, points }) => ({ name, points }));
    }
  }

  #board(): ClassBoard {
    const matches = this.#entrants.flatMap(({ match }) => this.#matches.get(match ?? '') ?? []);
    const usual = usualTime(matches);
    const pupils = this.#entrants.map((entrant) => this.#rowOf(entrant, usual));
    return {
      pupils: pupils.toSorted(byNeed).slice(0, this.#parts.ports.limits.listedPlayers),
      entrants: pupils.length,
      finished: pupils.filter(({ status }) => status === 'finished').length,
      played: matches.reduce((sum, { state }) => sum + state.earlier.length + Number(state.round.ending !== null), 0),
      won: pupils.reduce((sum, { won }) => sum + won, 0),
      podium: this.#podium,
    };
  }

  #rowOf({ id, name, match }: StoredEntrant, usual: Millis | null): PupilRow {
    const game = gameOf(this.#contest.stored.terms);
    const [live, here] = [this.#matches.get(match ?? ''), this.#parts.presence.card(id) !== undefined];
    if (!live || !game.solo) return { id, name, status: here ? 'waiting' : 'away', ...NOT_BEGUN };
    const { round, dealt } = live.state;
    const [progress, status] = [game.solo.progress(round.state), statusIn(live.state)];
    const time = round.ending ? round.at : live.at;
    // Between two items, a pupil who does not go on is stuck too.
    const stuck = isStuck(
      { lives: round.ending ? null : progress.lives, idle: live.at - round.at, time: round.ending ? 0 : time },
      usual,
    );
    return {
      id,
      name,
      status: status !== 'playing' ? status : !here ? 'away' : stuck ? 'stuck' : status,
      match: live.seats.seated.length > 0 ? match : null,
      round: dealt,
      won: standingOf(live.state).wins[0],
      ...progress,
      time: status === 'playing' ? time - (time % 1000) : 0,
    };
  }
}
