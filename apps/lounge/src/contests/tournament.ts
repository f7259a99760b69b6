import type { Phase } from '@crosscade/core/contest';
import { phaseOf, timeLeft } from '@crosscade/core/contest';
import type { Cancel, Clock, Millis, Pair, Shape } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { Director } from '@crosscade/core/match';
import { DAY } from '@crosscade/core/match';
import type { EntrantStatus, TournamentInfo } from '@crosscade/core/protocol';
import type { Entrant } from '@crosscade/core/tournament';
import { isOver } from '@crosscade/core/tournament';
import type { ContestMatch, MatchContest } from '../matches/match-contest.ts';
import { isOver as isDecided } from '../matches/results.ts';
import { isSlow } from '../matches/terms.ts';
import type { StoredTournament } from '../store/contest-store.ts';
import { NoShows } from './no-shows.ts';
import type { ContestParts, Registry } from './parts.ts';
import { TournamentBoardFeed } from './tournament-board.ts';
import { TournamentLog } from './tournament-log.ts';
import { contestantOf, tournamentInfo } from './tournament-rows.ts';
import { isByArrangement, isFree, pairingsOf, TournamentSeating } from './tournament-seating.ts';

const STEP_EVERY = { inOneSitting: 250, overDays: 1_000, beforeTheStart: 3_600_000 };

/** From its making, for one that is never started or that everybody has walked away from. */
const LONGEST_LIFE: Millis = 30 * DAY;

/** Runs one tournament on this node. Every node tells its own entrants, and the one that leads also pairs them. */
export class Tournament implements MatchContest {
  readonly id: string;
  readonly time: Clock;
  readonly watched = false;
  readonly log: TournamentLog;
  readonly board: TournamentBoardFeed;
  readonly #parts: ContestParts;
  readonly #registry: Registry;
  readonly #seating: TournamentSeating;
  readonly #noShows: NoShows;
  /** What each entrant on this node was last told of themselves. */
  readonly #told = new Map<string, string>();
  #stored: StoredTournament;
  #timer: { readonly delay: Millis; readonly cancel: Cancel } | null = null;
  #stepping: Promise<unknown> = Promise.resolve();
  /** The end of the countdown changes nothing that is stored, so nothing else would tell of it. */
  #countingDown = false;
  #stopped = false;

  constructor(parts: ContestParts, registry: Registry, stored: StoredTournament) {
    const current = (): StoredTournament => this.#stored;
    this.id = stored.id;
    this.time = parts.ports.time;
    this.#parts = parts;
    this.#registry = registry;
    this.#stored = stored;
    this.log = new TournamentLog(parts.ports, current);
    this.board = new TournamentBoardFeed(parts, this.id, this.log);
    this.#seating = new TournamentSeating(parts, this.log, current);
    this.#noShows = new NoShows(parts, this.log, current);
  }

  get stored(): StoredTournament {
    return this.#stored;
  }

