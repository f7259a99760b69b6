import type { HangmanView } from '@crosscade/core/games/hangman';
import { ALPHABETS, LIVES, missesIn } from '@crosscade/core/games/hangman';
import type { Dictionary } from './dictionary.ts';
import { fitting, holders } from './dictionary.ts';
import type { Code, Pattern } from './pattern.ts';
import { CODES, patternsIn } from './pattern.ts';
import { commonest, winsAfter } from './search.ts';

export type Board = Pick<HangmanView, 'places' | 'guesses'>;

/** The odds that Expert gives a word made up by spelling alone, against one from its dictionary. */
const DOUBT = 1;

/** Words that one move may play out, summed over the letters that it tries. */
const SEARCH_WORDS = 14_000;

/** The search goes deeper only while it can still afford to try this many letters first. */
const FEWEST_TRIES = 6;

/** Each fork about doubles the work. */
const MOST_FORKS = 6;

function best(codes: readonly Code[], worth: (code: Code) => number): string[] {
  const worths = codes.map(worth);
  const most = Math.max(...worths);
  return codes.filter((_, index) => worths[index] === most).map((code) => ALPHABETS.latin.charAt(code));
}

/** Each letter's chance of being in the word. With no `doubt`, spelling counts only once no word fits. */
function chancesIn(dictionary: Dictionary, pattern: Pattern, doubt: number, among: number): readonly number[] {
  const group = dictionary.group(pattern.places.length);
  const words = fitting(group, pattern);
  if (words.length === 0) return dictionary.spelling.read(pattern, among).chances;
  const counts = holders(group, words);
  if (doubt === 0) return counts.map((count) => count / words.length);
  const { likelihood, chances } = dictionary.spelling.read(pattern, among);
  const unknown = doubt * likelihood * dictionary.size;
  return counts.map((count, code) => (count + unknown * (chances[code] ?? 0)) / (words.length + unknown));
}

/** Each letter's chance of being in any word of the secret. */
function hitChances(dictionary: Dictionary, patterns: readonly Pattern[], doubt: number): (code: Code) => number {
  const each = patterns.map((pattern) => chancesIn(dictionary, pattern, doubt, patterns.length));
  return (code) => 1 - each.reduce((miss, chances) => miss * (1 - (chances[code] ?? 0)), 1);
}

/** The letters that most of the fitting words hold. */
export function commonestLetters(dictionary: Dictionary, board: Board): string[] {
  const patterns = patternsIn(board);
  return best(patterns[0]?.open ?? [], hitChances(dictionary, patterns, 0));
}

/**
 * Plays the likeliest letters out against every word that fits, and takes the one that finds most. There is often
 * a choice of those, which goes to the letter that would also suit a word outside the dictionary.
 */
export function searchedLetters(dictionary: Dictionary, board: Board): string[] {
  const patterns = patternsIn(board);
  const [pattern] = patterns;
  if (!pattern) return [];
  // The first move has the dictionary to load, so it leaves learning to spell for the second.
  const chanceOf = hitChances(dictionary, patterns, board.guesses.length === 0 ? 0 : DOUBT);
  const group = dictionary.group(pattern.places.length);
  const words = patterns.length === 1 ? fitting(group, pattern) : [];
  const passes = SEARCH_WORDS / words.length;
  if (words.length === 0 || passes < 2) return best(pattern.open, chanceOf);
  const forks = Math.max(0, Math.min(MOST_FORKS, Math.floor(Math.log2(passes / FEWEST_TRIES))));
  const tries = Math.floor(passes / 2 ** forks);
  const guessed = CODES.reduce((bits, code) => (pattern.open.includes(code) ? bits : bits | (1 << code)), 0);
  const position = { words, guessed, lives: LIVES - missesIn(board) };
  const likeliest = pattern.open.toSorted((a, b) => chanceOf(b) - chanceOf(a)).slice(0, tries);
  let [choice, most] = [0, -1];
  for (const code of new Set([...likeliest, ...commonest(group, position, 1)])) {
    const wins = winsAfter(group, position, code, forks);
    if (wins > most) [choice, most] = [code, wins];
    if (most === words.length) break;
  }
  return [ALPHABETS.latin.charAt(choice)];
}
