import type { TerminalGame } from '../terminal-game.ts';

export const fourinarow: TerminalGame<'fourinarow'> = {
  emblem: [
    '                    oo       ',
    '                   oooo      ',
    '                   oooo      ',
    '-  ##   oo   oo     oo   ## -',
    '- #  # oooo oooo        #  #-',
    '- #  # oooo oooo        #  #-',
    '-  ##   oo   oo          ## -',
    '-----------------------------',
  ],
  board: async (_arcade, screens, table) => (await import('./board.ts')).fourinarowBoard(screens, table),
  plain: async () => (await import('./plain.ts')).plainFourInARow,
  bots: { starter: 'fourinarow' },
  examples: [['play fourinarow --level expert --first me', 'Whoever starts can win, in theory']],
};
