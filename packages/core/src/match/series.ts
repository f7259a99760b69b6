import type { Game, House, Millis, Pair, Result, Rng, Seat, Shape } from '../kernel/index.ts';
import { ok, other, perSeat, pick, refuse, SEATS, withSeat } from '../kernel/index.ts';
import type { Deal, Round, RoundEvent, Verdict } from './round.ts';
import { advanceRound, startRound } from './round.ts';
import type { SeriesTerms } from './terms.ts';

export type DealEvent<T extends Shape> = Deal<T> & { readonly type: 'deal' };

/** These seats lose the whole series for keeping it waiting. */
export interface Forfeit {
  readonly type: 'forfeit';
  readonly seats: readonly Seat[];
  readonly at: Millis;
}

export type PlayEvent<T extends Shape> = (
  RoundEvent<T> | { readonly type: 'ready' | 'leave' | 'return'; readonly seat: Seat; readonly at: Millis } | Forfeit
) & {
  /** The counter of the request that caused the event, when a seat did. */
  readonly n?: number;
  /** On a move that was made while round time still waited for the other player. */
  readonly early?: boolean;
  /** On a `leave` that a lounge's host has forced. */
  readonly removed?: boolean;
};

/** An entry in a match's log, which begins with a deal. */
export type MatchEvent<T extends Shape> = DealEvent<T> | PlayEvent<T>;

/** The same players at the same table: a series of rounds, and any rematches after it. */
export interface Match<T extends Shape> {
  readonly terms: SeriesTerms<T>;
  /** Rounds dealt so far, over all rematches. */
  readonly dealt: number;
  /** The rounds of this series before the current one. */
  readonly earlier: readonly Round<T>[];
  readonly round: Round<T>;
  /** The last setups of the series before this one. */
  readonly recent: readonly T['setup'][];
  /** Who has asked for the next round or the rematch. */
  readonly ready: Pair<boolean>;
  readonly left: Pair<boolean>;
  /** Who lost the series by not staying for it. */
  readonly forfeited: Seat | 'both' | null;
  /** Who has been made to leave. */
  readonly removed?: Seat;
  /** The highest counter accepted from each seat. */
  readonly counters: Pair<number>;
}

export interface Standing {
  /** The current round's number in the series. */
  readonly round: number;
  /** In a game for one, the second figure counts the rounds lost. */
  readonly wins: Pair<number>;
  readonly draws: number;
  readonly over: boolean;
  /** Null until the series is over, and when it is drawn. */
  readonly winner: Seat | null;
}

/** How many of these rounds the first seat ended so. */
function countOf<T extends Shape>(rounds: readonly Round<T>[], verdict: Verdict): number {
  let count = 0;
  for (const { ending } of rounds) if (ending?.verdicts[0] === verdict) count++;
  return count;
}

export function standingOf<T extends Shape>({ terms, earlier, round, forfeited }: Match<T>): Standing {
  const played = round.ending ? earlier.concat(round) : earlier;
  const won = countOf(played, 'won');
  const draws = countOf(played, 'draw');
  const lost = played.length - won - draws;
  const toPlay = terms.rounds - played.length;
  const over = forfeited !== null || toPlay === 0 || (terms.bestOf && Math.abs(won - lost) > toPlay);
  const leader = won === lost ? null : won > lost ? 0 : 1;
  const winner = forfeited === null ? leader : forfeited === 'both' ? null : other(forfeited);
  return { round: earlier.length + 1, wins: [won, lost], draws, over, winner: over ? winner : null };
}

/** Enough to go through a class's word list by one "Play again" after another. */
const MOST_RECENT = 100;

const setupsOf = <T extends Shape>({ earlier, round }: Match<T>): T['setup'][] =>
  [...earlier, round].map(({ setup }) => setup);

const recentAfter = <T extends Shape>(match: Match<T>): T['setup'][] =>
  [...match.recent, ...setupsOf(match)].slice(-MOST_RECENT);

export function firstDeal<T extends Shape>(
  game: Game<T>,
  terms: SeriesTerms<T>,
  rng: Rng,
  house?: House,
  recent: readonly T['setup'][] = [],
): DealEvent<T> {
  const alone = game.seats(terms.options) === 1;
  const first = alone ? 0 : terms.first === 'toss' ? pick(rng, SEATS) : terms.first;
  return { type: 'deal', first, setup: game.deal(terms.options, { first, earlier: [], recent, house }, rng) };
}

