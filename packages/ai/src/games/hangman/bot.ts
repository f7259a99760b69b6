import type { HangmanView } from '@crosscade/core/games/hangman';
import { alphabetFor, ALPHABETS, COMMON_FIRST, THEMES, wordsOf } from '@crosscade/core/games/hangman';
import { pick, seededRng } from '@crosscade/core/kernel';
import type { Bot } from '../../bot.ts';
import type { Level } from '../../levels.ts';
import { Dictionary } from './dictionary.ts';
import { commonestLetters, searchedLetters } from './levels.ts';

/** Roughly from the commonest letter to the rarest, in English, Greek and Russian. */
const BY_FREQUENCY: Readonly<Record<keyof typeof ALPHABETS, string>> = {
  latin: COMMON_FIRST,
  greek: 'αοιετσνηυρπκμλωδγχθφβξζψ',
  cyrillic: 'оеаинтсрвлкмдпуяыьгзбчхжшюцщэфъіјєљњћђџґѕ',
};

const COMMONEST = Object.values(BY_FREQUENCY).join('');

/** The unguessed keys of the word's language, commonest first where the computer knows that. */
function lettersLeft(view: HangmanView): string[] {
  if (!view.language) return lettersOfScripts(view);
  const rank = (key: string): number => (COMMONEST + key).indexOf(key);
  return alphabetFor(view.language)
    .keys.filter((key) => !view.guesses.some(({ text }) => text === key))
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * For a round with no language: the unguessed letters of the word's alphabets, commonest first. When those run out, the word is in a script that
 * the computer cannot type, and it loses with the other alphabets: no word is long enough to hold them all.
 */
function lettersOfScripts({ alphabets, guesses }: HangmanView): string[] {
  const left = (orders: readonly string[]): string[] =>
    orders
      .flatMap((order) => [...order].map((letter, rank) => ({ letter, rank })))
      .filter(({ letter }) => !guesses.some(({ text }) => text === letter))
      .sort((a, b) => a.rank - b.rank)
      .map(({ letter }) => letter);
  const own = left(alphabets.flatMap((alphabet) => (alphabet === 'other' ? [] : [BY_FREQUENCY[alphabet]])));
  if (own.length > 0) return own;
  const latin = left([BY_FREQUENCY.latin]);
  return latin.length > 0 ? latin : left(Object.values(BY_FREQUENCY));
}

const needsDictionary = (level: Level, { alphabets, language }: HangmanView): boolean =>
  (level === 'hard' || level === 'expert') &&
  alphabets.join() === 'latin' &&
  (!language || alphabetFor(language).keys.join('') === ALPHABETS.latin);

/** The letters that a level chooses among at random. It never guesses a word, which would show its dictionary. */
export function candidates(level: Level, view: HangmanView, dictionary: Dictionary | null): string[] {
  if (dictionary && needsDictionary(level, view))
    return (level === 'hard' ? commonestLetters : searchedLetters)(dictionary, view);
  return level === 'beginner' ? lettersLeft(view) : lettersLeft(view).slice(0, 1);
}

let loaded: Dictionary | undefined;

/** A browser that has gone offline cannot fetch it. The computer then plays as Medium, and asks again next move. */
const loadDictionary = (): Promise<Dictionary | null> =>
  import('./scowl.ts').then(
    ({ SCOWL }) => (loaded ??= new Dictionary(SCOWL)),
    () => null,
  );

export const hangmanBot = (level: Level, seed: string): Bot<'hangman'> => ({
  async move({ view, round }) {
    if (view.places.length === 0) {
      const { text } = pick(seededRng(`${seed}/${round}`), THEMES.flatMap(wordsOf));
      return { type: 'set', word: text, clue: null, language: 'en' };
    }
    const dictionary = needsDictionary(level, view) ? (loaded ?? (await loadDictionary())) : null;
    const rng = seededRng(`${seed}/${round}/${view.guesses.length}`);
    const letters = candidates(level, view, dictionary);
    // A word with no alphabet leaves it nothing to try.
    return letters.length > 0 ? { type: 'guess', text: pick(rng, letters) } : { type: 'miss' };
  },
});
