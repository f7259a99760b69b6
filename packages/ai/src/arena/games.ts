import type { GameId } from '@crosscade/core/games';
import { must } from '@crosscade/core/kernel';
import { botGames } from '../games/registry.ts';
import type { BotGame } from './bot-game.ts';

/** The first is the usual one. */
export const BOT_GAME_IDS = Object.keys(botGames) as unknown as readonly [GameId, ...GameId[]];

export const botGame = <K extends GameId>(game: K): BotGame<K> =>
  must<BotGame<K>>(botGames[game], 'a game that takes bots');
