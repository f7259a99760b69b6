import type { Cancel, Clock, Game, House, Millis, Pair, Result, Rng, Seat, Shape } from '../kernel/index.ts';
import { ok, other, parse, perSeat, refuse, unwrap, withSeat } from '../kernel/index.ts';
import type { Command } from './commands.ts';
import { commandsOnOffer } from './commands.ts';
import { comingForfeit, comingTimeout, endingDue, nextChange } from './deadline.ts';
import type { MatchView } from './match-view.ts';
import type { Transcript } from './record.ts';
import { transcriptOf } from './record.ts';
import type { Request } from './request.ts';
import { Refusals, sameJson } from './request.ts';
import { actorsIn, catchUp } from './round.ts';
import type { Forfeit, Match, MatchEvent, PlayEvent } from './series.ts';
import { advance, allReady, nextDeal, standingOf } from './series.ts';
import { Stopwatch } from './stopwatch.ts';

/** A contest's say in one of its matches, which has no rematch. */
export interface Director<T extends Shape> {
  /** The setup of the round with this number, where the contest has dealt it already. */
  setupFor?(round: number): T['setup'] | undefined;
  /** Everybody is paused. The referee's clock has to stand still meanwhile. */
  held?(): boolean;
  /** The round time at which a round is lost, if there is one. */
  limit?(): Millis | null;
  /** How long the whole contest has left, if it has a clock. The contest itself ends it. */
  timeLeft?(): Millis | null;
  /** How long a player may keep the match waiting, where no move clock runs, before the series is forfeit. */
  readonly patience?: Millis;
}

export interface RefereeOptions<T extends Shape> {
  readonly game: Game<T>;
  readonly clock: Clock;
  /** The source of chance for the round with this number. */
  readonly chance: (round: number) => Rng;
  /** Called when time alone has changed something, which `lapse` then rules on. */
  readonly onDue: () => void;
  /** What the lounge's host offers, as it stands when a round is dealt. */
  readonly house?: () => House;
  /** No other person is playing. */
  readonly solo?: boolean;
  readonly hints?: boolean;
  /** The deal is the only one that there is to play, so no rematch follows. */
  readonly once?: boolean;
  /** How long a player may be away before the other can claim the win. */
  readonly grace?: Millis;
  readonly director?: Director<T>;
}

/** A decision that has not taken effect, so that its events can be stored before anybody hears of it. */
export interface Ruling<T extends Shape> {
  readonly events: readonly MatchEvent<T>[];
  readonly match: Match<T>;
  readonly paused?: boolean;
}

/** Runs one match, in the terminal, the browser or the lounge alike. Only `adopt` changes it. */
export class Referee<T extends Shape> {
  readonly #options: RefereeOptions<T>;
  readonly #time: Stopwatch;
  #refusals: Pair<Refusals> = perSeat(() => new Refusals());
  #match: Match<T>;
  #awaySince: Pair<Millis | null> = [null, null];
  /** Who has been away ever since this round was dealt. Its time does not start without them. */
  #unseenBy: readonly Seat[] = [];
  #paused = false;
  #cancelWake: Cancel | null = null;

  /** `elapsed` is the round time to carry on from. */
  constructor(options: RefereeOptions<T>, match: Match<T>, elapsed: Millis = 0) {
    this.#options = options;
    this.#match = match;
    this.#time = new Stopwatch(options.clock, Math.max(elapsed, match.round.at));
    this.#setWake();
  }

  get match(): Match<T> {
    return this.#match;
  }

  /** Round time has not started, since a player has not yet been shown the round. */
  get waiting(): boolean {
    return this.#unseenBy.length > 0;
  }

  /** A repeat of an accepted request is accepted again, with no events. */
  rule(seat: Seat, request: Request): Result<Ruling<T>> {
    const ruling = this.#refusals[seat].answerTo(request) ?? this.#consider(seat, request);
    if (!ruling.ok) this.#refusals[seat].remember(request, ruling);
    return ruling;
  }

  /** What the passing of time has brought: alarms, and perhaps the end of the round. */
  lapse(now: Millis = this.now()): Ruling<T> {
    const { game } = this.#options;
    const match = this.#match;
    const limit = this.#limit();
    const forfeit = this.#comingForfeit();
    const ending =
      endingDue(game, match.round, match.terms.clock, Math.min(now, limit, forfeit?.at ?? Infinity)) ??
      (forfeit && forfeit.at <= now ? forfeit : null) ??
      (now < limit ? null : ({ type: 'timeout', seats: match.round.seats, at: limit } as const));
    if (ending) return { events: [ending], match: unwrap(advance(game, match, ending)) };
    const round = catchUp(game, match.round, now);
    return { events: [], match: round === match.round ? match : { ...match, round } };
  }

