// What the store keeps of finished rounds and series.
import type { Feat, Millis, Pair, Seat } from '@crosscade/core/kernel';
import type { Verdict } from '@crosscade/core/match';
import type { Boards, RatingChange } from '@crosscade/core/protocol';

/** How one round ended. */
export interface Results {
  readonly game: string;
  readonly round: number;
  readonly date: Millis;
  /** Whether the verdicts count on the leaderboards. */
  readonly counted: boolean;
  readonly seats: readonly { readonly player: string; readonly verdict: Verdict; readonly score: number | null }[];
  readonly times: readonly Feat[];
  readonly contest?: { readonly id: string; readonly item: number; readonly mistakes: number; readonly ms: Millis };
}

export interface ResultStore {
  /** From the rounds since that date, without the players who are removed. Without `ratedAt`, they are by wins alone. */
  boards(since: Millis | null, ratedAt?: Millis): Promise<Boards>;
  /** Takes a time off the leaderboards. False if there is no such time. */
  strike(time: Omit<Boards['times'][number], 'name'>): Promise<boolean>;
}

/** How a series for two ended. */
export interface SeriesResult {
  readonly game: string;
  /** The number of its last round in the match, and how many it had. */
  readonly round: number;
  readonly rounds: number;
  readonly date: Millis;
  readonly rated: boolean;
  readonly players: Pair<string>;
  readonly wins: Pair<number>;
  readonly winner: Seat | null;
}

/** What the series that ended with this round did to the rating of each seat. */
export interface RatedSeries {
  readonly round: number;
  readonly changes: Pair<RatingChange>;
}
