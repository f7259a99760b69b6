import type { TerminalGame } from '../terminal-game.ts';
import { addWords } from './words-command.ts';

export const hangman: TerminalGame<'hangman'> = {
  // No gallows, which a player or a host may have turned off.
  emblem: [
    '#   #    ooo    ####    #### ',
    '#   #   o   o   #   #   #   #',
    '# # #      o    ####    #   #',
    '# # #     o     #  #    #   #',
    ' # #            #   #   #### ',
    '          o                  ',
    '                             ',
    '-----   -----   -----   -----',
  ],
  board: async () => (await import('./board.ts')).hangmanBoard,
  pages: { words: async (...all) => (await import('./own-words.ts')).askForWords(...all) },
  plain: async () => (await import('./plain.ts')).plainHangman,
  plainHint: 'Hangman also takes a theme, or "reverse" for the computer to guess your English word.',
  plainOpeners: [
    {
      word: 'list',
      usage: 'list FILE for your own words',
      usageWithoutFiles: 'list paste for your own words',
      run: async (...all) => (await import('./own-words.ts')).playList(...all),
    },
  ],
  flagsNote: 'alone, where --level picks easier or harder words',
  bots: { starter: 'hangman' },
  examples: [['play hangman --words spelling.csv --rounds 10', 'Practise your own words']],
  deal: async (...all) => (await import('./deal.ts')).dealWords(...all),
  commands: [addWords],
};
