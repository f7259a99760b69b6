import type { Level } from '@crosscade/ai/levels';
import type { GameId, Shapes } from '@crosscade/core/games';
import type { Millis, Pair, Result, Seat } from '@crosscade/core/kernel';
import type { Command, MatchView, SeriesTerms, Transcript } from '@crosscade/core/match';
import type { Day, RatingChange } from '@crosscade/core/protocol';
import type { Run } from './local/run.ts';
import type { Watchable } from './signal.ts';

export interface Player {
  readonly name: string;
  /** Set when the computer plays this seat. */
  readonly level?: Level;
  /** Somebody's program, in a lounge. */
  readonly bot?: boolean;
  /** A friend at this device who has given no name, and so has no history. */
  readonly guest?: boolean;
}

/** How far a replay or a tutorial has come. */
export interface Playback {
  readonly kind: 'replay' | 'tutorial';
  /** Counted from 0. */
  readonly step: number;
  readonly steps: number;
  readonly playing: boolean;
  /** What a tutorial says of this step. */
  readonly caption: string | null;
  /** What a tutorial has put in the player's hand, as the game's presenter keeps it. */
  readonly hand: unknown;
}

/** Which daily puzzle a match is. */
export interface DailyTry {
  readonly day: Day;
  /** The first try is over, so this one counts for nothing. */
  readonly practice: boolean;
  readonly par?: number;
}

export interface Snapshot<K extends GameId> extends MatchView<Shapes[K]> {
  readonly terms: SeriesTerms<Shapes[K]>;
  readonly players: readonly Player[];
  /** Whose eyes this is through, or null for a spectator. On one device it follows the turn. */
  readonly seat: Seat | null;
  /** Two people share this screen, so nobody is "you". */
  readonly oneDevice: boolean;
  /** The device is changing hands. The view is a spectator's until `seat` gives the `ready` command. */
  readonly curtain: boolean;
  /** While false, requests wait and are sent when the connection is back. */
  readonly connected: boolean;
  /** What this device's clock read at round time 0. */
  readonly startedAt: Millis;
  /** The rival's last gesture in this round. */
  readonly gesture: Shapes[K]['gesture'] | null;
  /** The last hint given in this round. */
  readonly hint: Shapes[K]['hint'] | null;
  /** The whole round, for its players, once it is over. */
  readonly transcript: Transcript<Shapes[K]> | null;
  /** Set on the snapshot with which a match on this device takes over what another tab or terminal has played. */
  readonly caughtUp?: true;
  /** The id of the contest that this match belongs to. */
  readonly contest?: string;
  readonly daily?: DailyTry;
  /** How the player has been doing, at a table on this device that can go on. */
  readonly run?: Run;
  /** Set at a lounge's table whose series count towards ratings. */
  readonly rated?: boolean;
  /** What the series has done to each seat's rating, once it is over. */
  readonly ratings?: Pair<RatingChange>;
  /** Set in a replay or a tutorial, where round time stands still at `at`. */
  readonly playback: Playback | null;
}

/** All that a screen knows of a match. It cannot tell what is behind it. */
export interface Table<K extends GameId> extends Watchable<Snapshot<K>> {
  readonly game: K;
  /** The same after a reload or a resume, and for no other table. */
  readonly id: string;
  /** Seeds chance on the player's side, such as the fleet first offered. It never leaves the device. */
  readonly seed: string;
  /** By the time an accepted move resolves, the snapshot shows it. */
  play(move: Shapes[K]['move']): Promise<Result<void>>;
  /** Lossy: a gesture may never arrive. */
  gesture(gesture: Shapes[K]['gesture']): void;
  command(command: Command): Promise<Result<void>>;
  /** Holds a match on this device still for as long as its player cannot see it. */
  cover?(covered: boolean): void;
  /** Takes a replay or a tutorial to a step, and says whether it is to run on from there. */
  seek?(step: number, playing: boolean): void;
}

/** `Table<GameId>` would accept any game's move. */
export type SomeTable = { [K in GameId]: Table<K> }[GameId];

export const ONLY_WATCHING = 'A spectator can only watch.';
export const HAS_LEFT = 'You have left this match.';

export const isSlowMatch = ({ terms }: { readonly terms: { readonly days?: number } }): boolean =>
  terms.days !== undefined;

/** A spectator, or a player at a slow match, gets up without giving anything up. */
export const holdsSeat = (snapshot: Pick<Snapshot<GameId>, 'seat' | 'terms'>): boolean =>
  snapshot.seat !== null && !isSlowMatch(snapshot);
