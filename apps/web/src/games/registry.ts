import type { GameId } from '@crosscade/core/games';
import { battleship } from './battleship/index.ts';
import { fourinarow } from './fourinarow/index.ts';
import { hangman } from './hangman/index.ts';
import { tangram } from './tangram/index.ts';
import { tictactoe } from './tictactoe/index.ts';
import type { WebGame } from './web-game.ts';

export const webGames: { readonly [K in GameId]: WebGame<K> } = { battleship, fourinarow, hangman, tangram, tictactoe };
