import type { GameId } from '@crosscade/core/games';
import { battleship } from './battleship/manifest.ts';
import { fourinarow } from './fourinarow/manifest.ts';
import { hangman } from './hangman/manifest.ts';
import type { Manifest } from './manifest.ts';
import { tangram } from './tangram/manifest.ts';
import { tictactoe } from './tictactoe/manifest.ts';

/** In the order of the menu. */
export const catalog: { readonly [K in GameId]: Manifest<K> } = { battleship, tangram, tictactoe, hangman, fourinarow };
