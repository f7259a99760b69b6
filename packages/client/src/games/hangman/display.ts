import type { HangmanView, Letter } from '@crosscade/core/games/hangman';
import { ALPHABETS, capital, letterAt, LIVES, missesIn } from '@crosscade/core/games/hangman';

/** `hidden` is a letter that the viewer knows and the guesser has not found: the setter's, or any at the end. */
export interface Place {
  readonly state: 'blank' | 'found' | 'given' | 'hidden';
  /** In capitals, and empty for a blank. */
  readonly text: string;
}

export interface LetterKey {
  readonly letter: Letter;
  readonly label: string;
  readonly state: 'untried' | 'right' | 'wrong';
}

/** All that a hangman screen draws of a round. */
export interface HangmanDisplay {
  /** The words of the phrase. A line may break between them. */
  readonly words: readonly (readonly Place[])[];
  /** How many stages of the drawing there are, from 0 to `LIVES`. */
  readonly misses: number;
  readonly lives: number;
  /** One for each alphabet that the word uses, and one more for any other letters tried. */
  readonly keyboards: readonly (readonly LetterKey[])[];
  /** The whole words that were wrong, in quotes. */
  readonly wrongWords: readonly string[];
  /** The wrong letters in the order of the keyboards, and then the wrong words. */
  readonly wrongGuesses: readonly string[];
  /** The whole word has been found. */
  readonly saved: boolean;
  /** The word has a letter that no keyboard here shows, which the field for the whole word takes too. */
  readonly needsOwnKeys: boolean;
}

/** `ß` would become two letters, and give the blanks the lie. */
const upper = (place: string): string => (capital(place).length === place.length ? capital(place) : place);

function placeAt({ places, answer }: HangmanView, index: number): Place {
  const [known, secret] = [places[index] ?? null, answer?.[index]];
  if (known !== null) return { state: letterAt(known) === null ? 'given' : 'found', text: upper(known) };
  return secret === undefined ? { state: 'blank', text: '' } : { state: 'hidden', text: upper(secret) };
}

function keyboardsOf({ alphabets, guesses }: HangmanView): LetterKey[][] {
  const tried = new Map(
    guesses.flatMap(({ type, text, found }) => (type === 'letter' ? [[text, found] as const] : [])),
  );
  const known = alphabets.flatMap((alphabet) => (alphabet === 'other' ? [] : [[...ALPHABETS[alphabet]]]));
  const boards = known.length > 0 ? known : [[...ALPHABETS.latin]];
  const strays = [...tried.keys()].filter((letter) => !boards.some((board) => board.includes(letter)));
  return [...boards, ...(strays.length > 0 ? [strays] : [])].map((board) =>
    board.map((letter) => {
      const found = tried.get(letter);
      return { letter, label: upper(letter), state: found === undefined ? 'untried' : found > 0 ? 'right' : 'wrong' };
    }),
  );
}

export function displayOf(view: HangmanView): HangmanDisplay {
  const words: Place[][] = view.places.length === 0 ? [] : [[]];
  for (const [index, place] of view.places.entries()) {
    if (place === ' ') words.push([]);
    else words.at(-1)?.push(placeAt(view, index));
  }
  const misses = missesIn(view);
  const keyboards = keyboardsOf(view);
  const wrongKeys = keyboards.flat().filter(({ state }) => state === 'wrong');
  const wrongWords = view.guesses
    .filter(({ type, found }) => type === 'word' && found === 0)
    .map(({ text }) => `"${text}"`);
  return {
    words,
    misses,
    lives: LIVES - misses,
    keyboards,
    wrongWords,
    wrongGuesses: [...wrongKeys.map(({ label }) => label), ...wrongWords],
    saved: view.places.length > 0 && !view.places.includes(null),
    needsOwnKeys: view.alphabets.includes('other'),
  };
}

/** The word as the guesser has it, for a line of text: "C _ T   F _ _ D". */
export const patternOf = ({ words }: HangmanDisplay): string =>
  words
    .map((word) => word.map(({ state, text }) => (state === 'blank' || state === 'hidden' ? '_' : text)).join(' '))
    .join('   ');
