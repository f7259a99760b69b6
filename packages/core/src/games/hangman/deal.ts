import type { Level, Rng, RoundContext, Seat, WordList } from '../../kernel/index.ts';
import { pick } from '../../kernel/index.ts';
import { lettersOf } from './bare-letters.ts';
import { languageFor } from './language.ts';
import { themeLists } from './theme-lists.ts';
import type { HangmanOptions } from './view.ts';
import type { Word } from './word.ts';

export interface Setup {
  readonly players: 1 | 2;
  readonly guesser: Seat;
  /** Of the dealt word, or of one that is set with none. A setup without it is played by the first rules. */
  readonly language?: string;
  /** Null when the other player is to set the word. */
  readonly dealt: (Word & { readonly theme: string }) | null;
}

/** English letters, from the one that most words hold to the one that fewest do. */
export const COMMON_FIRST = 'esiarntolcdupgmhbyfvkwxzjq';

/** The lives that it would cost to guess by that order alone, which is roughly how people start. */
export function difficultyOf(text: string): number {
  const letters = new Set(lettersOf(text));
  const ranks = [...letters].map((letter) => (COMMON_FIRST + letter).indexOf(letter));
  return Math.max(...ranks) + 1 - letters.size;
}

/** A level takes the easiest or the hardest of a few words drawn at random, so every word can come at any level. */
const LEANING: Readonly<Record<Level, { readonly draws: number; readonly toward: 1 | -1 }>> = {
  beginner: { draws: 4, toward: -1 },
  medium: { draws: 1, toward: 1 },
  hard: { draws: 3, toward: 1 },
  expert: { draws: 8, toward: 1 },
};

type Context = Pick<RoundContext<never>, 'first' | 'house' | 'spent'> & Record<'earlier' | 'recent', readonly Setup[]>;

function stocksFor({ theme, list, language }: HangmanOptions, { house }: Context): readonly WordList[] {
  const own = theme === 'house' ? house?.list : list;
  return own ? [own] : themeLists(language, theme);
}

function without(stocks: readonly WordList[], used: ReadonlySet<string | undefined>): readonly WordList[] {
  if (used.size === 0) return stocks;
  return stocks
    .map((stock) => ({ ...stock, words: stock.words.filter(({ text }) => !used.has(text)) }))
    .filter(({ words }) => words.length > 0);
}

/**
 * Of the words that are not spent: what has not come in this series or lately; failing that, in this series; and at
 * last, anything but the last word.
 */
function unused(all: readonly WordList[], { earlier, recent, spent }: Context): readonly WordList[] {
  const unspent = without(all, new Set(spent));
  const stocks = unspent.length > 0 ? unspent : all;
  const past = [...recent, ...earlier];
  for (const setups of [past, earlier.length > 0 ? earlier : past, past.slice(-1)]) {
    const left = without(stocks, new Set(setups.map(({ dealt }) => dealt?.text)));
    if (left.length > 0) return left;
  }
  return stocks;
}

export function deal(options: HangmanOptions, context: Context, rng: Rng): Setup {
  const { players, reverse, theme, level, language: chosen = 'en' } = options;
  const guesser = players === 2 && reverse ? 1 : context.first;
  if (players === 2 && (reverse || theme !== 'house')) return { players, guesser, language: chosen, dealt: null };
  const { title, words, language = chosen } = pick(rng, unused(stocksFor(options, context), context));
  const { draws, toward } = LEANING[level];
  const word = Array.from({ length: draws }, () => pick(rng, words)).reduce((kept, next) =>
    toward * (difficultyOf(next.text) - difficultyOf(kept.text)) > 0 ? next : kept,
  );
  return {
    players,
    guesser,
    language: languageFor(word.text, language),
    dealt: { text: word.text, clue: word.clue, theme: title },
  };
}
