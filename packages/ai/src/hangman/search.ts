import type { Shelf } from './dictionary.ts';
import { holders } from './dictionary.ts';
import type { Code } from './pattern.ts';
import { LETTERS } from './pattern.ts';

/** Where a round stands, if the secret is in the dictionary. */
export interface Position {
  readonly words: readonly number[];
  /** A bit for each letter guessed. */
  readonly guessed: number;
  readonly lives: number;
}

/** How many of the words are found by always guessing the commonest letter among those that still fit. */
function winsFrom(shelf: Shelf, position: Position): number {
  const { words, guessed, lives } = position;
  if (lives === 0) return 0;
  // Each miss rules out a word at least.
  if (words.length <= lives) return words.length;
  const counts = holders(shelf, words, guessed);
  const most = Math.max(...counts);
  return most === 0 ? words.length : winsAfter(shelf, position, counts.indexOf(most));
}

/** The same, but with this letter first. */
export function winsAfter(shelf: Shelf, { words, guessed, lives }: Position, code: Code): number {
  const answers = new Map<number, number[]>();
  for (const word of words) {
    const places = shelf.places[word * LETTERS + code] ?? 0;
    const alike = answers.get(places);
    if (alike) alike.push(word);
    else answers.set(places, [word]);
  }
  let wins = 0;
  answers.forEach((alike, places) => {
    wins += winsFrom(shelf, { words: alike, guessed: guessed | (1 << code), lives: places === 0 ? lives - 1 : lives });
  });
  return wins;
}
