// What the store keeps of matches in play, their logs and their seats.
import type { Level, Millis } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import type { EntrantStatus, Offer, Person, SlowMatch } from '@crosscade/core/protocol';
import type { TournamentEvent } from '@crosscade/core/tournament';
import type { RatedSeries, Results, SeriesResult } from './result-store.ts';

/** One with a level is the computer, which holds no seat and can be in any number of matches. */
export interface Contestant extends Person {
  readonly level?: Level;
  readonly bot?: boolean;
}

export interface MatchHeader {
  readonly id: string;
  /** The code of the offer that it came from. */
  readonly code: string;
  readonly rulesVersion: number;
  readonly terms: Terms;
  readonly players: readonly Contestant[];
  /** For the computer's chance, if it plays. */
  readonly seed?: string;
  /** In a class round, `order` has the places in its deal of the items that this match goes through. */
  readonly contest?: { readonly id: string; readonly order?: readonly number[] };
}

/** Events to go into a match's log, numbered on from `seq`. */
export interface LogAppend {
  readonly match: string;
  readonly seq: number;
  readonly events: readonly unknown[];
  /** Lounge time, and the round time that it stands for. Together they let round time carry on after a reload. */
  readonly stamp: Millis;
  readonly at: Millis;
  /** The player whose seat these events free. */
  readonly vacates?: string;
  /** The player whom these events seat again. They are not stored if that player has another seat. */
  readonly seats?: string;
  /** Set when these events change how an entrant stands. */
  readonly entrant?: { readonly contest: string; readonly player: string; readonly status: EntrantStatus };
  /** Set when these events end a round. */
  readonly results?: Results;
  /** Set when these events end a series for two. */
  readonly series?: SeriesResult;
  /** Set when these events end a series of a tournament. */
  readonly tournament?: { readonly id: string; readonly event: TournamentEvent };
  /** In a slow match, how it stands after these events. */
  readonly slow?: SlowTurn;
}

/** How a slow match stands. Its times are lounge time. */
export interface SlowTurn {
  readonly players: readonly ({ readonly id: string } & Pick<SlowMatch, 'yourMove' | 'verdict'>)[];
  /** Of the next move, or of its end. */
  readonly due: Millis;
  /** When it has to be in memory, for its deadline or for the computer's move. Null once it is over. */
  readonly wake: Millis | null;
}

export interface StoredSlowMatch extends Pick<SlowMatch, 'yourMove' | 'verdict' | 'due'> {
  readonly header: MatchHeader;
}

export interface SlowMatchStore {
  /** Those in play, and those that have ended unseen. */
  slowMatchesOf(player: string): Promise<StoredSlowMatch[]>;
  countSlowMatches(player: string): Promise<number>;
  /** Those that have to be in memory first. */
  nextToWake(most: number): Promise<{ readonly match: string; readonly wake: Millis }[]>;
  /** Takes one off a player's list, or off everybody's. */
  forgetSlowMatch(match: string, player?: string): Promise<void>;
}

/** A match to be opened. */
export interface Opening {
  readonly header: MatchHeader;
  readonly first: LogAppend;
  readonly date: Millis;
  /** For a slow match, how many a player may have. */
  readonly mostSlow?: number;
}

export interface Appended {
  /** Set when the events have ended a rated series. */
  readonly rated?: RatedSeries;
}

/** The end of a log, with the times of its last event. */
export type Tail = Pick<LogAppend, 'events' | 'stamp' | 'at'>;

export interface StoredMatch extends MatchHeader, Tail {}

export interface HeldSeat {
  readonly player: string;
  readonly match: string;
}

export interface MatchStore {
  addInvite(invite: Offer): Promise<void>;
  dropInvite(code: string): Promise<void>;
  invite(code: string): Promise<Offer | null>;
  invites(): Promise<Offer[]>;

  /**
   * Seats the players, and uses up the invite if the match comes of one. False, with nothing changed, if one of the
   * players is seated already or has too many slow matches, the invite has gone, or the player has had a match in that
   * class round.
   */
  openMatch(opening: Opening, invited: boolean): Promise<boolean>;
  /** Null, with nothing changed, if the log has reached `seq` already. */
  append(entry: LogAppend): Promise<Appended | null>;
  header(id: string): Promise<MatchHeader | null>;
  match(id: string): Promise<StoredMatch | null>;
  /** A match's events from `seq` on, or null if it has none there. */
  tail(id: string, seq: number): Promise<Tail | null>;
  /** Whether anybody still has a seat at it, or it is a slow one in play, found without reading its log. */
  isOpen(id: string): Promise<boolean>;
  /** Those of the matches whose logs have reached `seq`. */
  movedOn(heads: readonly Pick<LogAppend, 'match' | 'seq'>[]): Promise<string[]>;

  seatsOf(players: readonly string[]): Promise<HeldSeat[]>;
  /** For a seat at a match that can no longer be read. */
  vacate(seat: HeldSeat): Promise<void>;
}
