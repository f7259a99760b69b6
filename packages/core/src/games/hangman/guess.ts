import type { Result } from '../../kernel/index.ts';
import { ok, refuse } from '../../kernel/index.ts';
import { alphabetFor } from './alphabet.ts';
import { asFirstTidied } from './bare-letters.ts';
import { languageName, sharesScript } from './language.ts';
import type { Guess } from './view.ts';
import { parseWord, tidy } from './word.ts';

/** Text as a round in this language reads it. */
export const tidiedFor = (language: string | null, text: string): string =>
  language === null ? asFirstTidied(text) : tidy(text);

/** A letter as a key shows it. `ß` would become two, and Georgian's capitals are not for words. */
export function capital(letter: string, language: string | null = null): string {
  const large = letter.toLocaleUpperCase(letter === 'i' ? [language ?? 'en'] : 'en');
  return large.length === letter.length && language !== 'ka' ? large : letter;
}

/** What a reader takes for one character, though it has several letters: 바, पा or क्ष. */
const SYLLABLE = /^(?:\p{L}\p{M}*[्্્୍్്])*\p{L}\p{M}*$/u;

interface Reading {
  /** A `stranger` is one letter that the language's alphabet lacks. */
  readonly kind: 'letter' | 'syllable' | 'stranger' | 'word';
  readonly text: string;
}

function read(language: string | null, typed: string): Reading | null {
  const text = tidiedFor(language, typed);
  const { placesOf, keysAt } = alphabetFor(language);
  const isLetter = (place: string): boolean => keysAt(place).length > 0 || /^(?!\p{Lm})\p{L}/u.test(place);
  const [first, second] = placesOf(text).filter(isLetter);
  if (first === undefined) return null;
  if (second !== undefined) return { kind: language !== null && SYLLABLE.test(text) ? 'syllable' : 'word', text };
  const [key] = keysAt(first);
  return key === undefined ? { kind: 'stranger', text: first } : { kind: 'letter', text: key };
}

/** A guess that would say nothing new is pointed out, and costs no life. */
export function guessProblem(guesses: readonly Guess[], typed: string, language: string | null = null): string | null {
  const guess = read(language, typed);
  if (!guess) return 'Guess a letter, or the whole word.';
  if (guess.kind === 'word') {
    const { compare } = alphabetFor(language);
    const tried = guesses.some(({ type, text }) => type === 'word' && compare(text, guess.text) === 'same');
    return tried ? 'That word has been tried.' : null;
  }
  const tried = guesses.some(({ type, text }) => type === 'letter' && text === guess.text);
  return tried ? `The letter ${capital(guess.text, language)} has been tried.` : null;
}

export interface Finding extends Pick<Guess, 'type' | 'text'> {
  /** The places of the secret that it shows. */
  readonly reveals: readonly number[];
}

const NEARLY = refuse('Nearly: mind the accents.', 'nearly');

function findSyllable(language: string | null, secret: readonly string[], text: string): Result<Finding> {
  const { placesOf, compare } = alphabetFor(language);
  const parts = placesOf(text);
  const likenesses = secret.map((_, at) => compare(secret.slice(at, at + parts.length).join(''), text));
  const reveals = likenesses.flatMap((likeness, at) => (likeness === 'same' ? parts.map((_, part) => at + part) : []));
  return reveals.length === 0 && likenesses.includes('nearly') ? NEARLY : ok({ type: 'letter', text, reveals });
}

/** What a guess finds in the secret. A refusal costs no life. */
export function judge(
  { language, guesses }: { readonly language: string | null; readonly guesses: readonly Guess[] },
  secret: string,
  typed: string,
): Result<Finding> {
  const [problem, guess] = [guessProblem(guesses, typed, language), read(language, typed)];
  if (problem !== null || !guess) return refuse(problem ?? '');
  const playable = parseWord(tidiedFor(language, typed));
  if (!playable.ok && guess.kind !== 'letter') return playable;
  const { kind, text } = guess;
  const { placesOf, keysAt, compare } = alphabetFor(language);
  const places = placesOf(secret);
  const where = (holds: (place: string) => boolean): number[] =>
    places.flatMap((place, at) => (holds(place) ? at : []));
  const reveals = kind === 'letter' ? where((place) => keysAt(place).includes(text)) : [];
  if (language !== null && reveals.length === 0 && !sharesScript(text, secret))
    return refuse(`The word is in another script than "${text}". Is your keyboard in another layout?`, 'other-script');
  if (kind === 'letter') return ok({ type: 'letter', text, reveals });
  if (kind === 'syllable') return findSyllable(language, places, text);
  if (kind === 'stranger') {
    const why = `${languageName(language ?? 'en')} has no key for ${capital(text, language)}`;
    return refuse(`${why}, so it shows from the start wherever a word has it.`, 'no-key');
  }
  const likeness = compare(text, secret);
  return likeness === 'nearly' ? NEARLY : ok({ type: 'word', text, reveals: where(() => likeness === 'same') });
}
