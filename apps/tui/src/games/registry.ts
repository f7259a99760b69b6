import type { GameId } from '@crosscade/core/games';
import { battleship } from './battleship/index.ts';
import { fourinarow } from './fourinarow/index.ts';
import { hangman } from './hangman/index.ts';
import { tangram } from './tangram/index.ts';
import type { TerminalGame } from './terminal-game.ts';
import { tictactoe } from './tictactoe/index.ts';

export const terminalGames: { readonly [K in GameId]: TerminalGame<K> } = {
  battleship,
  fourinarow,
  hangman,
  tangram,
  tictactoe,
};
