// Lines that are about the words: a title at the top, or a heading over a group.
import type { Row } from './sheet.ts';
import { filledCells, isCapitalised, share } from './sheet.ts';

const MOST_TITLES = 4;

/** Enough rows to show what the list's own entries look like. */
const SAMPLE = 50;

const ABOUT_A_LIST =
  /\b(words|(word|spelling|my) ?lists?|list of|spellings|vocab\w*|hangman|(exported|generated|created) (on|by|from|at|\d))\b/i;
const A_PART =
  /\b(week|unit|lesson|grade|year|class|sheet|table|list|part|group|set|chapter|level|semana|unidad|semaine|woche|lektion) #?\d+\b/i;
const A_BLANK = /_{3}|\.{5}/;

/** A title is several words, or else one that names a kind of thing, mostly in the plural. */
const A_KIND = /\s|[^su]s$|^(food|fruit|nature|space|music|school|home|sport|weather|science|geography)$/i;

const firstCell = (row: Row): string => (row.cells.find((cell) => cell !== '') ?? '').slice(0, 200);
const isAlone = (row: Row): boolean => filledCells(row).length === 1;
const lengthOf = (cell: string): number => cell.split(/\s+/).length;
const namesAList = (text: string): boolean => A_PART.test(text) || (text.includes(' ') && ABOUT_A_LIST.test(text));
const leadsIn = (row: Row): boolean => /[:：]$/.test(row.cells.findLast((cell) => cell !== '') ?? '');

/** Whether a row differs from those below it as a title does. `apart` says that a gap or a header comes between. */
export function isTitle(row: Row, below: readonly Row[], apart: boolean): boolean {
  const text = firstCell(row);
  if (below.length === 0) return false;
  if (row.marker) return isAlone(row) && (leadsIn(row) || (row.marker === 'number' && below[0]?.marker === 'bullet'));
  if (share(below, ({ marker }) => marker !== null) > 2 / 3) return true;
  const unlikeTheRest = (test: (other: Row) => boolean): boolean => test(row) && share(below, test) < 1 / 3;
  if (unlikeTheRest((other) => namesAList(firstCell(other)))) return true;
  const opensAsATitle =
    /^(Vocab\w*|Spellings?|Words|Topic|Theme|Title)\b/.test(text) && (!isAlone(row) || /^(Vocab|Spelling)/.test(text));
  if (opensAsATitle && !below.some((next) => isCapitalised(firstCell(next)))) return true;
  if (
    unlikeTheRest(
      (other) => isCapitalised(firstCell(other)) && /\S \d+$/.test(other.text.trim()) && other.text.length < 40,
    ) &&
    (isAlone(row) || apart || A_PART.test(row.text))
  )
    return true;
  if (/^\p{L}+:? *(_{3}|\.{5})/u.test(row.text) && !below.some((other) => A_BLANK.test(other.text))) return true;
  // "Fruit: autumn" above "plum - it is purple".
  if (!isAlone(row))
    return isCapitalised(text) && row.text.includes(': ') && below.every((next) => next.text.includes(' - '));
  const narrower = below.length > 1 && share(below, isAlone) === 0;
  if (leadsIn(row) || (apart && narrower)) return true;
  const onlyCapital = isCapitalised(text) && !below.some((next) => isCapitalised(firstCell(next)));
  // "Farm animals" above "cow" needs only one more sign: a gap, or a capital that the words lack.
  const plural = (other: Row): boolean => /[^su]s$/.test(firstCell(other));
  if (isCapitalised(text) && (apart || onlyCapital) && text.includes(' ') && unlikeTheRest(plural)) return true;
  if (!apart && share(below, isAlone) > 0) return false;
  const longest = Math.max(...below.map((next) => lengthOf(firstCell(next))));
  return (A_KIND.test(text) && onlyCapital) || lengthOf(text) > Math.max(2, longest + 1);
}

/** How many rows at the top of a list without a header are its title. */
export function countTitles(rows: readonly Row[]): number {
  for (let count = Math.min(MOST_TITLES, rows.length - 1); count > 0; count--) {
    const below = rows.slice(count, count + SAMPLE);
    // In a list that is double-spaced throughout, a gap sets nothing apart.
    const apart = below[0]?.apart === true && below[1]?.apart !== true;
    if (rows.slice(0, count).every((row) => isTitle(row, below, apart))) return count;
  }
  return 0;
}

/** Where there are groups, the line just above the first word is that group's heading, unless it names the whole list. */
export function headsAGroup({ text }: Row, later: readonly Row[]): boolean {
  const stemOf = (heading: string): string => heading.slice(0, 200).replace(/\d.*/, '');
  return later.some((heading) => !namesAList(text.slice(0, 200)) || stemOf(heading.text) === stemOf(text));
}

/** Ways to set a heading off from its words. Where words have capitals too, only a `sure` one tells. */
const STYLES: readonly { readonly sure: boolean; readonly has: (row: Row) => boolean }[] = [
  { sure: true, has: (row) => /^[IVX]+[.)] |^\[.*\]$/.test(firstCell(row)) },
  { sure: true, has: (row) => row.marker === 'number' && isCapitalised(firstCell(row)) },
  { sure: false, has: (row) => /^[\p{Lu} ]{5,}$/u.test(firstCell(row)) },
  { sure: false, has: (row) => row.apart && isAlone(row) && !row.marker && isCapitalised(firstCell(row)) },
];

/** A style marks the headings if it comes back, always with words after it that look otherwise. `above` is the title's last row. */
function styleOf(sample: readonly Row[], above: Row | undefined): ((row: Row) => boolean) | undefined {
  const rows = above ? [above, ...sample] : sample;
  return STYLES.map(({ sure, has }) => ({
    sure,
    has: (row: Row) => has(row === rows[0] ? { ...row, apart: true } : row),
  })).find(({ sure, has }) => {
    const words = rows.filter((row) => !has(row));
    const spaced = rows.every((row, at) => !has(row) || !has(rows[at + 1] ?? row) || row === above);
    const capitalsTell = share(words, (row) => isAlone(row) && isCapitalised(firstCell(row))) < 1 / 3;
    return rows.length - words.length > 1 && rows.slice(0, above ? 2 : 1).some(has) && spaced && (sure || capitalsTell);
  })?.has;
}

/** Tells a heading among the words, by how it stands out from a sample of the rows. */
export function headingTest(
  sample: readonly Row[],
  above: Row | undefined,
): (row: Row, next: Row | undefined) => boolean {
  const style = styleOf(sample, above);
  const marked = share(sample, ({ marker }) => marker !== null) > 1 / 2;
  const namesAreWords = share(sample, (row) => namesAList(firstCell(row))) > 1 / 2;
  return (row, next) => {
    // Nearly every row of a long list is settled here.
    if (!style && !row.apart && (!marked || row.marker === next?.marker) && !/[\d:：]/.test(row.text)) return false;
    const text = firstCell(row);
    if (
      !namesAreWords &&
      ((/\d/.test(text) && A_PART.test(text)) || (row.apart && isAlone(row) && isCapitalised(text) && namesAList(text)))
    )
      return true;
    if (row.cells.length > 1 && !isAlone(row)) return marked && !row.marker && row.apart && Boolean(next?.marker);
    if (leadsIn(row) || style?.(row)) return true;
    return marked && Boolean(next?.marker) && (!row.marker || (row.marker === 'number' && next?.marker === 'bullet'));
  };
}
