import { DEFAULT_OPTIONS, missesIn } from '@crosscade/core/games/hangman';
import type { BotGame } from '../../arena/bot-game.ts';
import { viewDialect } from '../../arena/view-dialect.ts';
import { hangmanBot } from './bot.ts';

export const hangman: BotGame<'hangman'> = {
  dialect: viewDialect('hangman', hangmanBot),
  options: DEFAULT_OPTIONS,
  measure: { heading: 'Wrong guesses', name: 'Misses', of: ({ view }) => missesIn(view) },
  // A bot that set words could pick nonsense that nobody can guess.
  sitsOut: ({ guesser }, seat) => seat !== guesser,
};
