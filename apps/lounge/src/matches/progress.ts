import type { Millis, Result, Shape } from '@crosscade/core/kernel';
import { ok, parse, refuse } from '@crosscade/core/kernel';
import type { Match } from '@crosscade/core/match';
import { restoreMatch, termsSchema } from '@crosscade/core/match';
import type { StoredMatch } from '../store/match-store.ts';
import type { RatedSeries } from '../store/result-store.ts';
import { gameOf } from './terms.ts';

/** How far a match has come. */
export interface Progress {
  readonly match: Match<Shape>;
  /** The number of the next event. */
  readonly seq: number;
  /** The lounge time of the last event. */
  readonly stamp: Millis;
  /** The round time now. */
  readonly elapsed: Millis;
  readonly rated?: RatedSeries | null;
}

export function progressOf(stored: StoredMatch | null, now: Millis): Result<Progress> {
  if (!stored) return refuse('Its log is missing.');
  const terms = parse(termsSchema, stored.terms, 'header');
  if (!terms.ok) return terms;
  const game = gameOf(terms.value);
  const match = restoreMatch(game, stored);
  if (!match.ok) return match;
  // After a crash, lounge time carries on from its last saved reading, which can be a little before the last event.
  const stamp = Math.min(now, stored.stamp);
  return ok({ match: match.value, seq: stored.events.length, stamp, elapsed: stored.at + now - stamp });
}
