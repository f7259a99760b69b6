import type { BotGame } from '../../arena/bot-game.ts';
import { viewDialect } from '../../arena/view-dialect.ts';
import { tictactoeBot } from './bot.ts';

export const tictactoe: BotGame<'tictactoe'> = { dialect: viewDialect('tictactoe', tictactoeBot), options: {} };
