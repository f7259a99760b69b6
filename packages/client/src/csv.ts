// @ts-expect-error -- Its published types would bring Node's and the DOM's into core.
import papaparse from 'papaparse';

type Cell = string | number;

const papa = papaparse as { unparse(rows: readonly (readonly Cell[])[], config: object): string };

/** Wider than papaparse's own pattern: a spreadsheet also runs a formula after spaces, or with a sign's other forms. */
const FORMULA = /^[\t\r]|^\s*[=+\-@＝＋－＠﹦﹢﹣﹫⁼⁺₌₊﬩⩵⩶]/;

/** A file that a spreadsheet opens rightly, and in which it runs nothing. */
export function csvText(rows: readonly (readonly Cell[])[], delimiter = ','): string {
  // Where the comma is the decimal sign, Excel parts the cells at semicolons.
  const quotes = (cell: Cell): boolean => String(cell).includes(';');
  const text = `${papa.unparse(rows, { delimiter, newline: '\n', quotes, escapeFormulae: FORMULA })}\n`;
  // Excel reads accents as Windows-1252 unless there is a byte-order mark. Plain ASCII goes without, for scripts.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}
