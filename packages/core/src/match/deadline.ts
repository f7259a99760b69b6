import type { Game, Millis, Shape } from '../kernel/index.ts';
import type { Round, RoundEvent } from './round.ts';
import { actorsIn, catchUp, nextAlarm } from './round.ts';
import type { Forfeit, Match } from './series.ts';
import { standingOf } from './series.ts';

type Timeout<T extends Shape> = RoundEvent<T> & { type: 'timeout' };

/** The timeout that will happen unless somebody moves. `clock` is the seconds allowed for a move. */
export function comingTimeout<T extends Shape>(
  game: Game<T>,
  round: Round<T>,
  clock: number | null,
): Timeout<T> | null {
  const actors = clock === null ? [] : actorsIn(game, round);
  if (clock === null || actors.length === 0) return null;
  const since = Math.min(...actors.map((seat) => round.onMoveSince[seat]));
  const seats = actors.filter((seat) => round.onMoveSince[seat] === since);
  return { type: 'timeout', seats, at: since + clock * 1000 };
}

export const DAY: Millis = 86_400_000;

/**
 * The forfeit that will end the series unless somebody moves, or goes on to the next round. `patience` is how long the
 * others wait where no move clock runs; a slow match has its own.
 */
export function comingForfeit<T extends Shape>(game: Game<T>, match: Match<T>, patience?: Millis): Forfeit | null {
  const { terms, round, ready } = match;
  const wait = terms.days === undefined ? patience : terms.days * DAY;
  if (wait === undefined) return null;
  if (round.ending) {
    const seats = round.seats.filter((seat) => !ready[seat]);
    return standingOf(match).over ? null : { type: 'forfeit', seats, at: round.at + wait };
  }
  const timeout = terms.clock === null ? comingTimeout(game, round, wait / 1000) : null;
  return timeout && { ...timeout, type: 'forfeit', at: Math.max(timeout.at, round.at) };
}

/** When time alone next changes the round. */
export function nextChange<T extends Shape>(game: Game<T>, round: Round<T>, clock: number | null): Millis {
  return Math.min(nextAlarm(game, round)?.at ?? Infinity, comingTimeout(game, round, clock)?.at ?? Infinity);
}

/** The event with which time alone has ended the round by now, if it has. */
export function endingDue<T extends Shape>(
  game: Game<T>,
  round: Round<T>,
  clock: number | null,
  now: Millis,
): RoundEvent<T> | null {
  let current = round;
  for (let at = nextChange(game, round, clock); at <= now; at = nextChange(game, current, clock)) {
    current = catchUp(game, current, at);
    if (current.ending) return { type: 'time-up', at };
    const timeout = comingTimeout(game, current, clock);
    if (timeout && timeout.at <= at) return timeout;
  }
  return null;
}
