// What the store can tell of a player's ratings and finished series.
import type { Millis } from '@crosscade/core/kernel';
import type { Profile } from '@crosscade/core/protocol';
import type { Strength } from '../ratings/glicko.ts';
import type { Contestant, MatchHeader } from './match-store.ts';
import type { RatedSeries, SeriesResult } from './result-store.ts';

export interface StoredSeries extends Pick<SeriesResult, 'rounds' | 'date'> {
  readonly header: MatchHeader;
  /** As they are called now. */
  readonly players: readonly Contestant[];
  /** The end of the log as it was then. */
  readonly events: readonly unknown[];
}

export interface RatingStore {
  /** For each of the players in turn, as it stands on that date. One without a rating has a newcomer's. */
  ratingsOf(game: string, players: readonly string[], date: Millis): Promise<Strength[]>;
  /** The match's last series, if that was rated. */
  lastRated(match: string): Promise<RatedSeries | null>;
  /** Null for a player who is unknown or removed. Removed rivals are left out. */
  profile(player: string, asker: string, date: Millis): Promise<Profile | null>;
  /** With at most so many events. Null if one of its players is removed. */
  series(match: string, round: number, mostEvents: number): Promise<StoredSeries | null>;
}
