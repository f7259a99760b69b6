import { MOST_OWN_WORDS } from '@crosscade/core/games/hangman';
import type { WordList } from '@crosscade/core/kernel';
import { seededRng } from '@crosscade/core/kernel';
import type { Terms } from '../../index.ts';

/** Enough for many a "Play again". */
const USUAL_SHARE = 200;

/** A match is stored after every move, so it takes only a share of a long list, picked by its seed. */
export function withWordsFrom(
  terms: Terms<'hangman'>,
  { title, language, words }: WordList,
  seed: string,
): Terms<'hangman'> {
  const rng = seededRng(`${seed}/words`);
  const wanted = Math.min(words.length, MOST_OWN_WORDS, Math.max(USUAL_SHARE, terms.rounds));
  const picked = new Set<number>();
  while (picked.size < wanted) picked.add(rng.below(words.length));
  const list = { title: title.slice(0, 100), language, words: [...picked].flatMap((index) => words[index] ?? []) };
  return { ...terms, options: { ...terms.options, theme: 'own', list } };
}
