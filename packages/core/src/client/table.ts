import type { GameId, Shapes } from '../games/registry.ts';
import type { Millis, Result, Seat } from '../kernel/index.ts';
import type { Command, MatchView, SeriesTerms } from '../match/index.ts';
import type { Level } from './levels.ts';
import type { Watchable } from './signal.ts';

export interface Player {
  readonly name: string;
  /** Set when the computer plays this seat. */
  readonly level?: Level;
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
}

/** All that a screen knows of a match. It cannot tell what is behind it. */
export interface Table<K extends GameId> extends Watchable<Snapshot<K>> {
  readonly game: K;
  /** Seeds chance on the player's side, such as the fleet first offered. It never leaves the device. */
  readonly seed: string;
  /** By the time an accepted move resolves, the snapshot shows it. */
  play(move: Shapes[K]['move']): Promise<Result<void>>;
  /** Lossy: a gesture may never arrive. */
  gesture(gesture: Shapes[K]['gesture']): void;
  command(command: Command): Promise<Result<void>>;
}

/** `Table<GameId>` would accept any game's move. */
export type SomeTable = { [K in GameId]: Table<K> }[GameId];
