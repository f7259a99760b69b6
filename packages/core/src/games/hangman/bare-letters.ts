// Letters with no regard to language. English still compares whole words so, the computer guesses so, and a round
// that was dealt with no language is played so. A change here would change how stored rounds replay.

/** A guess stands for every form of its letter: `e` for `E`, `é` and `È`. This is that letter, small and bare. */
export type Letter = string;

export const ALPHABETS = {
  latin: 'abcdefghijklmnopqrstuvwxyz',
  greek: 'αβγδεζηθικλμνξοπρστυφχψω',
  cyrillic: 'абвгдеєжзиіјклљмнњопрстћђуфхцчџшщъыьэюяґѕ',
} as const;

/** `other` is any letter that none of the three has, which a player types on a keyboard of their own. */
export type Script = keyof typeof ALPHABETS | 'other';

/** Letters that Unicode does not take apart, as people spell them without the key. The first is the one to guess. */
const SPELLED: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ŧ: 't',
  ŋ: 'n',
  ı: 'i',
  ς: 'σ',
};

/** Modifier letters, such as the apostrophe of "Hawaiʻi", are on no keyboard and so are not hidden. */
const HIDDEN = /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u;

/** What each blank or shown place of a word holds: one character, with its accents. */
export const placesOf = (text: string): string[] => text.normalize('NFKC').match(/\P{M}\p{M}*/gu) ?? [];

function spelling(place: string): string {
  const [bare = ''] = place.toLowerCase().normalize('NFD');
  return SPELLED[bare] ?? bare;
}

/** The guess that reveals a place, or null for one that shows from the start. */
export function letterAt(place: string): Letter | null {
  const [letter] = HIDDEN.test(place) ? spelling(place) : [];
  return letter ?? null;
}

export const lettersOf = (text: string): Letter[] => placesOf(text).flatMap((place) => letterAt(place) ?? []);

const spelledOut = (text: string): string =>
  placesOf(text)
    .map((place) => (HIDDEN.test(place) ? spelling(place) : ''))
    .join('');

/** Only letters count, and "strasse" and "strase" are both "Straße". */
export const sameWord = (a: string, b: string): boolean =>
  lettersOf(a).join('') === lettersOf(b).join('') || spelledOut(a) === spelledOut(b);

const NAMED = Object.keys(ALPHABETS) as (keyof typeof ALPHABETS)[];

export function alphabetsOf(text: string): Script[] {
  const used = lettersOf(text).map((letter) => NAMED.find((name) => ALPHABETS[name].includes(letter)) ?? 'other');
  return [...NAMED, 'other' as const].filter((alphabet) => used.includes(alphabet));
}

/** Text as a round with no language reads it: without joiners, and with compatibility forms taken apart. */
export const asFirstTidied = (text: string): string =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replace(/\s+/gu, ' ')
    .trim();