export function nextDeal<T extends Shape>(game: Game<T>, match: Match<T>, rng: Rng, house?: House): DealEvent<T> {
  if (standingOf(match).over) return firstDeal(game, match.terms, rng, house, recentAfter(match));
  const first = match.round.seats.length === 1 ? 0 : other(match.round.first);
  const context = { first, earlier: setupsOf(match), recent: match.recent, house };
  return { type: 'deal', first, setup: game.deal(match.terms.options, context, rng) };
}

export const openMatch = <T extends Shape>(game: Game<T>, terms: SeriesTerms<T>, deal: Deal<T>): Match<T> => ({
  terms,
  dealt: 1,
  earlier: [],
  round: startRound(game, terms.options, deal),
  recent: [],
  ready: [false, false],
  left: [false, false],
  forfeited: null,
  removed: undefined,
  counters: [0, 0],
});

export const allReady = <T extends Shape>(match: Match<T>): boolean =>
  match.round.seats.every((seat) => match.ready[seat]);

function deal<T extends Shape>(game: Game<T>, match: Match<T>, event: DealEvent<T>): Result<Match<T>> {
  if (!allReady(match)) return refuse('Not everybody is ready for the next round.');
  const past = standingOf(match).over
    ? { earlier: [], recent: recentAfter(match) }
    : { earlier: [...match.earlier, match.round], recent: match.recent };
  return ok({ ...openMatch(game, match.terms, event), ...past, dealt: match.dealt + 1, counters: match.counters });
}

/** Leaving resigns the round in play, and forfeits a series that is not over, whatever its score. */
function leave<T extends Shape>(game: Game<T>, match: Match<T>, seat: Seat, at: Millis): Result<Match<T>> {
  const round = match.round.ending ? ok(match.round) : advanceRound(game, match.round, { type: 'resign', seat, at });
  if (!round.ok) return round;
  const forfeited = standingOf(match).over ? match.forfeited : seat;
  const left = withSeat(match.left, seat, true);
  return ok({ ...match, round: round.value, forfeited, left, ready: perSeat(() => false) });
}

function forfeit<T extends Shape>(game: Game<T>, match: Match<T>, { seats, at }: Forfeit): Result<Match<T>> {
  if (standingOf(match).over) return refuse('The series is over.');
  const round = match.round.ending ? ok(match.round) : advanceRound(game, match.round, { type: 'timeout', seats, at });
  const forfeited = seats.length === 1 ? (seats[0] ?? null) : 'both';
  return round.ok ? ok({ ...match, round: round.value, forfeited, ready: perSeat(() => false) }) : round;
}

function play<T extends Shape>(game: Game<T>, match: Match<T>, event: PlayEvent<T>): Result<Match<T>> {
  switch (event.type) {
    case 'leave':
      return leave(game, event.removed ? { ...match, removed: event.seat } : match, event.seat, event.at);
    case 'forfeit':
      return forfeit(game, match, event);
    case 'return':
      if (match.round.seats.length > 1 || !match.left[0])
        return refuse('Only a player alone, who has left, can return.');
      return ok({ ...match, left: [false, false], forfeited: null, removed: undefined });
    case 'ready':
      if (!match.round.ending) return refuse('The round is still being played.');
      return ok({ ...match, ready: withSeat(match.ready, event.seat, true) });
    default: {
      // Between two rounds, a claim has only the series to take.
      if (event.type === 'claim' && match.round.ending && !standingOf(match).over) {
        return ok({ ...match, forfeited: other(event.seat), ready: perSeat(() => false) });
      }
      const round = advanceRound(game, match.round, event);
      const forfeited = event.type === 'claim' ? other(event.seat) : match.forfeited;
      return round.ok ? ok({ ...match, round: round.value, forfeited }) : round;
    }
  }
}

/** The one way in which a match changes, live and when it is read back from its log. */
export function advance<T extends Shape>(game: Game<T>, match: Match<T>, event: MatchEvent<T>): Result<Match<T>> {
  if (event.type === 'deal') return deal(game, match, event);
  if (!('seat' in event) || event.n === undefined) return play(game, match, event);
  // Spelled out, for the reason given in `withState`.
  const { terms, dealt, earlier, round, recent, ready, left, forfeited, removed } = match;
  const counters = withSeat(match.counters, event.seat, event.n);
  return play(game, { terms, dealt, earlier, round, recent, ready, left, forfeited, removed, counters }, event);
}
