import type { Result } from '../../kernel/index.ts';
import { cutTo, ok, printable, refuse } from '../../kernel/index.ts';
import { alphabetFor } from './alphabet.ts';
import { CLDR_ALPHABETS } from './cldr-alphabets.ts';

/** As BCP 47 tags. */
export const LANGUAGES: readonly string[] = Object.keys(CLDR_ALPHABETS);

/** The language of a word that no alphabet here can spell. */
export const NO_ALPHABET = 'und';

/** Ours for a tag such as "pt-BR", or for a POSIX locale such as "sr_RS.UTF-8". */
export function languageOfTag(tag: string): string | null {
  if (tag === NO_ALPHABET || Object.hasOwn(CLDR_ALPHABETS, tag)) return tag;
  try {
    const { language, script } = new Intl.Locale(tag.replace(/[.@].*/, '').replaceAll('_', '-')).maximize();
    return [`${language}-${script}`, language].find((known) => Object.hasOwn(CLDR_ALPHABETS, known)) ?? null;
  } catch {
    return null;
  }
}

const namesIn = (locale: string): Intl.DisplayNames => new Intl.DisplayNames([locale, 'en'], { type: 'language' });

export const languageName = (language: string): string =>
  language === NO_ALPHABET ? 'No alphabet' : (namesIn('en').of(language) ?? language);

const plain = (name = ''): string => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

let byName: ReadonlyMap<string, string> | undefined;

/** By its own name, or its name in a language of the themes. English is known by its name in any. */
export function languageNamed(name: string): string | null {
  if (!byName) {
    const common = ['en', 'es', 'fr', 'de'].map(namesIn);
    const named = (tag: string): [string, string][] => {
      const own = namesIn(tag);
      return [
        [plain(own.of('en')), 'en'],
        ...[...common, own].map((names): [string, string] => [plain(names.of(tag)), tag]),
      ];
    };
    byName = new Map(
      LANGUAGES.toReversed()
        .flatMap(named)
        .filter(([known, tag]) => known !== tag),
    );
  }
  return byName.get(plain(name)) ?? null;
}

export function parseLanguage(text: string): Result<string> {
  const language = languageOfTag(text.trim()) ?? languageNamed(text);
  return language
    ? ok(language)
    : refuse(`There is no language "${printable(cutTo(text, 40))}": give a name or a tag, such as Spanish or es.`);
}

const patterns = new Map<string, RegExp>();

/** Matches each letter of a script, or of several with spaces between their names. */
function lettersOfScripts(scripts: string): RegExp {
  const sets = scripts.split(' ').map((script) => `\\p{sc=${script}}`);
  const pattern = patterns.get(scripts) ?? new RegExp(`[${sets.join('')}]`, 'gu');
  patterns.set(scripts, pattern);
  return pattern;
}

const scriptsOf = (language: string): string => CLDR_ALPHABETS[language]?.[0] ?? 'Zinh';

const countIn = (text: string, scripts: string): number => text.match(lettersOfScripts(scripts))?.length ?? 0;

/** The first wins a tie, so characters with no kana among them are Chinese. */
const SCRIPTS = [...new Set(['Latn', 'Hani', ...LANGUAGES.map(scriptsOf)])];

/** The script that most of a text is in, or null for one that no language here uses. */
function mainScript(text: string): string | null {
  const counts = SCRIPTS.map((scripts) => countIn(text, scripts));
  const most = Math.max(...counts);
  return most === 0 ? null : (SCRIPTS[counts.indexOf(most)] ?? null);
}

/** Whether a guess is written in a script that the word uses. Both kinds of kana count as one. */
export function sharesScript(guess: string, word: string): boolean {
  const used = SCRIPTS.filter((scripts) => countIn(guess, scripts) > 0);
  return used.length === 0 ? mainScript(word) === null : used.some((scripts) => countIn(word, scripts) > 0);
}

export const runsRightToLeft = (text: string): boolean =>
  ['Arab', 'Hebr', 'Syrc', 'Thaa', 'Nkoo', 'Adlm'].includes(mainScript(text) ?? '');

/** Where a script's likeliest language lacks a letter, these are tried before the rest. */
const WIDELY_READ = ['uk', 'sr', 'fa', 'ur'];

/** The language of a text, going by its script: the user's own if that fits, or else the likeliest that has its letters. */
export function guessLanguage(text: string, locale: string): string {
  const [script, own] = [mainScript(text), languageOfTag(locale)];
  if (script === null) return NO_ALPHABET;
  if (own && scriptsOf(own).includes(script)) return own;
  const [likeliest = NO_ALPHABET, ...rest] = LANGUAGES.filter((language) => scriptsOf(language) === script);
  if (script === 'Latn' || rest.length === 0) return likeliest;
  const letters = [...new Set(text.toLowerCase().match(lettersOfScripts(script)))].filter((c) => /\p{L}/u.test(c));
  const writes = (language: string): boolean =>
    letters.every((letter) => CLDR_ALPHABETS[language]?.slice(1).join('').includes(letter));
  return [likeliest, ...WIDELY_READ, ...rest].find(writes) ?? likeliest;
}

/** The language to play a word in: the wanted one, unless that would leave little or nothing of it to guess. */
export function languageFor(word: string, wanted: string): string {
  const hidesSome = (language: string): boolean => {
    const { placesOf, keysAt } = alphabetFor(language);
    return placesOf(word).some((place) => keysAt(place).length > 0);
  };
  const language = wanted === NO_ALPHABET ? wanted : guessLanguage(word, wanted);
  return hidesSome(language) ? language : NO_ALPHABET;
}
