import type { WordList } from '../../kernel/index.ts';
import type { Theme } from './themes.ts';
import { THEMES, wordsOf } from './themes.ts';
import { GERMAN } from './themes-de.ts';
import { SPANISH } from './themes-es.ts';
import { FRENCH } from './themes-fr.ts';

const TRANSLATED = new Map([
  ['es', SPANISH],
  ['fr', FRENCH],
  ['de', GERMAN],
]);

/** The theme with this id, or all twelve for any other. They are in English unless they come in the language. */
export function themeLists(language: string | null | undefined, id: string): WordList[] {
  const translated = TRANSLATED.get(language ?? '');
  const all: readonly Theme[] = translated ?? THEMES;
  const named = all.filter((theme) => theme.id === id);
  return (named.length > 0 ? named : all).map((theme) => ({
    title: theme.title,
    language: (translated && language) || 'en',
    words: wordsOf(theme),
  }));
}
