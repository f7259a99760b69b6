import type { Clock, Result, Shape } from '@crosscade/core/kernel';
import type { Director, Match } from '@crosscade/core/match';
import type { MatchHeader } from '../store/match-store.ts';

/** All that a contest knows of one of its matches. */
export interface ContestMatch {
  readonly header: MatchHeader;
  readonly state: Match<Shape>;
  dismiss(player: string): Promise<Result<void>>;
}

/** All that a match knows of the contest that it belongs to. */
export interface MatchContest {
  /** The time by which its matches are played. */
  readonly time: Clock;
  /** Whether its matches stay in memory, with nobody at them on this node. */
  readonly watched: boolean;
  directorOf(header: MatchHeader): Director<Shape>;
  /** Told when one of its matches has come into memory, has ended, or has been left. */
  matchChanged(match: ContestMatch): void;
}

export interface MatchContests {
  listInUse(): boolean;
  /** Null for one that has been deleted. */
  load(id: string): Promise<MatchContest | null>;
}
