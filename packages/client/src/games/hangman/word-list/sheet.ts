import { recordsOf } from './csv.ts';
import { unmarked } from './markers.ts';

export interface Row {
  /** Where it starts in the file, counted from 1. */
  readonly line: number;
  /** Trimmed, and at least one is not empty. */
  readonly cells: readonly string[];
  /** Whether it had a number or a bullet. */
  readonly marked: boolean;
}

export interface Sheet {
  /** A delimiter, or `GLOSS`. */
  readonly separator: string;
  /** Enough rows to judge the list by. */
  readonly top: readonly Row[];
  /** Those below, if any. They are made as they are read, which can be done once. */
  readonly rest: Iterable<Row>;
}

const SAMPLE = 1_000;

/** Stands for the dash, colon or equals sign of "word - clue". */
export const GLOSS = ' - ';

const GLOSS_MARK = / (?:--?|[–—=]) |: |—/;
const FIRST_MARK = / (?:--?|[–—=]) |: |[—\t;,|]/;
const DELIMITER = /[\t;,|]/;
const COMMENT = /^(?:#+|\/\/) *\p{L}/u;
/** An underline, the rule of a Markdown table, or the fence of a pasted block. */
const RULE = /^(?:[-=_*~|: ]{3,}|```\w*)$/;

/** Excel's way to name the delimiter. */
const SEP_LINE = /^"?sep=([^"])"?[,;\t]*$/i;

/** Each line votes for the first mark on it, since any later one may be the punctuation of a clue. */
function separatorOf(lines: readonly string[]): string {
  const votes = new Map<string, number>();
  let [filled, glossed, voters] = [0, 0, 0];
  for (const line of lines) {
    if (voters === SAMPLE) break;
    if (line === '') continue;
    filled++;
    if (!FIRST_MARK.test(line)) continue;
    voters++;
    const bare = line.replace(/"[^"]*"/g, 'x').trim();
    if (GLOSS_MARK.test(FIRST_MARK.exec(bare)?.[0] ?? '')) glossed++;
    const [delimiter] = DELIMITER.exec(bare) ?? [];
    if (delimiter) votes.set(delimiter, (votes.get(delimiter) ?? 0) + 1);
  }
  if (glossed * 2 > filled) return GLOSS;
  // A tie goes to the rarer mark: a comma is the likeliest to be in a title.
  const count = (delimiter: string): number => votes.get(delimiter) ?? 0;
  const best = ['\t', ';', '|', ','].reduce((kept, next) => (count(next) > count(kept) ? next : kept));
  return count(best) > 0 ? best : ',';
}

function glossOf(line: string): string[] {
  const mark = GLOSS_MARK.exec(line);
  return mark ? [line.slice(0, mark.index), line.slice(mark.index + mark[0].length)] : [line];
}

/** A leading tab stays, since it may be an empty cell. */
function content(line: string): string {
  if (/^[A-Za-z\d]/.test(line) && !line.includes('**')) return line.trimEnd();
  const trimmed = line.trim().replace(/\*\*([^*]+)\*\*/g, '$1');
  if (trimmed === '' || COMMENT.test(trimmed) || RULE.test(trimmed)) return '';
  return line.startsWith('\t') ? line.trimEnd() : trimmed;
}

const breaksIn = (cell: string): number => (cell.includes('\n') ? cell.split('\n').length - 1 : 0);

function* rowsOf(typed: readonly string[], lines: readonly string[], separator: string): Generator<Row> {
  let next = 0;
  for (const cells of separator === GLOSS ? lines.map(glossOf) : recordsOf(lines, separator)) {
    const index = next++;
    let filled = false;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at] ?? '';
      next += breaksIn(cell);
      if ((cells[at] = cell.trim()) !== '') filled = true;
    }
    if (filled) yield { line: index + 1, cells, marked: lines[index] !== typed[index] };
  }
}

/** The text as a spreadsheet would show it, without blank rows and comments. */
export function sheetOf(text: string): Sheet {
  const typed = text.split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/);
  const named = SEP_LINE.exec(typed[0] ?? '')?.[1];
  const whole = typed.map((line, index) => (named && index === 0 ? '' : content(line)));
  const lines = unmarked(whole);
  const separator = named ?? separatorOf(lines);
  const [top, rest]: [Row[], Generator<Row>] = [[], rowsOf(whole, lines, separator)];
  while (top.length < SAMPLE) {
    const next = rest.next();
    if (next.done) break;
    top.push(next.value);
  }
  return { separator, top, rest };
}

export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');

export const hasLetter = (cell: string): boolean => /\p{L}/u.test(cell);
