import type { Row } from './sheet.ts';
import { filledCells, hasLetter } from './sheet.ts';
import { A_KIND, isTitle } from './titles.ts';

export interface Header {
  /** Among the rows. */
  readonly index: number;
  readonly width: number;
  readonly word: number;
  readonly clue: number | null;
}

/** These head a column even with no other heading beside them. */
const SURELY_WORD =
  /^((secret|spelling|hangman|vocabulary|vocab|english|target|key) ?)?(words?|word ?list)$|^(vocabulary|wort|worter|mots?|palabras?|palavras?|parola|woord(en)?|слово|слова)$/;
const WORD = /^(terms?|answers?|solutions?|phrases?|text|names?|entry|items?|vocab|begriff|word or phrase|front)$/;
const CLUE =
  /^(clues?|hints?|definitions?|meanings?|descriptions?|questions?|tips?|tipp|hinweise?|indices?|pistas?|dicas?|indizio|подсказка)( text)?$/;
/** What serves as a clue where there is no better. */
const NEARLY_CLUE = /^(translation|category|theme|topic|notes?|comments?|examples?|sentence|back)$/;
const OTHER = /^(#|no|nr|n°|num|number|id|index|level|difficulty|length|letters|points|score|week|date|type|tags?)$/;

const MOST_ABOVE = 10;
const SAMPLE = 50;

const headingOf = (cell: string): string =>
  cell
    .slice(0, 60)
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|\(.*\)|[.:*]/gu, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();

const isKnown = (heading: string): boolean =>
  [SURELY_WORD, WORD, CLUE, NEARLY_CLUE, OTHER].some((kind) => kind.test(heading));

function headerAt(rows: readonly Row[], row: Row, index: number): Header | null {
  const [above, below] = [rows.slice(0, index), rows.slice(index + 1, index + 1 + SAMPLE)];
  const headings = row.cells.map(headingOf);
  const column = (kind: RegExp): number | undefined => {
    const found = headings.findIndex((heading) => kind.test(heading));
    return found < 0 ? undefined : found;
  };
  const [sure, clue] = [column(SURELY_WORD), column(CLUE)];
  const named = sure ?? column(WORD);
  const header = (word: number): Header => ({
    index,
    width: headings.length,
    word,
    clue: clue ?? column(NEARLY_CLUE) ?? null,
  });
  const filled = headings.filter((heading) => heading !== '');
  if (filled.length === 1) {
    const titled = (title: Row): boolean =>
      isTitle(title, below, true) || (index <= 2 && A_KIND.test(filledCells(title).join(' ')));
    // Above "cat, dog, fox", "Words" is only a title.
    const oneColumn = below.every((next) => filledCells(next).length === 1 && next.cells[sure ?? 0]);
    if (sure === undefined || !above.every(titled)) return null;
    return oneColumn ? header(sure) : { ...header(sure), width: 0 };
  }
  // Headings are ordinary words too, and a list with commas may well hold one or two of them.
  const allKnown = filled.every(isKnown);
  if (named !== undefined && (allKnown || (clue !== undefined && sure !== undefined && below.length > 0)))
    return header(named);
  if (below.length === 0 || above.some((title) => filledCells(title).length > 1)) return null;
  // Beside a sentence, "word" or "question" is the first entry of the list.
  if (filled.some((heading) => heading.split(' ').length > 3)) return null;
  const unlikeWords = (at: number): boolean =>
    below.filter(({ cells }) => !hasLetter(cells[at] ?? '') || cells[at]?.includes(' ')).length * 2 > below.length;
  if (clue !== undefined && (filled.length === 2 || unlikeWords(clue))) {
    const word = named ?? headings.findIndex((heading) => heading !== '' && !isKnown(heading));
    return word < 0 ? null : header(word);
  }
  const tabular = headings.some((heading, at) => heading && at !== sure && (isKnown(heading) || unlikeWords(at)));
  if (sure !== undefined && (tabular || filled.length === 2)) return header(sure);
  const unknown = headings.flatMap((heading, at) => (heading === '' || OTHER.test(heading) ? [] : [at]));
  const numbered = headings.some((heading, at) => OTHER.test(heading) && unlikeWords(at));
  return numbered && unknown[0] !== undefined ? header(unknown[0]) : null;
}

/** The row that names the columns. Whatever is above it is a title. A width of 0 says that it names none of them. */
export function findHeader(rows: readonly Row[]): Header | null {
  for (const [index, row] of rows.slice(0, MOST_ABOVE).entries()) {
    const header = row.marked ? null : headerAt(rows, row, index);
    if (header) return header;
  }
  return null;
}
