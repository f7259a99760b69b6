// What the top rows of a list, and its owner's choices, say of the whole.
import { tidy } from '@crosscade/core/games/hangman';
import { printable } from '@crosscade/core/kernel';
import type { ListChoices } from '../../../storage/word-list.ts';
import type { Column } from './columns.ts';
import { layoutOf } from './columns.ts';
import { recordsOf } from './csv.ts';
import type { RowReading } from './word-collector.ts';
import type { Directives } from './flashcards.ts';
import { MARKUP } from './flashcards.ts';
import { findHeader, headingOf, MOST_COLUMNS } from './header.ts';
import { countTitles, headingTest, headsAGroup } from './headings.ts';
import type { Row, Sheet } from './sheet.ts';
import { hasLetter } from './sheet.ts';

const TITLE_CHARACTERS = 100;

/** What was made of the top of the list. Null where the file leaves no choice. */
export interface Top {
  readonly header: boolean | null;
  readonly title: boolean | null;
}

interface Parts {
  /** The title, and any other rows above the header or the first word. */
  readonly above: readonly Row[];
  readonly header: Row | undefined;
  readonly body: readonly Row[];
  readonly top: Top;
}

export interface Outline extends Parts {
  readonly title: Row | undefined;
  readonly columns: readonly Column[];
  readonly reading: RowReading;
  isHeading(row: Row, next: Row | undefined): boolean;
}

function partsOf(rows: readonly Row[], directives: Directives, choices: ListChoices): Parts {
  if (directives.html !== undefined || directives.columns !== undefined)
    return { above: [], header: undefined, body: rows, top: { header: null, title: null } };
  const found = findHeader(rows);
  const guessed = found >= 0 ? found : countTitles(rows);
  const count = choices.titled === false ? 0 : guessed;
  const headed = choices.header ?? found === count;
  return {
    above: rows.slice(0, count),
    header: headed ? rows[count] : undefined,
    body: rows.slice(count + Number(headed)),
    top: { header: headed, title: guessed > 0 ? count > 0 : null },
  };
}

function columnsOf(rows: readonly Row[], names: readonly string[], { records }: Directives): Column[] {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => {
    const [name, cells] = [names[index], rows.flatMap((row) => row.cells[index] || [])];
    return { index, name: name || (cells[0] ?? ''), heading: name ? headingOf(name) : null, cells };
  }).filter(({ index, cells }) => cells.length > 0 && !records.includes(index));
}

/** A clue that is typed last, with no quotes, runs over into further cells at each of its commas. */
function widthOf({ separator }: Sheet, names: readonly string[], rows: readonly Row[], clues: number | null): number {
  if (separator === '\t' || clues === null) return Infinity;
  if (names.length > 0) return clues === names.length - 1 ? names.length : Infinity;
  const endsAtClue = ({ cells, text }: Row): boolean =>
    cells.length === clues + 1 || /^[^,"]+,[^\s,"][^,]*, /.test(text);
  return rows.some(endsAtClue) ? clues + 1 : Infinity;
}

export const asTitle = (text: string): string | null =>
  [...printable(tidy(text.slice(0, 1_000)))]
    .slice(0, TITLE_CHARACTERS)
    .join('')
    .replace(/[:：\s]+$/, '') || null;

export function outlineOf(sheet: Sheet, directives: Directives, choices: ListChoices): Outline {
  const parts = partsOf(sheet.top, directives, choices);
  const { above, header, body } = parts;
  const { separator } = sheet;
  const exported = directives.html !== undefined;
  const standsOut = headingTest(body, header ? undefined : above.at(-1));
  const isHeading = (row: Row, next: Row | undefined): boolean =>
    !exported && !(choices.titled === false && row === body[0]) && standsOut(row, next);
  const sample = body.filter((row, at) => !isHeading(row, body[at + 1]));
  const [names = []] = directives.columns === undefined ? [header?.cells] : recordsOf([directives.columns], separator);
  const columns = columnsOf(sample, names, directives);
  const guessed = layoutOf(columns, sample, separator, exported);
  const layout = choices.words === undefined ? guessed : { words: choices.words, clues: choices.clues ?? null };
  const width = widthOf(sheet, names, sample, guessed.clues);
  const html = directives.html ?? (separator === '\t' && sample.some((row) => MARKUP.test(row.text)));
  const numbers = columns.filter(({ cells }) => cells.length > 1 && !cells.some(hasLetter)).map(({ index }) => index);
  const [last, headings] = [above.at(-1), body.filter((row, at) => isHeading(row, body[at + 1]))];
  const inGroups = last && !header && sample[0] === body[0] && body[0]?.apart === false && headsAGroup(last, headings);
  return {
    ...parts,
    title: (inGroups ? above.slice(0, -1) : above)[0],
    columns: columns.filter(({ index }) => index < width),
    reading: { layout, width, separator, html, exported, numbers },
    isHeading,
  };
}
