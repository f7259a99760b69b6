import type { GameId, Shapes } from '../games/registry.ts';
import type { Seat } from '../kernel/index.ts';
import type { Level } from './levels.ts';

/** All that a bot is told. */
export interface Turn<K extends GameId> {
  readonly view: Shapes[K]['view'];
  readonly seat: Seat;
  /** Counts on through rematches. */
  readonly round: number;
}

/** Lives as long as its match. It may think in a worker or in another process, so it answers with a promise. */
export interface Bot<K extends GameId> {
  move(turn: Turn<K>): Promise<Shapes[K]['move']>;
  /** Shows the revealed view of a round that has ended. */
  review?(turn: Turn<K>): void;
  close?(): void;
}

export type BotMaker = <K extends GameId>(game: K, level: Level, seed: string) => Bot<K>;
