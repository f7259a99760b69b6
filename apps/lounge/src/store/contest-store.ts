// What the store keeps of class rounds and tournaments.
import type { Attempt, Schedule, Score } from '@crosscade/core/contest';
import type { Millis } from '@crosscade/core/kernel';
import type { ClassPlan, EntrantStatus, Person, TournamentInfo } from '@crosscade/core/protocol';
import type { TournamentEvent } from '@crosscade/core/tournament';
import type { Opening } from './match-store.ts';

interface Kept extends Schedule {
  readonly id: string;
  /** When it was made, and when it ended. */
  readonly date: Millis;
  readonly endDate: Millis | null;
  /** Counts its changes. */
  readonly version: number;
}

export type StoredClassRound = Kept & Omit<ClassPlan, 'seconds'>;

export interface StoredTournament
  extends Kept, Pick<TournamentInfo, 'kind' | 'title' | 'terms' | 'organiser' | 'meetings' | 'closingDays' | 'closes'> {
  /** How often the organiser has asked for its end. The second time stops the matches in play. */
  readonly endsAsked: number;
  readonly closed: boolean;
}

export type Contest = StoredClassRound | StoredTournament;

export interface StoredEntrant extends Person {
  readonly status: EntrantStatus;
  readonly match: string | null;
}

export interface StoredAttempt extends Attempt {
  readonly match: string;
  readonly round: number;
  readonly item: number;
}

export interface ContestStore {
  addContest(contest: Contest, deal: readonly unknown[]): Promise<void>;
  /** False, with nothing changed, unless the stored one is the version before. */
  changeContest(contest: Contest): Promise<boolean>;
  /** With a class round's matches and results. A tournament's matches stay, as any others do. */
  deleteContest(id: string): Promise<void>;
  contest(id: string): Promise<Contest | null>;
  dealOf(id: string): Promise<unknown[]>;
  openContests(): Promise<Contest[]>;
  /** The latest first. */
  contests(most: number, before?: Millis, only?: 'classes' | 'tournaments'): Promise<Contest[]>;

  /** As waiting for a seat. Those who have entered already stay as they are. */
  addEntrants(contest: string, players: readonly Person[]): Promise<void>;
  /** Only one who is still waiting. */
  dropEntrant(contest: string, player: string): Promise<void>;
  /** Without those who are removed from the lounge. With a player, that one alone. */
  entrants(contest: string, player?: string): Promise<StoredEntrant[]>;
  hasEntrant(contest: string, status: EntrantStatus): Promise<boolean>;
  /** How many entrants of a class round have done better than this. */
  countAhead(contest: string, score: Score): Promise<number>;
  /** With a match, those of that one alone. */
  attempts(contest: string, match?: string): Promise<StoredAttempt[]>;
}

/** An event for a tournament's log. A pairing comes with its match. */
export interface TournamentStep {
  readonly event: TournamentEvent;
  readonly opening?: Opening;
}

export interface TournamentStore {
  /** From this place in the log on, and the place after them. */
  tournamentLog(id: string, from: number): Promise<{ readonly events: TournamentEvent[]; readonly next: number }>;
  /**
   * Takes the steps, which were decided on the log before `known`. One is left out if an event since then bears on it,
   * if one of its players cannot be seated, or if it is a pairing and the tournament has changed. Says which were taken.
   */
  extendTournament(
    tournament: Pick<StoredTournament, 'id' | 'version'>,
    known: number,
    steps: readonly TournamentStep[],
  ): Promise<boolean[]>;
}
