import type { GameId, Shapes } from '@crosscade/core/games';
import type { Millis, Seat } from '@crosscade/core/kernel';
import type { Level } from './levels.ts';
import type { Breathe } from './thinking.ts';

/** All that a bot is told. */
export interface Turn<K extends GameId> {
  readonly view: Shapes[K]['view'];
  readonly seat: Seat;
  /** Counts on through rematches. */
  readonly round: number;
  /** Round time. */
  readonly at: Millis;
}

/** How a move in a race is acted out: how long it takes, and what the rival sees of it, by the time since it began. */
export interface Performance<K extends GameId> {
  readonly duration: Millis;
  readonly gestures: readonly { readonly after: Millis; readonly gesture: Shapes[K]['gesture'] }[];
}

/** Lives as long as its match. It may think in a worker or in another process, so it answers with a promise. */
export interface Bot<K extends GameId> {
  move(turn: Turn<K>): Promise<Shapes[K]['move']>;
  /** Without this, a move is held back for the table's usual pause. */
  perform?(turn: Turn<K>, move: Shapes[K]['move']): Performance<K>;
  /** Shows the revealed view of a round that has ended. */
  review?(turn: Turn<K> & { readonly won: boolean }): void;
  close?(): void;
}

/** `breathe` is given where the bot shares its thread with a screen. */
export type BotMaker = <K extends GameId>(game: K, level: Level, seed: string, breathe?: Breathe) => Bot<K>;

/** A hint may come with a move, which is made on the player's behalf. */
export interface Advice<K extends GameId> {
  readonly hint: Shapes[K]['hint'];
  readonly move?: Shapes[K]['move'];
}

/** `last` is the hint before, in this round. */
export type Adviser<K extends GameId> = (turn: Turn<K>, last: Shapes[K]['hint'] | null) => Promise<Advice<K> | null>;

export type Advisers = { readonly [K in GameId]?: Adviser<K> };
