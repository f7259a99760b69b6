import { MOST_OWN_WORDS, THEMES } from '../../../games/hangman/index.ts';
import type { Result, WordList } from '../../../kernel/index.ts';
import { ok, refuse, seededRng } from '../../../kernel/index.ts';
import type { Terms } from '../../index.ts';

/** Enough for many a "Play again". */
const USUAL_SHARE = 200;

/** A match is stored after every move, so it takes only a share of a long list, picked by its seed. */
export function withWordsFrom(terms: Terms<'hangman'>, { title, words }: WordList, seed: string): Terms<'hangman'> {
  const rng = seededRng(`${seed}/words`);
  const wanted = Math.min(words.length, MOST_OWN_WORDS, Math.max(USUAL_SHARE, terms.rounds));
  const picked = new Set<number>();
  while (picked.size < wanted) picked.add(rng.below(words.length));
  const list = { title: title.slice(0, 100), words: [...picked].flatMap((index) => words[index] ?? []) };
  return { ...terms, options: { ...terms.options, theme: 'own', list } };
}

/** Gives the id of the theme with this id or title, in any case. */
export function findTheme(name: string): Result<string> {
  const wanted = name.trim().toLowerCase();
  const found =
    wanted === 'any' ? wanted : THEMES.find(({ id, title }) => [id, title.toLowerCase()].includes(wanted))?.id;
  return found
    ? ok(found)
    : refuse(`There is no theme "${name}": choose from ${THEMES.map(({ id }) => id).join(', ')}.`);
}
