import type { HangmanView } from '@crosscade/core/games/hangman';
import { ALPHABETS, letterAt } from '@crosscade/core/games/hangman';

/** A letter from a to z, as 0 to 25. */
export type Code = number;

export const LETTERS = 26;
export const BLANK = -1;

export const CODES: readonly Code[] = Array.from({ length: LETTERS }, (_, code) => code);

export const codeAt = (word: string, place: number): Code => word.charCodeAt(place) - 97;

/** What is known of one word of the secret. */
export interface Pattern {
  /** A code or `BLANK` for each place. */
  readonly places: readonly number[];
  /** The letters not yet guessed, which are all that a blank can hold. */
  readonly open: readonly Code[];
}

/** A space, a hyphen or a digit ends a word. Words with no blank left are of no more interest. */
export function patternsIn({ places, guesses }: Pick<HangmanView, 'places' | 'guesses'>): Pattern[] {
  const open = CODES.filter((code) => !guesses.some(({ text }) => text === ALPHABETS.latin[code]));
  const spelled = places.map((place) => (place === null ? '_' : (letterAt(place) ?? ' '))).join('');
  return spelled
    .split(/[^a-z_]/)
    .filter((word) => word.includes('_'))
    .map((word) => ({ places: [...word].map((letter) => (letter === '_' ? BLANK : codeAt(letter, 0))), open }));
}
