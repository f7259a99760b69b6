import type { GameId } from '@crosscade/core/games';
import type { BotGame } from '../arena/bot-game.ts';
import type { Advisers, Bot, BotMaker } from '../bot.ts';
import type { Level } from '../levels.ts';
import type { Breathe } from '../thinking.ts';
import { battleshipBot } from './battleship/bot.ts';
import { battleship } from './battleship/bot-game.ts';
import { fourinarowBot } from './fourinarow/bot.ts';
import { fourinarow } from './fourinarow/bot-game.ts';
import { hangmanBot } from './hangman/bot.ts';
import { hangman } from './hangman/bot-game.ts';
import { tangramAdviser } from './tangram/adviser.ts';
import { tangramBot } from './tangram/bot.ts';
import { tictactoeBot } from './tictactoe/bot.ts';
import { tictactoe } from './tictactoe/bot-game.ts';

const makers: { readonly [K in GameId]: (level: Level, seed: string, breathe?: Breathe) => Bot<K> } = {
  battleship: battleshipBot,
  fourinarow: fourinarowBot,
  hangman: hangmanBot,
  tangram: tangramBot,
  tictactoe: tictactoeBot,
};

/** A bot's chance comes from its seed and its turn alone, so a match that is resumed goes as it would have. */
export const makeBot: BotMaker = (game, level, seed, breathe) => makers[game](level, seed, breathe);

export const advisers: Advisers = { tangram: tangramAdviser };

/** The games that programs can play. The first is the usual one. */
export const botGames: { readonly [K in GameId]?: BotGame<K> } = { battleship, fourinarow, tictactoe, hangman };
