import type { Feat, Level, Millis, Pair, Seat } from '@crosscade/core/kernel';
import type { Terms, Verdict } from '@crosscade/core/match';
import type {
  Boards,
  ChatLine,
  EntrantStatus,
  Me,
  Offer,
  Person,
  Profile,
  RatingChange,
  SlowMatch,
} from '@crosscade/core/protocol';
import type { TournamentEvent } from '@crosscade/core/tournament';
import type { Strength } from '../ratings/glicko.ts';
import type { ContestStore, StoredTournament } from './contest-store.ts';
import type { DailyStore } from './dailies.ts';
import type { Wire } from './database.ts';
import type { Health } from './health.ts';
import type { VisitorStore } from './visitors.ts';

/** Dates are in milliseconds since 1970. */
export interface Player extends Me {
  readonly tokenHash: string;
  /** Names the password that the player has been let in under. */
  readonly admitted: string | null;
  /** Where they last came from. */
  readonly address: string | null;
  readonly seen: Millis;
  readonly removed: Millis | null;
  /** They last came as a program. */
  readonly bot?: boolean;
}

export interface PlayerStore {
  /** `instead` is whoever the name is taken from. False, with nothing changed, if anybody else has it. */
  addPlayer(player: Player, instead: string | null): Promise<boolean>;
  /** In their seat and their chat lines too. `instead` is as for `addPlayer`. */
  rename(id: string, name: string, instead: string | null): Promise<boolean>;
  changePlayer(
    id: string,
    changes: Partial<Pick<Player, 'host' | 'muted' | 'admitted' | 'address' | 'bot'>>,
  ): Promise<void>;
  changePlayers(ids: readonly string[], changes: Partial<Pick<Player, 'admitted' | 'seen'>>): Promise<void>;
  /** Hides their results, and deletes their chat lines. */
  remove(id: string, date: Millis): Promise<void>;
  /** Without an id, everybody. */
  readmit(id?: string): Promise<void>;
  /** Gives `into` all that is the player's, token included. False, with nothing changed, if the player has a seat. */
  merge(id: string, into: string): Promise<boolean>;

  player(id: string): Promise<Player | null>;
  players(ids: readonly string[]): Promise<Player[]>;
  playersWithTokens(hashes: readonly string[]): Promise<Player[]>;
  /** Whoever has this name, or one like it. */
  holderOf(name: string): Promise<Player | null>;
  hasResultOrSeat(id: string): Promise<boolean>;
  /** By part of a name. An exact match comes first, then those with a role, a mute or a removal, then the latest seen. */
  findPlayers(part: string, most: number): Promise<Player[]>;
  removals(): Promise<Pick<Player, 'id' | 'address' | 'removed'>[]>;
}

/** What a one-time link stands for: the role of host, or else a player who moves to another device. */
export interface Pass {
  readonly hash: string;
  readonly host: boolean;
  /** For a host link, the newcomer who has opened it last. */
  readonly player: string | null;
  /** Of the token that its last opener was given. */
  readonly tokenHash: string | null;
  readonly expires: Millis;
}

export interface PassStore {
  /** Voids the player's last pass or, for a host's, all the others of its kind. */
  addPass(pass: Pick<Pass, 'hash' | 'host' | 'player' | 'expires'>): Promise<void>;
  pass(hash: string): Promise<Pass | null>;
  passWithToken(tokenHash: string): Promise<Pass | null>;
  /**
   * Notes who has opened it. A host link's role goes to a newcomer at once, and the last one, who never showed their
   * token, is deleted. False if `pass` is out of date.
   */
  openPass(pass: Pass, opener: Pick<Pass, 'player' | 'tokenHash'>): Promise<boolean>;
  /** Gives this player the pass's role or token. True for exactly one caller. */
  spendPass(pass: Pick<Pass, 'hash' | 'host'>, player: string, tokenHash: string): Promise<boolean>;
}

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

  /** What the host has settled, by subject. Null clears a subject. */
  settle(changes: Readonly<Record<string, string | null>>): Promise<void>;
  settled(): Promise<Map<string, string>>;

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
