import type { GameId, Shapes } from '@crosscade/core/games';
import type { Performance, Turn } from './bot.ts';
import { makeBot } from './games/registry.ts';
import type { Level } from './levels.ts';

export interface Question<K extends GameId = GameId> {
  readonly game: K;
  readonly level: Level;
  readonly seed: string;
  readonly turn: Turn<K>;
}

export interface Thought<K extends GameId = GameId> {
  readonly move: Shapes[K]['move'];
  readonly performance?: Performance<K>;
}

/** One move, from plain data to plain data, so that any thread can answer for any match. */
export async function think<K extends GameId>({ game, level, seed, turn }: Question<K>): Promise<Thought<K>> {
  const bot = makeBot(game, level, seed);
  const move = await bot.move(turn);
  return { move, performance: bot.perform?.(turn, move) };
}
