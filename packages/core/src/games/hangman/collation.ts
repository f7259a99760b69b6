/**
 * English is named second so that a language the platform lacks never falls back to the user's own. Only Korean's
 * collation for searching knows that a consonant is the same at the start of a syllable and at its end.
 */
export const collatorFor = (language: string, sensitivity: 'base' | 'accent' | 'case'): Intl.Collator =>
  new Intl.Collator([language, 'en'], { sensitivity, usage: language === 'ko' ? 'search' : 'sort' });

/** Sorts after every letter. */
const LAST = '\uffff';

const MOST_KEYS = 3;

/** The keys that sort as this letter does: `e` for `é`, `o` and `e` for `œ`, and none for a letter of another alphabet. */
export function spelledWith(keys: readonly string[], typed: string, collator: Intl.Collator): string[] {
  const compare = (a: string, b: string): number => collator.compare(a, b);
  // A keyboard's ㄲ sorts as ㄱㄱ only in the form that it has inside a syllable.
  const letter = /\p{sc=Hangul}/u.test(typed) ? typed.normalize('NFKD') : typed;
  const spelled: string[] = [];
  while (spelled.length < MOST_KEYS) {
    const start = spelled.join('');
    const last = keys.find((key) => compare(start + key, letter) === 0);
    if (last) return [...spelled, last];
    const next = keys.find((key) => compare(start + key, letter) < 0 && compare(letter, start + key + LAST) < 0);
    if (!next) break;
    spelled.push(next);
  }
  return [];
}
