import type { Word } from '@crosscade/core/games/hangman';
import { guessLanguage, languageNamed } from '@crosscade/core/games/hangman';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { grouped } from '../../../counting.ts';
import type { ListChoices } from '../../../storage/word-list.ts';
import type { Column, Layout } from './columns.ts';
import type { Skip } from './word-collector.ts';
import { WordCollector } from './word-collector.ts';
import { cardsOnOneLine, directivesIn } from './flashcards.ts';
import { refined } from './glosses.ts';
import { refusalOfText } from './other-formats.ts';
import type { Outline, Top } from './outline.ts';
import { asTitle, outlineOf } from './outline.ts';
import type { Row } from './sheet.ts';
import { filledCells, GLOSS, sheetOf } from './sheet.ts';

export const MOST_LIST_BYTES = 10 * 1024 * 1024;
/** Lines and the marks between cells, taken together. */
const MOST_BREAKS = 2_500_000;

export const TOO_LARGE = refuse("That is larger than a word list's 10 MiB: split it.");

/** Every kind of file becomes text, so that one reader judges them all, and their owner can mend them. */
export interface ListText {
  readonly text: string;
  /** What else the file holds. */
  readonly remark?: string;
}

export interface ReadList {
  readonly title: string | null;
  readonly language: string;
  readonly words: Word[];
  /** In the order of the file. Every line that is not blank is here, or gave a word, or is in `header`. */
  readonly skipped: Skip[];
  /** The lines that name the columns, or say how the file is written. */
  readonly header: number[];
  readonly columns: readonly Column[];
  readonly layout: Layout;
  readonly top: Top;
}

function hasTooManyBreaks(text: string): boolean {
  const breaks = /\r\n|[\n\r\v\f\x85\u2028\u2029\t,;|،؛、，；]/g;
  for (let count = 0; count <= MOST_BREAKS; count++) if (!breaks.test(text)) return false;
  return true;
}

/** By the heading of the words, or a title such as "Spanish words, week 3", or else by their script. */
function languageOf(
  words: readonly Word[],
  { columns, reading }: Outline,
  title: string | null,
  locale: string,
): string {
  const { heading } = columns.find(({ index }) => index === reading.layout.words) ?? columns[0] ?? {};
  const [, inTitle] = /(\p{L}+) (?:words|vocab|spelling)/iu.exec(title ?? '') ?? [];
  const named = heading?.language ?? (inTitle && languageNamed(inTitle));
  const letters = words
    .slice(0, 500)
    .map(({ text }) => text)
    .join(' ');
  return named && guessLanguage(letters, named) === named ? named : guessLanguage(letters, locale);
}

function collect(collector: WordCollector, outline: Outline, rest: Iterable<Row>): void {
  const { above, title, header, body, reading } = outline;
  for (const row of above) collector.skip(row.line, row === title ? 'taken as a title' : 'a heading', row.text);
  const take = (row: Row, next?: Row): void => {
    if (header?.text === row.text && filledCells(row).length > 1)
      collector.skip(row.line, 'the header again', row.text);
    else if (outline.isHeading(row, next)) collector.skip(row.line, 'a heading', row.text);
    else collector.takeRow(row, reading);
  };
  let last: Row | undefined;
  for (const rows of [body, rest]) {
    for (const row of rows) {
      if (collector.overflowed) return;
      if (last) take(last, row);
      last = row;
    }
  }
  if (last) take(last);
}

function emptyRefusal({ skipped }: WordCollector): Result<never> {
  const flawed = skipped.find(({ flaw }) => flaw);
  return refuse(
    flawed
      ? `No word of that list can be played (line ${flawed.line} has ${flawed.reason}): write one word to a line.`
      : 'That list is empty, with no words in it: write one word to a line.',
  );
}

/** A list as people save or paste it. `choices` settle what would be guessed, and `locale` is the user's. */
export function readWordList(input: string, choices: ListChoices = {}, locale = 'en'): Result<ReadList> {
  if (input.length > MOST_LIST_BYTES) return TOO_LARGE;
  const text = input.replaceAll('\uFEFF', '');
  const foreign = refusalOfText(text);
  if (foreign) return foreign;
  if (hasTooManyBreaks(text))
    return refuse(`A word list has at most ${grouped(MOST_BREAKS)} lines and cells: split it.`);

  const lines = cardsOnOneLine(text) ?? text.split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/);
  const [directives, collector] = [directivesIn(lines), new WordCollector()];
  const typed = sheetOf(lines, directives, (line, reason, aside) => collector.skip(line, reason, aside));
  const sheet = directives.html === undefined ? refined(typed) : typed;
  const outline = outlineOf(sheet, directives, choices);
  collect(collector, outline, sheet.rest);
  const { words, skipped, overflowed } = collector;
  if (overflowed || words.length === 0) return overflowed ?? emptyRefusal(collector);

  const { title: titleRow, header, columns, reading, top } = outline;
  const titleText = titleRow && (sheet.separator === GLOSS ? titleRow.text : filledCells(titleRow).join(', '));
  const title = asTitle(directives.title ?? titleText ?? /^# (.*)/.exec(lines[0] ?? '')?.[1] ?? '');
  return ok({
    title,
    language: choices.language ?? languageOf(words, outline, title, locale),
    words,
    skipped: skipped.sort((a, b) => a.line - b.line),
    header: [...Array.from({ length: directives.count }, (_, index) => index + 1), ...(header ? [header.line] : [])],
    columns,
    layout: reading.layout,
    top,
  });
}
