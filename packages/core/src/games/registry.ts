import type { Game } from '../kernel/index.ts';
import type { Battleship } from './battleship/rules.ts';
import { battleship } from './battleship/rules.ts';
import type { FourInARow } from './fourinarow/rules.ts';
import { fourinarow } from './fourinarow/rules.ts';
import type { Hangman } from './hangman/rules.ts';
import { hangman } from './hangman/rules.ts';
import type { Tangram } from './tangram/rules.ts';
import { tangram } from './tangram/rules.ts';
import type { TicTacToe } from './tictactoe/rules.ts';
import { tictactoe } from './tictactoe/rules.ts';

export { languageSchema as houseLanguageSchema, wordsSchema as houseWordsSchema } from './hangman/schemas.ts';

export interface Shapes {
  readonly battleship: Battleship;
  readonly fourinarow: FourInARow;
  readonly hangman: Hangman;
  readonly tangram: Tangram;
  readonly tictactoe: TicTacToe;
}

export type GameId = keyof Shapes;

export const games: { readonly [K in GameId]: Game<Shapes[K]> } = {
  battleship,
  fourinarow,
  hangman,
  tangram,
  tictactoe,
};
