import type { Millis } from '@crosscade/core/kernel';
import type { ChatLine } from '@crosscade/core/protocol';
import type { ContestStore, TournamentStore } from './contest-store.ts';
import type { DailyStore } from './dailies.ts';
import type { Wire } from './database.ts';
import type { Health } from './health.ts';
import type { MatchStore, SlowMatchStore } from './match-store.ts';
import type { PassStore, PlayerStore } from './player-store.ts';
import type { RatingStore } from './rating-store.ts';
import type { ResultStore } from './result-store.ts';
import type { VisitorStore } from './visitors.ts';

export interface ErasingStore {
  /**
   * Goes through some of the matches after this id. Gives those in which nothing has ended since the date, and which no
   * open contest or list of slow matches has; and the id to go on from, if there may be more.
   */
  oldMatches(
    since: Millis,
    after: string,
  ): Promise<{ readonly matches: { readonly id: string; readonly seated: boolean }[]; readonly next: string | null }>;
  /** Their logs, seats and chat. Their results stay. */
  dropMatches(ids: readonly string[]): Promise<void>;
  /** Of every match that this player has been in. */
  matchesNaming(player: string): Promise<string[]>;
  /** All that is theirs, and their name wherever it stands. Their rivals' results stay. */
  erasePlayer(player: string): Promise<void>;
}

export interface RoomStore {
  /** `room` is a match's id, or `LOBBY`. Only the last lines of each are kept. */
  addLine(room: string, line: ChatLine): Promise<void>;
  lines(room: string): Promise<ChatLine[]>;
  /** With an id, that line alone. */
  dropLines(room: string, id?: string): Promise<void>;

  /** The host's settings, by subject. Null clears a subject. */
  saveSettings(changes: Readonly<Record<string, string | null>>): Promise<void>;
  settings(): Promise<Map<string, string>>;

  /** How long the lounge has been up, over all its runs. It never goes down. */
  uptime(): Promise<Millis>;
  saveUptime(uptime: Millis): Promise<void>;
}

export const LOBBY = '';

/**
 * What a lounge must not forget. Each write is atomic, and durable by the time it resolves; it rejects when that
 * cannot be promised.
 */
export interface Store
  extends
    PlayerStore,
    PassStore,
    MatchStore,
    SlowMatchStore,
    ResultStore,
    RatingStore,
    ContestStore,
    TournamentStore,
    DailyStore,
    ErasingStore,
    RoomStore {
  readonly visitors: VisitorStore;
  readonly health: Health;
  /** The way to the other nodes, where there can be any. */
  readonly wire: Wire | null;
  close(): Promise<void>;
}
