import { MOST_OWN_WORDS, themeLists } from '@crosscade/core/games/hangman';
import type { WordList } from '@crosscade/core/kernel';
import { cutTo, seededRng } from '@crosscade/core/kernel';
import { spentOf } from '../../local/run.ts';
import type { CarryOn, Terms } from '../manifest.ts';

/** Enough for many a "Play again". */
const USUAL_SHARE = 200;

/** The list that a share was taken from. A form holds only the share, but what has been played is judged on the whole. */
const wholeLists = new WeakMap<WordList, WordList>();

/** A match is stored after every move, so it takes only a share of a long list, picked by its seed. */
export function withWordsFrom(
  terms: Terms<'hangman'>,
  whole: WordList,
  seed: string,
  spent: ReadonlySet<string> = new Set(),
): Terms<'hangman'> {
  const rng = seededRng(`${seed}/words`);
  const someOf = (words: WordList['words'], most: number): WordList['words'] => {
    const picked = new Set<number>();
    while (picked.size < Math.min(words.length, most)) picked.add(rng.below(words.length));
    return [...picked].flatMap((index) => words[index] ?? []);
  };
  const wanted = Math.min(MOST_OWN_WORDS, Math.max(USUAL_SHARE, terms.rounds));
  const fresh = someOf(
    whole.words.filter(({ text }) => !spent.has(text)),
    wanted,
  );
  const again = someOf(
    whole.words.filter(({ text }) => spent.has(text)),
    wanted - fresh.length,
  );
  const list = { title: cutTo(whole.title, 100), language: whole.language, words: [...fresh, ...again] };
  wholeLists.set(list, whole);
  return { ...terms, options: { ...terms.options, theme: 'own', list } };
}

const textsIn = (lists: readonly WordList[]): Set<string> =>
  new Set(lists.flatMap(({ words }) => words.map(({ text }) => text)));

export const carryOn: CarryOn = (given, played, seed) => {
  if (given.game !== 'hangman') return undefined;
  const { list, language, theme } = given.options;
  const own = list && (wholeLists.get(list) ?? list);
  const all = textsIn(own ? [own] : themeLists(language, theme));
  const spent = spentOf(all, played);
  const terms = own ? withWordsFrom(given, own, seed, spent) : given;
  const inMatch = terms.options.list ? textsIn([terms.options.list]) : all;
  const pass = { size: all.size, left: all.size - spent.size, spent: [...spent].filter((text) => inMatch.has(text)) };
  return { terms, pass };
};
