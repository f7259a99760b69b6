import { languageNamed, LANGUAGES } from '@crosscade/core/games/hangman';
import { isTitle } from './headings.ts';
import type { Row } from './sheet.ts';
import { filledCells, hasLetter, isCapitalised, share } from './sheet.ts';

/** What a heading may say of its column, from the surest sign of words to the surest sign of neither. */
const KINDS = {
  word: /^((secret|spelling|hangman|vocabulary|vocab|target|key) ?)?(words?|word ?list)$|^(vocabulary|wort|worter|mots?|palabras?|palavras?|parola|woord(en)?|слово|слова)$/,
  term: /^(terms?|answers?|solutions?|phrases?|text|names?|entry|items?|vocab|begriff|word or phrase|front)$/,
  clue: /^(clues?|hints?|definitions?|definicion|meanings?|descriptions?|questions?|tips?|tipp|hinweise?|bedeutung|indices?|pistas?|dicas?|indizio|подсказка)( text)?$/,
  note: /^(translation|traduccion|traduction|ubersetzung|перевод|category|theme|topic|notes?|comments?|examples?|sentence|back)$/,
  other:
    /^(#|no|nr|n°|num|number|id|index|level|difficulty|length|letters|points|score|week|date|type|tags?|part of speech)$/,
};

export interface Heading {
  readonly kind: keyof typeof KINDS | null;
  readonly language: string | null;
}

const MOST_ABOVE = 6;
export const MOST_COLUMNS = 50;
const SAMPLE = 50;

/** "Word", "Spanish", "es", "Spanish word" or "Word (Spanish)". */
export function headingOf(cell: string): Heading {
  const plain = cell
    .slice(0, 60)
    .normalize('NFD')
    .replace(/\p{M}|[.:*]/gu, (mark) => (mark > '\u036f' ? mark : ''))
    .toLowerCase();
  const parts = plain.split(/[\s_()-]+/).filter((part) => part !== '');
  const named = parts.find((part) => languageNamed(part) !== null);
  const rest = plain
    .replace(/\(.*\)/, '')
    .split(/[\s_-]+/)
    .filter((part) => part !== '' && part !== named)
    .join(' ');
  const kind = (Object.keys(KINDS) as (keyof typeof KINDS)[]).find((name) => KINDS[name].test(rest)) ?? null;
  const tag = !kind && plain.length === 2 && LANGUAGES.includes(plain) ? plain : null;
  return { kind, language: named && (kind || rest === '') ? languageNamed(named) : tag };
}

/** Headings are ordinary words too, so it takes two signs to make a row a header. */
function isHeader(row: Row, below: readonly Row[]): boolean {
  const columns = row.cells.slice(0, MOST_COLUMNS).flatMap((cell, at) => {
    const under = below.map(({ cells }) => cells[at] ?? '').filter((text) => text !== '');
    return cell === '' ? [] : [{ cell, under, ...headingOf(cell) }];
  });
  const count = (...kinds: Heading['kind'][]): number => columns.filter(({ kind }) => kinds.includes(kind)).length;
  const languages = columns.filter(
    ({ language, under }) => language && !under.slice(0, 2).some((text) => languageNamed(text)),
  );
  const isPhrase = (text: string): boolean => text.includes(' ');
  const setOff = columns.filter(
    ({ cell, under }) =>
      isCapitalised(cell) &&
      under.length > 0 &&
      (share(under, isCapitalised) < 1 / 3 || (!isPhrase(cell) && under.every(isPhrase))),
  );
  // "Spelling words" alone on its line is a title, and so is "Spelling words: week 5".
  if (columns.length === 1 && / (words|list)\W*$/i.test(row.text)) return false;
  if (columns.length === 1) return count('word') === 1 || (languages.length === 1 && setOff.length === 1);
  if (columns.some(({ cell }) => cell.split(' ').length > 4)) return false;
  if (below.length === 0) return columns.length === 2 && count('word') === 1 && count('clue') === 1;
  // "word;Wort" and "Spanish;español" are entries.
  const kinds = new Set(columns.flatMap(({ kind, language }) => (language ? [] : (kind ?? []))));
  if (kinds.size + new Set(languages.map(({ language }) => language)).size > 1) return true;
  const numbered = columns.map(({ cell }) => /^(\D+)\d+$/.exec(cell)?.[1]);
  if (numbered.every((stem) => stem && stem === numbered[0]) && !/\d/.test(below[0]?.text ?? '')) return true;
  if (!/[\t;,|]| {3}/.test(row.text) || columns.some(({ cell }) => /\d/.test(cell))) return false;
  const overNumbers = columns.some(
    ({ cell, under, kind }) => (kind || hasLetter(cell)) && under.length > 1 && !under.some(hasLetter),
  );
  const namesClues = columns
    .slice(1)
    .some(({ kind, cell }) => kind === 'clue' && (isCapitalised(cell) || /^(clue|hint)s?$/.test(cell)));
  const known = count('word', 'term', 'clue', 'note') + languages.length;
  const capitalised = known > 0 && setOff.length > 0 && columns.every(({ cell }) => isCapitalised(cell));
  return overNumbers || namesClues || capitalised || (below.length > 1 && setOff.length === columns.length);
}

/** Where the row that names the columns is, or -1. Only titles can be above it. */
export function findHeader(rows: readonly Row[]): number {
  return rows.slice(0, MOST_ABOVE).findIndex((row, index) => {
    const below = rows.slice(index + 1, index + 1 + SAMPLE);
    const wide = filledCells(row).length > 1;
    const overIt = (title: Row): boolean =>
      isTitle(title, [row, ...below], true) ||
      (filledCells(title).length === 1 &&
        index < 3 &&
        (wide || (isCapitalised(row.text) && /s$|\s/.test(title.text.trim()))));
    return !row.marker && rows.slice(0, index).every(overIt) && isHeader(row, below);
  });
}
