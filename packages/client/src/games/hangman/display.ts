import type { HangmanView, Letter } from '@crosscade/core/games/hangman';
import {
  alphabetFor,
  ALPHABETS,
  capital,
  languageName,
  LIVES,
  missesIn,
  NO_ALPHABET,
  runsRightToLeft,
} from '@crosscade/core/games/hangman';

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
  /** The alphabet of the word's language. Where it has none, the letters that have been tried. */
  readonly keys: readonly LetterKey[];
  /** Its name, unless that is English. */
  readonly language: string | null;
  readonly rightToLeft: boolean;
  /** The whole words that were wrong, in quotes. */
  readonly wrongWords: readonly string[];
  /** The wrong letters in the order of the keys, and then the wrong words. */
  readonly wrongGuesses: readonly string[];
  /** The whole word has been found. */
  readonly saved: boolean;
  /** The word has a letter that no keyboard here shows, which the field for the whole word takes too. */
  readonly needsOwnKeys: boolean;
}

const JAMO = Array.from({ length: 51 }, (_, index) => String.fromCharCode(0x3131 + index));

/** A letter as it is shown alone: in capitals, a vowel sign on a dotted circle, and a part of a syllable as on a keyboard. */
export function labelOf(letter: string, language: string | null): string {
  if (/^\p{M}/u.test(letter)) return `◌${letter}`;
  if (!/^[\u1100-\u11ff]$/.test(letter)) return capital(letter, language);
  const { compare } = new Intl.Collator('ko', { usage: 'search', sensitivity: 'base' });
  return JAMO.find((jamo) => compare(jamo.normalize('NFKD'), letter) === 0) ?? letter;
}

/** Whether two known places are written as one: a consonant and its vowel, or the digits of a number that would otherwise run backwards. */
function joins(before: string, next: string, rightToLeft: boolean): boolean {
  if (/^[\u1160-\u11ff]/.test(next)) return (before + next).normalize().length === 1;
  if (rightToLeft && /^[\p{N}\p{sc=Latin}]+$/u.test(before + next)) return true;
  return /^\p{L}/u.test(before) && (/^[\p{M}ำຳ]/u.test(next) || (/[्্]$/u.test(before) && /^\p{L}/u.test(next)));
}

function wordsOf({ places, answer, language }: HangmanView, rightToLeft: boolean): Place[][] {
  const { keysAt } = alphabetFor(language);
  const words: Place[][] = places.length === 0 ? [] : [[]];
  for (const [index, known] of places.entries()) {
    const [word = [], text = ''] = [words.at(-1), known ?? answer?.[index]];
    const state = known === null ? (text ? 'hidden' : 'blank') : keysAt(known).length > 0 ? 'found' : 'given';
    const last = word.at(-1);
    if (known === ' ') words.push([]);
    else if (language === null || !last || !text || !last.text || !joins(last.text, text, rightToLeft))
      word.push({ state, text });
    else
      word[word.length - 1] = {
        state: last.state === 'hidden' ? 'hidden' : state,
        text: (last.text + text).normalize(),
      };
  }
  return words.map((word) => word.map(({ state, text }) => ({ state, text: labelOf(text, language) })));
}

function alphabetIn({ language, alphabets }: HangmanView): readonly Letter[] {
  if (language !== null) return alphabetFor(language).keys;
  const letters = alphabets.flatMap((alphabet) => (alphabet === 'other' ? [] : [...ALPHABETS[alphabet]]));
  return letters.length > 0 ? letters : [...ALPHABETS.latin];
}

export function keysOf(view: HangmanView): LetterKey[] {
  const tried = new Map(
    view.guesses.flatMap(({ type, text, found }) => (type === 'letter' ? [[text, found] as const] : [])),
  );
  const alphabet = alphabetIn(view);
  return (alphabet.length > 0 ? alphabet : [...tried.keys()]).map((letter) => {
    const found = tried.get(letter);
    const state = found === undefined ? 'untried' : found > 0 ? 'right' : 'wrong';
    return { letter, label: labelOf(letter, view.language), state };
  });
}

export function displayOf(view: HangmanView): HangmanDisplay {
  const { language, places, guesses } = view;
  const [keys, misses] = [keysOf(view), missesIn(view)];
  const rightToLeft = runsRightToLeft(keys[0]?.letter ?? '');
  const wrongKeys = keys.filter(({ state }) => state === 'wrong');
  const wrongWords = guesses
    .filter(({ type, text, found }) => found === 0 && (type === 'word' || !keys.some(({ letter }) => letter === text)))
    .map(({ text }) => `"${text}"`);
  return {
    words: wordsOf(view, rightToLeft),
    misses,
    lives: LIVES - misses,
    keys,
    language: language === null || language === 'en' || language === NO_ALPHABET ? null : languageName(language),
    rightToLeft,
    wrongWords,
    wrongGuesses: [...wrongKeys.map(({ label }) => label), ...wrongWords],
    saved: places.length > 0 && !places.includes(null),
    needsOwnKeys: language === null ? view.alphabets.includes('other') : alphabetIn(view).length === 0,
  };
}

/** The word as the guesser has it, for a line of text: "C _ T   F _ _ D". */
export const patternOf = ({ words }: HangmanDisplay): string =>
  words
    .map((word) => word.map(({ state, text }) => (state === 'blank' || state === 'hidden' ? '_' : text)).join(' '))
    .join('   ');
