// Glicko-2, with each series as one rating period. The sums are the library's.
import type { Millis } from '@crosscade/core/kernel';
import { SETTLED_DEVIATION } from '@crosscade/core/protocol';
import glicko2 from 'glicko2-lite';

export interface Strength {
  readonly rating: number;
  readonly deviation: number;
}

export interface Rating extends Strength {
  readonly volatility: number;
  /** Of the last rated series, in milliseconds since 1970. */
  readonly date: Millis;
}

/** `score` is 1 for a win, 0.5 for a draw and 0 for a loss. */
export interface Encounter extends Strength {
  readonly score: number;
}

export const NEWCOMER: Rating = { rating: 1500, deviation: 350, volatility: 0.06, date: 0 };

const TAU = 0.5;
/** Rating points in one unit of Glicko-2's own scale, which volatility is given in. */
const SCALE = 173.7178;
/** Each whole day away counts as a period without a game. */
const IDLE_PERIOD: Millis = 86_400_000;

const idleVariance = ({ volatility }: Rating): number => (volatility * SCALE) ** 2;

/** As it stands on that date: the longer the absence, the less sure. */
export function strengthAt(last: Rating, date: Millis): Strength {
  const periods = Math.max(0, Math.floor((date - last.date) / IDLE_PERIOD));
  const deviation = Math.sqrt(last.deviation ** 2 + periods * idleVariance(last));
  return { rating: last.rating, deviation: Math.min(deviation, NEWCOMER.deviation) };
}

/** The date from which absence makes it provisional, or 0 if it is so already. With this, a query can rank. */
export function settledUntil(last: Rating): Millis {
  const slack = SETTLED_DEVIATION ** 2 - last.deviation ** 2;
  return slack < 0 ? 0 : last.date + (Math.floor(slack / idleVariance(last)) + 1) * IDLE_PERIOD;
}

export function afterPeriod(last: Rating, encounters: readonly Encounter[], date: Millis): Rating {
  const { rating, deviation } = strengthAt(last, date);
  const met = encounters.map((rival): glicko2.Opponent => [rival.rating, rival.deviation, rival.score]);
  const next = glicko2(rating, deviation, last.volatility, met, { tau: TAU });
  return { rating: next.rating, deviation: Math.min(next.rd, NEWCOMER.deviation), volatility: next.vol, date };
}

/** Whether two make a fair match, as far as is known of them. A newcomer is near to nearly everybody. */
export const areNear = (one: Strength, another: Strength): boolean =>
  Math.abs(one.rating - another.rating) <= 100 + one.deviation + another.deviation;
