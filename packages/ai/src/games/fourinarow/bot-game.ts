import type { BotGame } from '../../arena/bot-game.ts';
import { viewDialect } from '../../arena/view-dialect.ts';
import { fourinarowBot } from './bot.ts';

export const fourinarow: BotGame<'fourinarow'> = { dialect: viewDialect('fourinarow', fourinarowBot), options: {} };
