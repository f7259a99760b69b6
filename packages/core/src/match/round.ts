import type { Alarm, Game, Millis, Pair, Result, Seat, Shape } from '../kernel/index.ts';
import { ok, other, perSeat, refuse, SEATS } from '../kernel/index.ts';

/** `time-up` marks a round that an alarm ended. The alarms themselves are derived, never logged. */
export type RoundEvent<T extends Shape> = { readonly at: Millis } & (
  | { readonly type: 'move'; readonly seat: Seat; readonly move: T['move'] }
  | { readonly type: 'undo' | 'hint' | 'resign' | 'claim'; readonly seat: Seat }
  | { readonly type: 'timeout'; readonly seats: readonly Seat[] }
  | { readonly type: 'time-up' }
);

export type Verdict = 'won' | 'lost' | 'draw' | 'quit';

export interface Ending {
  readonly by: 'play' | 'resign' | 'timeout' | 'claim';
  /** One for each seat in play. */
  readonly verdicts: readonly Verdict[];
  readonly scores?: readonly number[];
}

export interface Deal<T extends Shape> {
  readonly first: Seat;
  readonly setup: T['setup'];
}

export interface Round<T extends Shape> extends Deal<T> {
  readonly seats: readonly Seat[];
  readonly state: T['state'];
  readonly events: readonly RoundEvent<T>[];
  /** The time of the last event or alarm. */
  readonly at: Millis;
  /** When each seat's move clock last started. */
  readonly onMoveSince: Pair<Millis>;
  readonly assisted: boolean;
  readonly ending: Ending | null;
}

/** Keeps the log of two players who never finish from growing without end. */
const MOST_EVENTS = 10_000;

export const startRound = <T extends Shape>(
  game: Game<T>,
  options: T['options'],
  { first, setup }: Deal<T>,
): Round<T> => ({
  first,
  setup,
  seats: SEATS.slice(0, game.seats(options)),
  state: game.start(setup),
  events: [],
  at: 0,
  onMoveSince: [0, 0],
  assisted: false,
  ending: null,
});

export const actorsIn = <T extends Shape>(game: Game<T>, round: Round<T>): readonly Seat[] =>
  round.ending ? [] : game.actors(round.state);

function withState<T extends Shape>(game: Game<T>, round: Round<T>, { at, next }: Alarm<T>, mover?: Seat): Round<T> {
  const waiting = game.actors(round.state);
  const outcome = game.outcome(next);
  // Spelled out, since every move comes through here, and a copy of a copy of a spread is slow in V8.
  return {
    first: round.first,
    setup: round.setup,
    seats: round.seats,
    state: next,
    events: round.events,
    at,
    onMoveSince: perSeat((seat) => (seat !== mover && waiting.includes(seat) ? round.onMoveSince[seat] : at)),
    assisted: round.assisted,
    ending: outcome && { by: 'play', ...outcome },
  };
}

export const nextAlarm = <T extends Shape>(game: Game<T>, round: Round<T>): Alarm<T> | null =>
  round.ending ? null : (game.alarm?.(round.state) ?? null);

/** Runs every alarm that is due, so that a round comes out the same however late a timer fires. */
export function catchUp<T extends Shape>(game: Game<T>, round: Round<T>, at: Millis): Round<T> {
  let current = round;
  for (let alarm = nextAlarm(game, round); alarm && alarm.at <= at; alarm = nextAlarm(game, current)) {
    current = withState(game, current, alarm);
  }
  return current;
}

function forfeit<T extends Shape>(round: Round<T>, by: Ending['by'], losers: readonly Seat[]): Round<T> {
  const verdict = (seat: Seat): Verdict => {
    if (losers.length === 2) return 'draw';
    if (!losers.includes(seat)) return 'won';
    return by === 'timeout' ? 'lost' : 'quit';
  };
  return { ...round, ending: { by, verdicts: round.seats.map(verdict) } };
}

function take<T extends Shape>(game: Game<T>, round: Round<T>, event: RoundEvent<T>): Result<Round<T>> {
  if (event.type === 'time-up') return round.ending ? ok(round) : refuse('Time is not up yet.');
  if (round.ending) return refuse('The round is over.', 'round-over');
  if (event.type === 'timeout') return ok(forfeit(round, 'timeout', event.seats));
  const { seat, at } = event;
  if (!round.seats.includes(seat)) return refuse('Nobody sits in that seat.');
  if (event.type === 'resign') return ok(forfeit(round, 'resign', [seat]));
  if (event.type === 'claim') return ok(forfeit(round, 'claim', [other(seat)]));
  if (round.events.length >= MOST_EVENTS)
    return refuse(`A round has at most ${MOST_EVENTS} moves, so resign this one.`, 'too-many-moves');
  if (event.type === 'hint') return ok({ ...round, assisted: true });
  if (event.type === 'move') {
    if (!game.actors(round.state).includes(seat)) return refuse('It is not your turn.', 'not-your-turn');
    const applied = game.apply(round.state, seat, event.move, at);
    return applied.ok ? ok(withState(game, round, { at, next: applied.value }, seat)) : applied;
  }
  const next = game.undo?.(round.state, seat) ?? null;
  if (next === null) return refuse('There is no move to take back.');
  // Moving a piece back on one's own board gains nothing; taking back a turn does.
  return ok({ ...withState(game, round, { at, next }, seat), assisted: round.assisted || !game.realTime });
}

/** The one way in which a round changes, live and in a replay alike. */
export function advanceRound<T extends Shape>(game: Game<T>, round: Round<T>, event: RoundEvent<T>): Result<Round<T>> {
  if (round.ending) return refuse('The round is over.', 'round-over');
  if (event.at < round.at) return refuse('Its time runs backwards.');
  const taken = take(game, catchUp(game, round, event.at), event);
  return taken.ok ? ok({ ...taken.value, at: event.at, events: [...round.events, event] }) : taken;
}
