import { lettersOf } from '@crosscade/core/games/hangman';
import type { Code, Pattern } from './pattern.ts';
import { BLANK, codeAt, CODES, LETTERS } from './pattern.ts';
import { Spelling } from './spelling.ts';

/** The words of one length, each known by its number. */
export interface WordGroup {
  readonly size: number;
  /** For each word, a bit for each letter that it holds. */
  readonly letters: Int32Array;
  /** At `word * LETTERS + code`, a bit for each place of that letter. */
  readonly places: Int32Array;
}

/** Each place needs a bit. */
const LONGEST = 31;

function groupOf(words: readonly string[]): WordGroup {
  const [letters, places] = [new Int32Array(words.length), new Int32Array(words.length * LETTERS)];
  words.forEach((word, number) => {
    for (let place = 0; place < word.length; place++) {
      const code = codeAt(word, place);
      letters[number] = (letters[number] ?? 0) | (1 << code);
      places[number * LETTERS + code] = (places[number * LETTERS + code] ?? 0) | (1 << place);
    }
  });
  return { size: words.length, letters, places };
}

export const plainSpelling = (word: string): string => (/^[a-z]*$/.test(word) ? word : lettersOf(word).join(''));

/** Each part is worked out when it is first needed, so that no one move pays for them all. */
export class Dictionary {
  readonly size: number;
  readonly #byLength: string[][] = [];
  readonly #groups: WordGroup[] = [];
  #spelling: Spelling | undefined;

  constructor(words: readonly string[]) {
    this.size = words.length;
    for (const word of words) {
      const plain = plainSpelling(word);
      if (plain.length <= LONGEST) (this.#byLength[plain.length] ??= []).push(plain);
    }
  }

  group(length: number): WordGroup {
    return (this.#groups[length] ??= groupOf(this.#byLength[length] ?? []));
  }

  get spelling(): Spelling {
    return (this.#spelling ??= new Spelling(this.#byLength));
  }
}

/** The words that have each guessed letter in just the places where it shows. */
export function fitting(group: WordGroup, { places, open }: Pattern): number[] {
  const shown = CODES.map((code) => places.reduce((bits, held, at) => (held === code ? bits | (1 << at) : bits), 0));
  const found = [...new Set(places)].filter((code) => code !== BLANK);
  const bitsOf = (codes: readonly Code[]): number => codes.reduce((bits, code) => bits | (1 << code), 0);
  const [guessed, present] = [~bitsOf(open), bitsOf(found)];
  const words: number[] = [];
  for (let word = 0; word < group.size; word++) {
    if (((group.letters[word] ?? 0) & guessed) !== present) continue;
    if (found.every((code) => group.places[word * LETTERS + code] === shown[code])) words.push(word);
  }
  return words;
}

/** How many of the words hold each letter, leaving out the letters in `ignored`. */
export function holders({ letters }: WordGroup, words: readonly number[], ignored = 0): number[] {
  const counts = new Array<number>(LETTERS).fill(0);
  for (const word of words)
    for (let bits = (letters[word] ?? 0) & ~ignored; bits !== 0; bits &= bits - 1) {
      const code = 31 - Math.clz32(bits & -bits);
      counts[code] = (counts[code] ?? 0) + 1;
    }
  return counts;
}
