import { WORD_CHARACTERS } from '@crosscade/core/games/hangman';
import type { Heading } from './header.ts';
import { withoutMarker } from './markers.ts';
import type { Row } from './sheet.ts';
import { GLOSS, hasLetter, share } from './sheet.ts';

/** Columns are counted from 0. */
export interface Layout {
  /** With `all`, every cell is a word. */
  readonly words: number | 'all';
  readonly clues: number | null;
  /** The cells could as well be read another way. */
  readonly unsure?: boolean;
}

export interface Column {
  readonly index: number;
  /** Its heading, or else its first cell. */
  readonly name: string;
  readonly heading: Heading | null;
  /** Its filled cells, among a sample of the rows. */
  readonly cells: readonly string[];
}

const EVERY_CELL: Layout = { words: 'all', clues: null };

const isPhrase = (cell: string): boolean => /\s/.test(cell);
const isSentence = (cell: string): boolean =>
  cell.length > WORD_CHARACTERS || cell.split(/\s+/).length > 2 || /^(an?|it) /i.test(cell);

/** Whether one column explains the other: it is wordier by far, or it names a few kinds over and over. */
function explains({ cells: clues }: Column, { cells: words }: Column): boolean {
  const lead = (test: (cell: string) => boolean): number => share(clues, test) - share(words, test);
  const variety = (cells: readonly string[]): number => new Set(cells).size / cells.length;
  if (lead(isSentence) >= 1 / 3) return true;
  return (
    (clues.length > 1 && lead(isPhrase) > 1 / 2) ||
    (clues.length > 2 && variety(clues) <= 2 / 3 && variety(words) > 0.9)
  );
}

function headed(columns: readonly Column[]): Layout {
  const among = (from: readonly Column[], ...kinds: Heading['kind'][]): Column | undefined =>
    kinds.map((kind) => from.find(({ heading }) => (heading?.kind ?? null) === kind)).find(Boolean);
  const words = among(columns, 'word', 'term', null) ?? columns[0];
  const others = columns.filter((column) => column !== words);
  return { words: words?.index ?? 0, clues: among(others, 'clue', 'note', null, 'word', 'term')?.index ?? null };
}

/** Which of the columns with text hold the words and the clues: as the header says, or else as the cells suggest. */
export function layoutOf(all: readonly Column[], rows: readonly Row[], separator: string, exported: boolean): Layout {
  const columns = all.filter(({ cells }) => share(cells, hasLetter) >= 1 / 2);
  const [left, right, ...more] = columns;
  if (!left || !right) return { words: left?.index ?? 'all', clues: null };
  const named = columns.filter(({ heading }) => heading);
  // A worksheet has words in each of its columns, which may be headed "Week 1" and "Week 2".
  if (named.length > 1 && named.every(({ name }) => name.replace(/\d+/, '') === left.name.replace(/\d+/, '')))
    return EVERY_CELL;
  if (named.some(({ heading }) => heading?.kind ?? heading?.language) && named.length > 1) return headed(columns);
  const pair = { words: left.index, clues: right.index };
  const isNumbered = (cell: string): boolean => /^\d/.test(cell) && withoutMarker(cell) !== cell;
  if (share(right.cells, isNumbered) > 1 / 2) return EVERY_CELL;
  // Quizlet puts no space after the comma that ends a term, and no quotes around the commas of its definition.
  const cards =
    more.length > 0 &&
    rows.length > 1 &&
    rows.every(({ text }) => /^[^,]+,[^\s,]/.test(text) && !/,.*,\S/.test(text.slice(0, 300)));
  if (separator === GLOSS || exported || cards) return pair;
  const isFull = ({ cells }: Column): boolean => cells.length * 2 > rows.length;
  // Far to the right of a ragged list, a column is a cell or two, and proves nothing.
  const candidates = more.length === 0 ? [right] : rows.length === 1 ? [] : [right, ...more].filter(isFull);
  const clues = candidates.find((column) => explains(column, left));
  if (clues) return clues.cells.some(isPhrase) ? { words: left.index, clues: clues.index } : pair;
  const everyCell = { ...(named.length > 1 ? pair : EVERY_CELL), unsure: rows.length > 1 };
  if (more.length > 0 || rows.length === 1) return everyCell;
  if (isFull(right) && explains(left, right)) return { words: right.index, clues: left.index };
  // Nobody runs a list on with tabs or semicolons two to a line.
  if (separator !== ',') return pair;
  const ragged = rows.some(({ cells }) => cells.length !== rows[0]?.cells.length);
  return ragged ? everyCell : { ...pair, unsure: true };
}
