import type { TerminalGame } from '../terminal-game.ts';

export const tictactoe: TerminalGame<'tictactoe'> = {
  emblem: [
    '         -         -         ',
    '##   ##  -  ooooo  -  ##   ##',
    ' ## ##   - oo   oo -   ## ## ',
    '  ###    - oo   oo -    ###  ',
    ' ## ##   - oo   oo -   ## ## ',
    '##   ##  -  ooooo  -  ##   ##',
    '         -         -         ',
    '-----------------------------',
  ],
  board: async (_arcade, screens, table) => (await import('./board.ts')).tictactoeBoard(screens, table),
  plain: async () => (await import('./plain.ts')).plainTicTacToe,
  bots: { starter: 'tictactoe' },
  examples: [['play tictactoe --two-players --best-of 5', 'A series for two at one keyboard']],
};
