import type { Row } from './sheet.ts';
import { filledCells } from './sheet.ts';

const MOST_TITLES = 4;

/** Enough rows to show what the list's own entries look like. */
const SAMPLE = 50;

const ABOUT_A_LIST =
  /\b(words|(word|spelling|my) ?lists?|list of|spellings|vocab(ulary)?|hangman|(week|unit|lesson|grade|year|class|sheet|table) \d+|(exported|generated|created) (on|by|from|at|\d))\b/i;

/** A title is several words, or else one that names a kind of thing, mostly in the plural. */
export const A_KIND = /\s|[^su]s$|^(food|fruit|nature|space|music|school|home|sport|weather|science|geography)$/i;

const textOf = (row: Row): string => filledCells(row).join(' ');
const capitalised = (row: Row): boolean => /^\p{Lu}/u.test(textOf(row));
const lengthOf = (cell: string): number => cell.split(/\s+/).length;

/** Whether a row differs from those below it as a title does. `apart` says that a gap or a header comes between. */
export function isTitle(row: Row, below: readonly Row[], apart: boolean): boolean {
  if (row.marked || below.length === 0) return false;
  if (below.every(({ marked }) => marked)) return true;
  const text = textOf(row);
  const alone = filledCells(row).length === 1;
  if (!alone) return apart && ABOUT_A_LIST.test(text) && below.every((next) => filledCells(next).length === 1);
  if (text.endsWith(':') || (text.includes(' ') && ABOUT_A_LIST.test(text))) return true;
  const narrower = below.length > 1 && below.every((next) => filledCells(next).length > 1);
  if (apart && narrower) return true;
  // "Farm animals" above "cow" needs only one more sign: a gap, or a capital that the words lack.
  const standsOut = capitalised(row) && (apart || !below.some(capitalised));
  if (standsOut && / .*[^su]s$/.test(text) && !below.some((next) => textOf(next).endsWith('s'))) return true;
  if (!apart && !below.every((next) => filledCells(next).length > 1)) return false;
  const longest = Math.max(...below.map((next) => lengthOf(filledCells(next)[0] ?? '')));
  return (
    (A_KIND.test(text) && capitalised(row) && !below.some(capitalised)) || lengthOf(text) > Math.max(2, longest + 1)
  );
}

/** How many rows at the top of a list without a header are its title. */
export function countTitles(rows: readonly Row[]): number {
  for (let count = Math.min(MOST_TITLES, rows.length - 1); count > 0; count--) {
    const [above, below] = [rows.slice(0, count), rows.slice(count, count + SAMPLE)];
    const gapBefore = (index: number): boolean => (rows[index]?.line ?? 0) - (rows[index - 1]?.line ?? Infinity) > 1;
    // In a list that is double-spaced throughout, a gap sets nothing apart.
    const apart = gapBefore(count) && !gapBefore(count + 1);
    if (above.every((row) => isTitle(row, below, apart))) return count;
  }
  return 0;
}
