// Writes hangman's alphabets from CLDR's exemplar characters. A change to them can change how a stored round replays.
//   npx tsx scripts/alphabets.ts
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { collatorFor, spelledWith } from '../packages/core/src/games/hangman/collation.ts';

const CLDR = new URL('../node_modules/cldr-misc-full/main/', import.meta.url);
const OUTPUT = new URL('../packages/core/src/games/hangman/cldr-alphabets.ts', import.meta.url);

/** CLDR's names for scripts that Unicode knows as several, or by another name. */
const UNICODE_SCRIPTS: Readonly<Record<string, string>> = {
  Hans: 'Hani',
  Hant: 'Hani',
  Jpan: 'Hira Kana Hani',
  Kore: 'Hang',
};

const range = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));

/** Korean's exemplars are its 11,172 syllables. These are the letters that they are built from. */
const JAMO = range(0x3131, 0x3163);

/** Letters of several characters, such as the Czech {ch}, are played a character at a time. */
const lettersIn = (set: string, language: string): string[] =>
  set
    .replace(/\\u\w{4}/g, '')
    .replace(/(\p{L})-(\p{L})/gu, (_, a: string, z: string) =>
      range(a.codePointAt(0) ?? 0, z.codePointAt(0) ?? 0).join(''),
    )
    .toLocaleLowerCase(language)
    .match(/(?!\p{sc=Han})[\p{Ll}\p{Lo}\p{M}]/gu) ?? [];

function alphabetOf(language: string, exemplars: string, index: string): [keys: string, others: string] {
  const letters = [...new Set(language === 'ko' ? JAMO : lettersIn(exemplars, language))];
  const collator = collatorFor(language, 'base');
  const indexed = new Set(lettersIn(index.replace(/\{.*?\}/g, ''), language));
  const keys = letters.filter((letter) => indexed.has(letter));
  // A small kana comes just before its full size, which is the one to put on a key.
  const kana = letters.filter((letter) => /\p{sc=Hiragana}/u.test(letter) && letter.normalize('NFD') === letter);
  for (const letter of [...kana.reverse(), ...letters]) {
    // Arabic's collation sets آ and ؤ apart, though a reader sees ا and و.
    const accented = !/\p{Cased}/u.test(letter) && keys.includes([...letter.normalize('NFD')][0] ?? '');
    const silent = collator.compare(letter, '') === 0;
    if (!accented && !silent && spelledWith(keys, letter, collator).length === 0) keys.push(letter);
  }
  // A ligature may have come before the letters that it joins.
  const isLigature = (key: string): boolean =>
    !indexed.has(key) && spelledWith(keys.toSpliced(keys.indexOf(key), 1), key, collator).length > 1;
  const isKey = (letter: string): boolean => keys.includes(letter) && !isLigature(letter);
  return [letters.filter(isKey).sort(collator.compare).join(''), letters.filter((letter) => !isKey(letter)).join('')];
}

const scriptOf = (language: string): string => new Intl.Locale(language).maximize().script ?? '';
const leads = (language: string): boolean =>
  new Intl.Locale(`und-${scriptOf(language)}`).maximize().language === language;

/** Languages with a collation, and the same in another script. Among those of one script, the likeliest is first. */
const languages = Intl.Collator.supportedLocalesOf(
  readdirSync(CLDR).filter((tag) => /^[a-z]+(-\p{Lu}\p{Ll}{3})?$/u.test(tag)),
)
  .concat(readdirSync(CLDR).filter((tag) => /^[a-z]{2}$/.test(tag)))
  .filter((tag, at, all) => all.indexOf(tag) === at && readdirSync(CLDR).includes(tag))
  .filter((tag) => !tag.includes('-') || scriptOf(tag) !== scriptOf(tag.split('-')[0] ?? tag))
  .sort((a, b) => Number(leads(b)) - Number(leads(a)) || a.localeCompare(b, 'en'));

const rows = languages.map((language) => {
  const { main } = JSON.parse(readFileSync(new URL(`${language}/characters.json`, CLDR), 'utf8'));
  const { exemplarCharacters, index = '' } = main[language].characters;
  const scripts = UNICODE_SCRIPTS[scriptOf(language)] ?? scriptOf(language);
  return `  '${language}': ['${[scripts, ...alphabetOf(language, exemplarCharacters, index)].join("', '")}'],`;
});

writeFileSync(
  OUTPUT,
  `// Written by scripts/alphabets.ts from Unicode's CLDR. Do not edit.

/** For each language: its scripts, its alphabet, and the other letters and marks that it writes. */
// prettier-ignore
export const CLDR_ALPHABETS: Readonly<Record<string, readonly [scripts: string, keys: string, others: string]>> = {
${rows.join('\n')}
};
`,
);
