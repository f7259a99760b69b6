import type { Letter } from './bare-letters.ts';
import { letterAt, placesOf, sameWord } from './bare-letters.ts';
import { CLDR_ALPHABETS } from './cldr-alphabets.ts';
import { collatorFor, spelledWith } from './collation.ts';

/** `nearly` is the same letters with other accents. */
export type Likeness = 'same' | 'nearly' | 'different';

/** How one language spells. */
export interface Alphabet {
  /** Empty where there are too many to show, as in Chinese: each character is then typed, and stands for itself. */
  readonly keys: readonly Letter[];
  /** A letter with its accents, or anything else. A Korean syllable is a place for each of its letters. */
  readonly placesOf: (text: string) => string[];
  /** The guesses that reveal a place, and first the one that typing it makes. With none, it shows from the start. */
  readonly keysAt: (place: string) => readonly Letter[];
  readonly compare: (a: string, b: string) => Likeness;
  /** Whether the language's own words have this letter. */
  readonly writes: (letter: string) => boolean;
}

/** Rounds that were dealt before words had a language are played by this. */
const WITHOUT_LANGUAGE: Alphabet = {
  keys: [],
  placesOf,
  keysAt: (place) => [letterAt(place) ?? []].flat(),
  compare: (a, b) => (sameWord(a, b) ? 'same' : 'different'),
  writes: () => true,
};

const GUESSABLE = /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{M}]/u;
const ATTACHED = /[\p{M}\u200c\u200d]/u;
/** The Japanese long vowel sign tells words apart. A letter that is an apostrophe, or only stretches a word, does not. */
const SPELLS = /^(?![\u02b9-\u02ff\u0640])[\p{L}\p{M}]/u;
const NOT_LATIN = /(?![\p{sc=Latin}\p{Lm}])\p{L}/u;

const MOST_REMEMBERED = 2_000;

const firstOf = (text: string): string => [...text][0] ?? '';
const baseOf = (letter: string): string => firstOf(letter.normalize('NFD'));

function alphabetOf(language: string): Alphabet {
  const [, letters = '', others = ''] = CLDR_ALPHABETS[language] ?? [];
  const keys = [...letters];
  const [base, accent, size] = [
    collatorFor(language, 'base'),
    collatorFor(language, 'accent'),
    collatorFor(language, 'case'),
  ];
  const lower = (text: string): string => text.toLocaleLowerCase(language);
  const upper = (text: string): string => text.toLocaleUpperCase(language);
  const isWritten = (letter: string): boolean => letters.includes(letter) || others.includes(letter);

  // CLDR's thousands of Korean syllables and Chinese characters are left out of the table.
  const writes = (letter: string): boolean => isWritten(lower(letter)) || /[\p{sc=Han}\p{sc=Hangul}]/u.test(letter);

  /** What the collation takes a letter for, and also what a reader sees in it: Finnish sorts `ü` as `y`. */
  function findKeys(letter: string): Letter[] {
    if (keys.length === 0) return ATTACHED.test(letter) ? [] : [letter];
    const bare = baseOf(letter);
    // The Russian `ё` has a key, and is often written `е`.
    if (keys.includes(letter))
      return bare !== letter && keys.includes(bare) && base.compare(bare, letter) === 0 ? [letter, bare] : [letter];
    const sorted = spelledWith(keys, letter, base);
    if (sorted.some((key) => baseOf(key) === bare)) return sorted;
    const seen = [...letter.normalize('NFD'), letterAt(letter) ?? ''].filter((part) => keys.includes(part));
    return [...new Set([...seen, ...sorted])];
  }

  const known = new Map<string, readonly Letter[]>();

  function keysAt(place: string): readonly Letter[] {
    if (!GUESSABLE.test(place)) return [];
    const letter = firstOf(lower(firstOf(place)));
    if (known.size > MOST_REMEMBERED) known.clear();
    const found = known.get(letter) ?? findKeys(letter);
    known.set(letter, found);
    return found;
  }

  function split(text: string): string[] {
    const places: string[] = [];
    for (const character of text.normalize().replace(/[가-힣]/g, (syllable) => syllable.normalize('NFD'))) {
      // A Hindi vowel sign is a letter of its own, and a Thai tone mark an accent.
      const attached = ATTACHED.test(character) && keysAt(character).length === 0;
      places.push((attached ? (places.pop() ?? '') : '') + character);
    }
    return places;
  }

  /** A ligature is spelled out, since few keyboards have `œ`. `ß` is not: "Maße" and "Masse" are two words. */
  const spellingOf = (text: string): string[] =>
    split(lower(text).replace(/[\u200c\u200d]/g, ''))
      .filter((place) => SPELLS.test(place))
      .flatMap((place) => {
        const parts = NOT_LATIN.test(place) || baseOf(place) !== place ? [] : spelledWith(keys, place, base);
        return new Set(parts).size > 1 && !keys.includes(place) ? parts : place;
      });

  const standsFor = (foreign: string, letter: string): boolean => !isWritten(foreign) && keysAt(foreign)[0] === letter;

  const sameLetter = (a: string, b: string): boolean =>
    (accent.compare(a, b) === 0 && size.compare(a, b) === 0) || standsFor(a, b) || standsFor(b, a);

  /** Vowel points and stress marks may be left out, but not be wrong. */
  function spellsAs(place: string, other: string): boolean {
    const [[letter = '', ...marks], [otherLetter = '', ...otherMarks]] = [place, other];
    const mayGo = (mark: string): boolean => keys.length > 0 && (!isWritten(mark) || accent.compare(mark, '') === 0);
    return (
      sameLetter(letter, otherLetter) &&
      marks.every((mark) => otherMarks.includes(mark)) &&
      otherMarks.every((mark) => marks.includes(mark) || mayGo(mark))
    );
  }

  const onlyAccentsDiffer = (a: string, b: string): boolean =>
    base.compare(a, b) === 0 || (baseOf(a) === baseOf(b) && keysAt(a).some((key) => keysAt(b).includes(key)));

  function compare(a: string, b: string): Likeness {
    if (language === 'en' && !NOT_LATIN.test(a + b)) return WITHOUT_LANGUAGE.compare(a, b);
    // In capitals, Greek has no accents and German no `ß`.
    const capitals = [a, b].some((text) => upper(text) === text && lower(text) !== text);
    const [x = [], y = []] = [a, b].map((text) => spellingOf(capitals ? upper(text) : text));
    const all = (alike: typeof spellsAs): boolean => x.every((place, at) => alike(place, y[at] ?? ''));
    if (x.length !== y.length)
      return base.compare(x.join(''), y.join('')) === 0 && !NOT_LATIN.test(a + b) ? 'nearly' : 'different';
    if (all(spellsAs) || all((place, other) => spellsAs(other, place))) return 'same';
    return all(onlyAccentsDiffer) ? 'nearly' : 'different';
  }

  return { keys, placesOf: split, keysAt, compare, writes };
}

const alphabets = new Map<string, Alphabet>();

/** `language` is one of `LANGUAGES` or `NO_ALPHABET`, or null for a round from before words had one. */
export function alphabetFor(language: string | null): Alphabet {
  if (language === null) return WITHOUT_LANGUAGE;
  const alphabet = alphabets.get(language) ?? alphabetOf(language);
  alphabets.set(language, alphabet);
  return alphabet;
}