  get phase(): Phase {
    return phaseOf(this.#stored, this.time.now());
  }

  /** With a player, as it concerns them. */
  info(player?: string): TournamentInfo {
    const entrant = this.log.state.byId.get(player ?? '');
    const info = tournamentInfo(this.#stored, this.time.now());
    if (!entrant) return info;
    const placing = this.phase === 'open' ? undefined : this.log.placingOf(entrant.id);
    const place = placing && { rank: placing.rank, points: placing.tally.points };
    return { ...info, mine: this.#statusOf(entrant), place, offered: this.offeredTo(entrant).map(contestantOf) };
  }

  /** The rivals against whom an entrant can play a fixture now, in a league that leaves it to them. */
  offeredTo(entrant: Entrant): Entrant[] {
    if (!isByArrangement(this.#stored) || this.phase !== 'running' || !isFree(this.#parts, entrant)) return [];
    const rivals = pairingsOf(this.log.state, entrant).flatMap(({ players }) =>
      players.filter((one) => one !== entrant),
    );
    return rivals.filter((rival) => isFree(this.#parts, rival));
  }

  /** Whether their fixture has begun. */
  async playFixture([one, another]: Pair<string>, code: string): Promise<boolean> {
    await this.log.follow();
    const { state } = this.log;
    const fixtures = state.byId.get(one)?.fixtures ?? [];
    const pairing = pairingsOf(state, { fixtures }).find(({ players }) => players.some(({ id }) => id === another));
    const ready = this.phase === 'running' && pairing?.players.every(({ playing }) => playing === 0);
    return !!pairing && !!ready && (await this.#seating.open([pairing], code)).includes(true);
  }

  directorOf(): Director<Shape> {
    return { patience: this.#parts.ports.limits.noShowSeconds * 1000 };
  }

  matchChanged({ header, state }: ContestMatch): void {
    if (!isDecided(state) || !this.log.state.inPlay.has(header.id)) return;
    this.#parts.ports.peers.tell({ type: 'tournament', id: this.id });
    this.noteNewEvents();
  }

  noteNewEvents(): void {
    this.log.noteNewEvents();
    this.#stepIn(STEP_EVERY.inOneSitting);
  }

  adopt(stored: StoredTournament): void {
    this.#stored = stored;
    this.#countingDown ||= this.phase === 'countdown';
    this.noteNewEvents();
  }

  /** Does at once what follows from the last change, whichever node leads. */
  reconcile(): Promise<void> {
    return this.#inTurn(true);
  }

  tell(player: string): void {
    const entrant = this.log.state.byId.get(player);
    const summary = entrant
      ? [this.#statusOf(entrant), entrant.fixtures.length, ...this.offeredTo(entrant).map(({ id }) => id)].join()
      : '';
    if (summary === (this.#told.get(player) ?? '')) return;
    if (entrant) this.#told.set(player, summary);
    else this.#told.delete(player);
    this.#parts.presence.tell(player, { type: 'contest', contest: { mine: 'left', ...this.info(player) } });
  }

  discard(): Promise<void> {
    return this.stop();
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#timer?.cancel();
    this.board.stop();
    await this.#stepping;
  }

  #statusOf({ status, playing, fixtures }: Entrant): EntrantStatus {
    const { kind, lots, closed } = this.log.state;
    if (playing > 0) return 'playing';
    if (this.#stored.ended || closed) return 'finished';
    if (status !== 'in') return 'left';
    return kind !== 'timed' && lots !== null && fixtures.every(({ result }) => result) ? 'finished' : 'waiting';
  }

  /** Unless a step is to come as soon already. */
  #stepIn(delay: Millis): void {
    if (this.#stopped || (this.#timer && this.#timer.delay <= delay)) return;
    this.#timer?.cancel();
    const step = (): void => {
      this.#timer = null;
      this.#parts.attempt(this.#inTurn(this.#parts.ports.peers.leads), 'running a tournament');
    };
    this.#timer = { delay, cancel: this.time.after(delay, step) };
  }

  #inTurn(leading: boolean): Promise<void> {
    const step = this.#stepping.then(() => (this.#stopped ? undefined : this.#step(leading)));
    this.#stepping = step
      .catch(() => undefined)
      .then(() => {
        const overDays = isSlow(this.#stored) || isByArrangement(this.#stored);
        const pace = this.phase === 'open' ? 'beforeTheStart' : overDays ? 'overDays' : 'inOneSitting';
        if (this.phase !== 'over') this.#stepIn(STEP_EVERY[pace]);
      });
    return step;
  }

  async #step(leading: boolean): Promise<void> {
    await this.log.keepUp();
    if (this.#countingDown && this.phase !== 'countdown') this.#registry.announce(this);
    this.#countingDown = this.phase === 'countdown';
    if (leading && this.phase !== 'over') await this.#lead();
    const { presence } = this.#parts;
    for (const player of this.#told.keys()) if (presence.linksOf(player).length === 0) this.#told.delete(player);
    for (const player of [...this.#told.keys()].filter((id) => !this.log.state.byId.has(id))) this.tell(player);
    for (const { id } of this.log.state.entrants) if (presence.linksOf(id).length > 0) this.tell(id);
  }

  async #lead(): Promise<void> {
    const [{ state }, { date }] = [this.log, this.#parts.ports];
    const { closes, endsAsked, startsAt } = this.#stored;
    const byDate = closes !== null && date() >= closes;
    const lasting = startsAt !== null && (closes !== null || isSlow(this.#stored));
    const outlived = !lasting && date() - this.#stored.date >= LONGEST_LIFE;
    const due = byDate || outlived || endsAsked > 0 || timeLeft(this.#stored, this.time.now()) === 0 || isOver(state);
    if (due && !state.closed) await this.log.addRegardless({ type: 'closed', players: [], byDate });
    if (this.phase === 'running') await this.#seating.seatAll();
    if (this.phase === 'running' || this.phase === 'paused') await this.#noShows.enforce();
    await this.log.keepUp();
    if (!state.closed || (this.#stored.closed && !isOver(state))) return;
    const ending = isOver(state) && ({ ended: endsAsked > 0 ? 'stopped' : 'finished', endDate: date() } as const);
    await this.#registry.change<StoredTournament>(this.id, (now) =>
      ok(now.ended ? now : { ...now, closed: true, ...ending }),
    );
  }
}
