import type { WordGroup } from './dictionary.ts';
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

/** The unguessed letters that the most words hold, commonest first. */
export function commonest(group: WordGroup, { words, guessed }: Position, count: number): Code[] {
  const counts = holders(group, words, guessed);
  const codes: Code[] = [];
  while (codes.length < count) {
    let code = 0;
    for (let other = 1; other < LETTERS; other++) if ((counts[other] ?? 0) > (counts[code] ?? 0)) code = other;
    if (counts[code] === 0) break;
    codes.push(code);
    // A letter that every word holds is free, so there is nothing to weigh it against.
    if (counts[code] === words.length) break;
    counts[code] = 0;
  }
  return codes;
}

const FORK_WIDTH = 3;

/** How many of the words are found by the commonest letter, or by the best of a few at the next `forks` choices. */
function winsFrom(group: WordGroup, position: Position, forks: number): number {
  const { words, lives } = position;
  if (lives === 0) return 0;
  // Each miss rules out a word at least.
  if (words.length <= lives) return words.length;
  const codes = commonest(group, position, forks > 0 ? FORK_WIDTH : 1);
  let most = codes.length === 0 ? words.length : 0;
  for (const code of codes)
    if (most < words.length)
      most = Math.max(most, winsAfter(group, position, code, codes.length > 1 ? forks - 1 : forks));
  return most;
}

/** The same, but with this letter first. */
export function winsAfter(group: WordGroup, { words, guessed, lives }: Position, code: Code, forks: number): number {
  const answers = new Map<number, number[]>();
  for (const word of words) {
    const places = group.places[word * LETTERS + code] ?? 0;
    const alike = answers.get(places);
    if (alike) alike.push(word);
    else answers.set(places, [word]);
  }
  let wins = 0;
  answers.forEach((alike, places) => {
    wins += winsFrom(
      group,
      { words: alike, guessed: guessed | (1 << code), lives: places === 0 ? lives - 1 : lives },
      forks,
    );
  });
  return wins;
}
