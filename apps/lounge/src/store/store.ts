import type { Millis, Seat } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import type { Offer, Person } from '@crosscade/core/protocol';

export interface MatchHeader {
  readonly id: string;
  /** The code of the offer that it came from. */
  readonly code: string;
  readonly rulesVersion: number;
  readonly terms: Terms;
  readonly players: readonly Person[];
}

/** Events to go into a match's log, numbered on from `seq`. */
export interface Entry {
  readonly match: string;
  readonly seq: number;
  readonly events: readonly unknown[];
  /** Lounge time, and the round time that it stands for. Together they let round time carry on after a reload. */
  readonly stamp: Millis;
  readonly at: Millis;
  /** The player whose seat these events free. */
  readonly vacates?: string;
}

export interface StoredMatch extends MatchHeader, Pick<Entry, 'stamp' | 'at'> {
  readonly events: readonly unknown[];
}

export interface HeldSeat {
  readonly player: string;
  readonly match: string;
  readonly seat: Seat;
}

/**
 * What a lounge must not forget. Each write is atomic, and durable by the time it resolves; it rejects when that
 * cannot be promised. Everything is asynchronous so that a database server can stand behind it too.
 */
export interface Store {
  addPlayer(player: Person, tokenHash: string): Promise<void>;
  playerWithToken(tokenHash: string): Promise<Person | null>;
  /** The seat of whoever sits under this name, in any letter case. */
  seatNamed(name: string): Promise<HeldSeat | null>;

  addInvite(invite: Offer): Promise<void>;
  dropInvite(code: string): Promise<void>;
  invites(): Promise<Offer[]>;

  /** Seats the players and uses up the invite. False, with nothing changed, if one of the names is seated already. */
  openMatch(header: MatchHeader, first: Entry): Promise<boolean>;
  /** False, with nothing changed, if the log has reached `seq` already. */
  append(entry: Entry): Promise<boolean>;
  match(id: string): Promise<StoredMatch | null>;
  /** For a seat at a match that can no longer be read. */
  vacate(player: string): Promise<void>;

  /** How long the lounge has been up, over all its runs. */
  uptime(): Promise<Millis>;
  saveUptime(uptime: Millis): Promise<void>;

  /** False from a failed write until the next one that works. */
  readonly healthy: boolean;
  close(): Promise<void>;
}
