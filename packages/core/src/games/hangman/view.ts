import type { Level, Seat, WordList } from '../../kernel/index.ts';
import type { Script } from './bare-letters.ts';

/** The sixth wrong guess loses. */
export const LIVES = 6;

/** More of a list than a series can use, and few enough to store with every move. */
export const MOST_OWN_WORDS = 999;

export interface HangmanOptions {
  readonly players: 1 | 2;
  /** Of two players: seat 0 sets every word, as a person does for the computer. Otherwise they take turns. */
  readonly reverse: boolean;
  /** Where a dealt word comes from: `any`, a theme's id, `own` for `list`, or `house` for the list of a lounge's host. */
  readonly theme: string;
  readonly level: Level;
  readonly list: WordList | null;
  /** Of the themes, or of the words that the players set. A list has its own. */
  readonly language?: string;
}

export const DEFAULT_OPTIONS: HangmanOptions = {
  players: 1,
  reverse: false,
  theme: 'any',
  level: 'medium',
  list: null,
};

/** A guess of one letter is a letter, and anything longer is the whole word. */
export type HangmanMove =
  | { readonly type: 'set'; readonly word: string; readonly clue: string | null; readonly language?: string }
  | { readonly type: 'guess'; readonly text: string }
  /** A wrong guess at the whole word, whose text is kept from the others. */
  | { readonly type: 'miss' };

export interface Guess {
  readonly type: 'letter' | 'word';
  readonly text: string;
  /** How many places hold it. With none, it cost a life. */
  readonly found: number;
}

export interface HangmanView {
  readonly guesser: Seat;
  /** Who types the word, or null when it was dealt. */
  readonly setter: Seat | null;
  /** The title of the theme or list that a dealt word came from. */
  readonly theme: string | null;
  readonly clue: string | null;
  /** The word as far as it is known, with null for a blank. It is empty until the word is set. */
  readonly places: readonly (string | null)[];
  /** Whose alphabet the word is played in. It is null in a round from before words had one. */
  readonly language: string | null;
  /** The scripts that the word uses, roughly. */
  readonly alphabets: readonly Script[];
  readonly guesses: readonly Guess[];
  /** Every place of the word, for its setter, and for all once the round is over. */
  readonly answer: readonly string[] | null;
}

export const missesIn = ({ guesses }: Pick<HangmanView, 'guesses'>): number =>
  guesses.filter(({ found }) => found === 0).length;
