// Lists whose marks say less than they seem to, which shows only once their rows have been seen.
import type { Row, Sheet } from './sheet.ts';
import { filledCells, GLOSS, glossOf, isCapitalised } from './sheet.ts';

const LABELLED_LIST = /^([^:,]{1,60}:) ((?:[^,:]{1,30},){2}[^:]*)$/;

/** "Birds: robin, heron, wren" is a heading before its words. "big: large, huge, vast" is a word before its clue. */
function withListsOpened(sheet: Sheet): Sheet {
  const listIn = ({ text }: Row): string[] => {
    const [, label = '', list = ''] = LABELLED_LIST.exec(text) ?? [];
    const short = list.split(',', 20).every((part) => part.trim().split(' ').length < 3);
    return short && (isCapitalised(label) || (label && sheet.top.length === 1)) ? [label, list] : [];
  };
  const glossed = sheet.top.filter((row) => filledCells(row).length > 1);
  if (glossed.length === 0 || glossed.some((row) => listIn(row).length === 0)) return sheet;
  const opened = (row: Row): Row[] => {
    const parts = listIn(row).map((text) => ({ ...row, text, cells: text.split(',').map((cell) => cell.trim()) }));
    return parts.length > 0 ? parts : [row];
  };
  return { separator: ',', top: sheet.top.flatMap(opened), rest: mapped(sheet.rest, opened) };
}

function* mapped(rows: Iterable<Row>, change: (row: Row) => Row[]): Generator<Row> {
  for (const row of rows) yield* change(row);
}

/** A spreadsheet's one column may have "word - clue" typed in it. */
export function refined(sheet: Sheet): Sheet {
  if (sheet.separator === GLOSS) return withListsOpened(sheet);
  if (sheet.top.some((row) => filledCells(row).length > 1)) return sheet;
  const split = (row: Row): Row[] => {
    const [only = '', ...more] = filledCells(row);
    return [
      { ...row, text: only, cells: more.length > 0 ? [only, ...more] : glossOf(only).map((cell) => cell.trim()) },
    ];
  };
  return { separator: GLOSS, top: sheet.top.flatMap(split), rest: mapped(sheet.rest, split) };
}
