import type { GameId, Shapes } from '../../games/registry.ts';
import type { SeriesTerms } from '../../match/index.ts';
import { listing as battleship } from '../games/battleship/listing.ts';
import { listing as hangman } from '../games/hangman/listing.ts';
import { describeRace, listing as tangram } from '../games/tangram/listing.ts';
import { listing as tictactoe } from '../games/tictactoe/listing.ts';
import { roundLabel } from '../play/wording.ts';
import type { Snapshot } from '../table.ts';
import type { Listing } from './listing.ts';

export const MENU_QUESTION = 'Now what would you like to do?';

export const TAGLINE = 'One arcade, for the terminal and the browser';

export const catalog: { readonly [K in GameId]: Listing<K> } = { battleship, hangman, tangram, tictactoe };

/** In the order of the menu. */
export const GAME_IDS: readonly GameId[] = ['battleship', 'tangram', 'tictactoe', 'hangman'];

export const seriesName = ({ rounds, bestOf }: { readonly rounds: number; readonly bestOf: boolean }): string =>
  rounds === 1 ? 'One round' : bestOf ? `Best of ${rounds}` : `${rounds} rounds`;

const describeClock = (clock: number | null): string[] => (clock === null ? [] : [`${clock} s a move`]);

/** The rules in force, as short phrases for a challenge or the edge of a board. */
export function describeTerms<K extends GameId>(game: K, terms: SeriesTerms<Shapes[K]>): string[] {
  return [...catalog[game].describe(terms.options), seriesName(terms), ...describeClock(terms.clock)];
}

type InPlay<K extends GameId> = (options: Shapes[K]['options'], round: string | null) => string[];

const IN_PLAY: { readonly [K in GameId]?: InPlay<K> } = { tangram: describeRace };

/** The same during a match, where the round that it has reached takes the place of the series. */
export function rulesInPlay<K extends GameId>(game: K, snapshot: Snapshot<K>): string[] {
  const { terms } = snapshot;
  const round = roundLabel(snapshot);
  const own: InPlay<K> | undefined = IN_PLAY[game];
  const rules = own?.(terms.options, round) ?? [...catalog[game].describe(terms.options), round ?? seriesName(terms)];
  return [...rules, ...describeClock(terms.clock)];
}
