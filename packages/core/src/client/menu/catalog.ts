import type { GameId, Shapes } from '../../games/registry.ts';
import type { SeriesTerms } from '../../match/index.ts';
import { listing as battleship } from '../games/battleship/listing.ts';
import { listing as hangman } from '../games/hangman/listing.ts';
import { listing as tangram } from '../games/tangram/listing.ts';
import { listing as tictactoe } from '../games/tictactoe/listing.ts';
import type { Listing } from './listing.ts';

export const MENU_QUESTION = 'Now what would you like to do?';

export const TAGLINE = 'One arcade, for the terminal and the browser';

export const catalog: { readonly [K in GameId]: Listing<K> } = { battleship, hangman, tangram, tictactoe };

/** In the order of the menu. */
export const GAME_IDS: readonly GameId[] = ['battleship', 'tangram', 'tictactoe', 'hangman'];

export const seriesName = ({ rounds, bestOf }: { readonly rounds: number; readonly bestOf: boolean }): string =>
  rounds === 1 ? 'One round' : bestOf ? `Best of ${rounds}` : `${rounds} rounds`;

/** The rules in force, as short phrases for a challenge or the edge of a board. */
export function describeTerms<K extends GameId>(game: K, terms: SeriesTerms<Shapes[K]>): string[] {
  const clock = terms.clock === null ? [] : [`${terms.clock} s a move`];
  return [...catalog[game].describe(terms.options), seriesName(terms), ...clock];
}
