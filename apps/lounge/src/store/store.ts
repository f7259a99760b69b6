import type { Millis } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import type { Boards, ChatLine, Me, Offer, Person } from '@crosscade/core/protocol';
import type { Wire } from './database.ts';
import type { Health } from './health.ts';

export interface Player extends Me {
  readonly tokenHash: string;
  /** Names the password that the player has been let in under. */
  readonly admitted: string | null;
}

/** What a one-time link stands for: a player who moves to another device, or with none the role of host. */
export interface Pass {
  readonly hash: string;
  readonly player: string | null;
  /** In milliseconds since 1970. */
  readonly expires: Millis;
}

export interface PlayerStore {
  addPlayer(player: Player): Promise<void>;
  player(id: string): Promise<Player | null>;
  players(ids: readonly string[]): Promise<Player[]>;
  changePlayer(id: string, changes: Partial<Pick<Player, 'tokenHash' | 'host' | 'muted'>>): Promise<void>;
  admit(players: readonly string[], under: string): Promise<void>;
  /** In their seat, their chat lines and the leaderboards too. False, with nothing changed, if the name is seated. */
  rename(player: Person, name: string): Promise<boolean>;
  /** Takes a player's chat lines and results out of everybody's sight. */
  strikeOut(player: Person): Promise<void>;

  /** Replaces the player's last pass, and clears away those that have expired by `now`. */
  addPass(pass: Pass, now: Millis): Promise<void>;
  pass(hash: string): Promise<Pass | null>;
  /** True for exactly one caller. */
  usePass(hash: string): Promise<boolean>;
}

export interface MatchHeader {
  readonly id: string;
  /** The code of the offer that it came from. */
  readonly code: string;
  readonly rulesVersion: number;
  readonly terms: Terms;
  readonly players: readonly Person[];
}

/** What a round adds to the leaderboards. */
export interface Results {
  readonly game: string;
  /** One for each of two players, or none. */
  readonly verdicts: readonly { readonly name: string; readonly verdict: 'won' | 'lost' | 'draw' }[];
  readonly times: readonly { readonly name: string; readonly title: string; readonly time: Millis }[];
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
  /** Set when these events end a round. */
  readonly results?: Results;
}

/** The end of a log, with the times of its last event. */
export type Tail = Pick<Entry, 'events' | 'stamp' | 'at'>;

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
   * names is seated already or the invite has gone.
   */
  openMatch(header: MatchHeader, first: Entry, invited: boolean): Promise<boolean>;
  /** False, with nothing changed, if the log has reached `seq` already. */
  append(entry: Entry): Promise<boolean>;
  match(id: string): Promise<StoredMatch | null>;
  /** A match's events from `seq` on, or null if it has none there. */
  tail(id: string, seq: number): Promise<Tail | null>;
  /** Whether anybody still has a seat at it, found without reading its log. */
  isOpen(id: string): Promise<boolean>;
  /** Those of the matches whose logs have reached `seq`. */
  movedOn(heads: readonly Pick<Entry, 'match' | 'seq'>[]): Promise<string[]>;

  /** The seat of whoever sits under this name, in any letter case. */
  seatNamed(name: string): Promise<HeldSeat | null>;
  seatsOf(players: readonly string[]): Promise<HeldSeat[]>;
  /** For a seat at a match that can no longer be read. */
  vacate(seat: HeldSeat): Promise<void>;
}

export interface RoomStore {
  /** `room` is a match's id, or `LOBBY`. Only the last lines of each are kept. */
  addLine(room: string, line: ChatLine): Promise<void>;
  lines(room: string): Promise<ChatLine[]>;
  dropLines(room: string): Promise<void>;

  /** What the host has settled, by subject. Null clears a subject. */
  settle(changes: Readonly<Record<string, string | null>>): Promise<void>;
  settled(): Promise<Map<string, string>>;

  boards(): Promise<Boards>;

  /** How long the lounge has been up, over all its runs. It never goes down. */
  uptime(): Promise<Millis>;
  saveUptime(uptime: Millis): Promise<void>;
}

export const LOBBY = '';

/**
 * What a lounge must not forget. Each write is atomic, and durable by the time it resolves; it rejects when that
 * cannot be promised.
 */
export interface Store extends PlayerStore, MatchStore, RoomStore {
  readonly health: Health;
  /** The way to the other nodes, where there can be any. */
  readonly wire: Wire | null;
  close(): Promise<void>;
}
