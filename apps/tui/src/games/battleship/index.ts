import type { TerminalGame } from '../terminal-game.ts';
import { addProof } from './commands.ts';

export const battleship: TerminalGame<'battleship'> = {
  emblem: [
    '             -               ',
    '            ---           o  ',
    '    ---   - --- -   ---      ',
    '      -- --------- --        ',
    '  -------------------------  ',
    '   -- -- -- -- -- -- -- --   ',
    '    ---------------------    ',
    '#### ##### ####### ##### ####',
  ],
  board: async (_arcade, screens, table) => (await import('./board.ts')).battleshipBoard(screens, table),
  pages: {
    proof: async (arcade, screens) => screens.open((await import('./proof/screen.ts')).proofScreen(arcade, screens)),
  },
  plain: async () => (await import('./plain.ts')).plainBattleship,
  plainHint: 'To see two levels play, type "battleship watch", and after it the two if you like.',
  plainCommands: [
    {
      word: 'proof',
      usage: 'proof ROUNDS',
      needsFiles: true,
      run: async (...all) => (await import('./proof/plain.ts')).proveInLines(...all),
    },
  ],
  examples: [
    ['play battleship --level hard --rules quick', 'A quick battle with the computer'],
    ['play battleship --lounge 192.168.1.20 --clock 30', 'Invite a friend, with 30 seconds a move'],
  ],
  bots: { starter: 'starter', arena: async () => (await import('./bots/arena-pages.ts')).arenaPages },
  commands: [addProof],
};
