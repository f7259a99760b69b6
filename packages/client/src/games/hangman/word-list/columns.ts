import { WORD_CHARACTERS } from '@crosscade/core/games/hangman';
import type { Result } from '@crosscade/core/kernel';
import { ok, printable, refuse } from '@crosscade/core/kernel';
import type { Header } from './header.ts';
import type { Row, Sheet } from './sheet.ts';
import { filledCells, GLOSS, hasLetter } from './sheet.ts';

/** A word and its clue as the file has them. */
export interface WordCells {
  readonly line: number;
  readonly text: string;
  readonly clue: string | null;
}

/** How to take the words out of each row of a list. */
export type Layout = (row: Row) => WordCells[];

const lengthOf = (cell: string): number => cell.split(/\s+/).length;
const isSentence = (cell: string): boolean =>
  lengthOf(cell) > 2 || cell.length > WORD_CHARACTERS || /^(an?|it) /i.test(cell);
const share = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / (items.length || 1);
const shown = (cell = ''): string => `"${printable(cell.slice(0, WORD_CHARACTERS))}"`;

/** A clue that is typed last, with no quotes, runs over into further cells at each of its commas. */
const byColumn =
  ({ separator }: Sheet, word: number, clue: number | null, runsOver: boolean): Layout =>
  ({ line, cells }) => {
    const clues = clue === null ? [] : cells.slice(clue, runsOver ? undefined : clue + 1);
    const whole = clues.length > 1 ? clues.filter((cell) => cell !== '').join(`${separator} `) : clues[0];
    return [{ line, text: cells[word] ?? '', clue: whole ?? null }];
  };

/** A column of numbers is no part of the list, but a number among words is worth a report. */
const everyCell =
  (numbers: ReadonlySet<number>): Layout =>
  ({ line, cells }) => {
    const texts = cells.filter((text, at) => text !== '' && (!numbers.has(at) || hasLetter(text)));
    return (texts.length > 0 ? texts : ['']).map((text) => ({ line, text, clue: null }));
  };

/** Whether one column explains the other: it is wordier by far, or it names a few kinds over and over. */
function explains(clues: readonly string[], words: readonly string[]): boolean {
  const isPhrase = (cell: string): boolean => /\s/.test(cell);
  const lead = (test: (cell: string) => boolean): number => share(clues, test) - share(words, test);
  if (lead(isSentence) >= 1 / 3) return true;
  if (clues.length > 1 && lead(isPhrase) > 1 / 2) return true;
  const variety = (cells: readonly string[]): number => new Set(cells).size / cells.length;
  return clues.length > 2 && variety(clues) <= 2 / 3 && variety(words) > 0.9;
}

/** Signs of a list that only happens to break after every second word. */
function runsOn(rows: readonly Row[]): boolean {
  const cells = rows.flatMap(filledCells).map((cell) => cell.toLowerCase());
  const alphabetical = cells.length > 4 && cells.every((cell, index) => cell >= (cells[index - 1] ?? ''));
  const ragged = new Set(rows.map((row) => row.cells.length)).size > 1;
  return alphabetical || ragged;
}

function glosses(sheet: Sheet): Result<Layout> {
  const isList = ({ cells: [, clue = ''] }: Row): boolean => {
    const parts = clue.split(',').map((part) => part.trim());
    return parts.length > 2 && !parts.some(isSentence) && share(parts, (part) => part.includes(' ')) < 1 / 2;
  };
  const [first, second] = sheet.top;
  if (!first || !sheet.top.every(isList)) return ok(byColumn(sheet, 0, 1, false));
  const [label, list = ''] = first.cells;
  if (!second) return ok(({ line }) => list.split(',').map((text) => ({ line, text, clue: null })));
  return refuse(
    `On line ${first.line}, ${shown(label)} is ambiguous, as a word before its clue or a heading before its words: ` +
      'add a first line "word: clue", or take the headings out.',
  );
}

function unheaded(sheet: Sheet): Result<Layout> {
  if (sheet.separator === GLOSS) return glosses(sheet);
  const sample = sheet.top;
  const [first] = sample;
  if (!first || sample.length === 1) {
    const [word = '', clue = '', ...more] = first ? filledCells(first) : [];
    const glossed = first && more.length === 0 && hasLetter(word) && !isSentence(word) && isSentence(clue);
    return ok(glossed ? ({ line }) => [{ line, text: word, clue }] : everyCell(new Set()));
  }
  const columns: string[][] = [];
  for (const { cells } of sample) cells.forEach((cell, at) => (columns[at] ??= []).push(...(cell ? [cell] : [])));
  const numbers = new Set(columns.flatMap((cells, at) => (share(cells, hasLetter) < 1 / 2 ? [at] : [])));
  const [left, ...others] = [...columns.keys()].filter((at) => !numbers.has(at));
  const wide = sample.filter((row) => filledCells(row).filter(hasLetter).length > 1);
  const [right] = others;
  if (left === undefined || right === undefined || !wide[0]) return ok(everyCell(numbers));
  const column = (at: number): string[] => columns[at] ?? [];
  const ragged = sample.some(({ cells }) => cells.length !== first.cells.length);
  // Far to the right of a ragged list, a column is a cell or two, and proves nothing.
  const filled = others.filter((at) => (at === right && others.length === 1) || column(at).length * 2 > sample.length);
  const clue = filled.find((at) => explains(column(at), column(left)));
  if (clue !== undefined) return ok(byColumn(sheet, left, clue, ragged && sheet.separator !== '\t'));
  if (others.length > 1) return ok(everyCell(numbers));
  if (column(right).length * 2 > sample.length && explains(column(left), column(right)))
    return ok(byColumn(sheet, right, left, false));
  // Nobody runs a list on with tabs or semicolons two to a line, nor numbers it so: that is a table.
  const gaps = sample.slice(0, -1).some(({ cells }) => cells[right] === '');
  const counted = sample.every(({ marked }) => marked) || [...numbers].some((at) => column(at).length > 1);
  if (sheet.separator !== ',' || counted || (gaps && !ragged)) return ok(byColumn(sheet, left, right, false));
  if (runsOn(sample)) return ok(everyCell(numbers));
  const { line, cells } = wide[0];
  return refuse(
    `On line ${line}, ${shown(cells[right])} is ambiguous, as a second word or the clue to ${shown(cells[left])}: ` +
      'add a first line "word,clue", or put one word on each line.',
  );
}

/** Which cells are words and which are clues: as the header says, or else as the cells themselves suggest. */
export function layoutOf(sheet: Sheet, header: Header | null): Result<Layout> {
  if (!header || header.width === 0) return unheaded(sheet);
  const { word, clue, width } = header;
  return ok(byColumn(sheet, word, clue, clue === width - 1 && sheet.separator !== '\t'));
}