  /** Ends the series against these seats, for a reason that lies outside the match. */
  forfeit(seats: readonly Seat[]): Result<Ruling<T>> {
    const at = this.now();
    const lapsed = this.lapse(at);
    if (standingOf(lapsed.match).over) return ok(lapsed);
    const event = { type: 'forfeit', seats, at } as const;
    const match = advance(this.#options.game, lapsed.match, event);
    return match.ok ? ok({ events: [...lapsed.events, event], match: match.value }) : match;
  }

  adopt({ match, paused = this.#paused }: Ruling<T>): void {
    const dealt = match.dealt !== this.#match.dealt;
    this.#match = match;
    this.#paused = paused && !dealt;
    if (dealt) this.startAfresh();
    else this.#keepTime();
  }

  /** Takes round time back to 0, where it waits for whoever is away and has done nothing in this round. */
  startAfresh(): void {
    const { seats, events } = this.#match.round;
    const acted = (seat: Seat): boolean => events.some((event) => 'seat' in event && event.seat === seat);
    this.#unseenBy = seats.filter((seat) => this.#awaySince[seat] !== null && !acted(seat));
    this.#time.runFrom(0);
    this.#keepTime();
    if (this.#time.paused) this.#time.stopAt(0);
  }

  /** For when the match turns out to have moved on elsewhere, so that the refusals were of an old position. */
  forgetRefusals(): void {
    this.#refusals = perSeat(() => new Refusals());
  }

  setAway(seat: Seat, away: boolean): void {
    const since = away ? (this.#awaySince[seat] ?? this.#options.clock.now()) : null;
    this.#awaySince = withSeat(this.#awaySince, seat, since);
    if (!away) this.#unseenBy = this.#unseenBy.filter((absent) => absent !== seat);
    this.#keepTime();
  }

  view(viewer: Seat | 'spectator'): MatchView<T> {
    const { game } = this.#options;
    const match = this.#match;
    const { round } = match;
    return {
      round: match.dealt,
      counter: viewer === 'spectator' ? 0 : match.counters[viewer],
      series: standingOf(match),
      view: game.view(round.state, round.ending ? 'revealed' : viewer),
      actors: actorsIn(game, round),
      ending: round.ending,
      assisted: round.assisted,
      ready: match.ready,
      away: perSeat((seat) => this.#awaySince[seat] !== null && !match.left[seat]),
      left: match.left,
      removed: match.removed,
      commands: viewer === 'spectator' ? ['leave'] : this.#commands(match, viewer),
      at: round.ending ? round.at : this.now(),
      deadline: this.#deadline(),
      paused: this.#frozen(),
    };
  }

  /** Null while the round is in play, since it holds every secret. */
  transcript(): Transcript<T> | null {
    return this.#match.round.ending && transcriptOf(this.#options.game, this.#match.round);
  }

  stop(): void {
    this.#cancelWake?.();
    this.#cancelWake = null;
  }

  #comingForfeit(): Forfeit | null {
    return comingForfeit(this.#options.game, this.#match, this.#options.director?.patience);
  }

  #held(): boolean {
    const { round } = this.#match;
    return (this.#options.director?.held?.() ?? false) && !(round.ending && standingOf(this.#match).over);
  }

  #limit(): Millis {
    const { ending, at } = this.#match.round;
    return ending ? Infinity : Math.max(at, this.#options.director?.limit?.() ?? Infinity);
  }

  /** Whichever clock runs out first. */
  #deadline(): Millis | null {
    const { game, director } = this.#options;
    const { round, terms } = this.#match;
    if (this.#time.paused || round.ending) return null;
    const move = (comingTimeout(game, round, terms.clock) ?? this.#comingForfeit())?.at ?? Infinity;
    const deadline = Math.min(move, this.#limit(), this.now() + (director?.timeLeft?.() ?? Infinity));
    return deadline < Infinity ? deadline : null;
  }

  /** A turn can be taken while the other player is awaited. In a race that would be a head start. */
  #frozen(): boolean {
    return this.#paused || this.#held() || (this.waiting && this.#options.game.realTime && !this.#match.round.ending);
  }

  #keepTime(): void {
    if (this.#paused || this.waiting) this.#time.stopAt(this.#time.read());
    else if (this.#time.paused) this.#time.runFrom(this.#time.read());
    this.#setWake();
  }

  /** Round time. */
  now(): Millis {
    return Math.max(this.#time.read(), this.#match.round.at);
  }

  #consider(seat: Seat, request: Request): Result<Ruling<T>> {
    const { game, chance, house, director } = this.#options;
    const at = this.now();
    const lapsed = this.lapse(at);
    if (request.n <= lapsed.match.counters[seat]) return this.#repeat(seat, request, lapsed);
    // Whoever leaves means it, whichever round they last saw.
    const leaving = 'command' in request && request.command === 'leave';
    if (request.round !== lapsed.match.dealt && !leaving)
      return refuse('That was meant for another round.', 'wrong-round');
    if (this.#held() && !leaving) return refuse('The game is paused.', 'paused');
    if ('command' in request && !this.#commands(lapsed.match, seat).includes(request.command)) {
      return refuse(`"${request.command}" is not on offer now.`, 'not-on-offer');
    }
    if ('move' in request && this.#frozen()) return refuse('The game is paused.', 'paused');

    const asked = this.#eventFor(seat, request, at);
    if (!asked.ok) return asked;
    if (typeof asked.value === 'string') return ok({ ...lapsed, paused: asked.value === 'pause' });
    const match = advance(game, lapsed.match, asked.value);
    if (!match.ok) return match;
    const events = [...lapsed.events, asked.value];
    if (!allReady(match.value)) return ok({ events, match: match.value });
    const setup = director?.setupFor?.(match.value.dealt + 1);
    const deal =
      setup === undefined
        ? nextDeal(game, match.value, chance(match.value.dealt + 1), house?.())
        : ({ type: 'deal', first: 0, setup } as const);
    return ok({ events: [...events, deal], match: unwrap(advance(game, match.value, deal)) });
  }

  /** A pause is no event: round time stands still, so the log cannot tell that there was one. */
  #eventFor(seat: Seat, request: Request, at: Millis): Result<PlayEvent<T> | 'pause' | 'resume'> {
    const { n } = request;
    if ('move' in request) {
      const move = parse(this.#options.game.schemas.move, request.move, 'move');
      if (!move.ok) return move;
      const event = { type: 'move', seat, move: move.value, at, n } as const;
      return ok(this.waiting ? { ...event, early: true } : event);
    }
    const { command } = request;
    if (command === 'pause' || command === 'resume') return ok(command);
    return ok({ type: command === 'rematch' ? 'ready' : command, seat, at, n });
  }

  /** The counter has been used. For a move, that is a repeat only if it was used for the same one. */
  #repeat(seat: Seat, request: Request, lapsed: Ruling<T>): Result<Ruling<T>> {
    if ('command' in request) return ok(lapsed);
    const { earlier, round, dealt } = lapsed.match;
    const events: readonly PlayEvent<T>[] = [...earlier, round][earlier.length - dealt + request.round]?.events ?? [];
    const first = events.find((event) => event.type === 'move' && event.seat === seat && event.n === request.n);
    const move = parse(this.#options.game.schemas.move, request.move, 'move');
    const same = first?.type === 'move' && move.ok && sameJson(first.move, move.value);
    return same ? ok(lapsed) : refuse('The match has moved on since that was sent.', 'moved-on');
  }

  #commands(match: Match<T>, seat: Seat): Command[] {
    const { game, solo = false, hints = false, director } = this.#options;
    const deserted = this.#graceLeft(other(seat)) <= 0;
    const rematches = !director && !this.#options.once && match.terms.days === undefined;
    const commands = commandsOnOffer(game, match, seat, { solo, hints, deserted, rematches, paused: this.#paused });
    return this.#held() ? commands.filter((command) => command === 'leave') : commands;
  }

  #graceLeft(seat: Seat): Millis {
    const { clock, grace = Infinity } = this.#options;
    const since = this.#awaySince[seat];
    return since === null ? Infinity : since + grace - clock.now();
  }

  #setWake(): void {
    this.stop();
    const { game, clock, onDue } = this.#options;
    const { round, terms } = this.#match;
    const next = Math.min(nextChange(game, round, terms.clock), this.#limit(), this.#comingForfeit()?.at ?? Infinity);
    let delay = this.#time.paused || this.#held() ? Infinity : next - this.now();
    for (const seat of round.seats) if (this.#graceLeft(seat) > 0) delay = Math.min(delay, this.#graceLeft(seat));
    if (delay < Infinity) this.#cancelWake = clock.after(Math.max(0, delay), onDue);
  }
}
