import { recordsOf } from './csv.ts';
import type { Directives } from './flashcards.ts';
import { unmarked } from './markers.ts';

export interface Row {
  /** Where it starts in the file, counted from 1. */
  readonly line: number;
  /** Trimmed, and at least one is not empty. */
  readonly cells: readonly string[];
  /** The line as it was typed, without its marker. */
  readonly text: string;
  readonly marker: 'number' | 'bullet' | null;
  /** Whether a blank line is above it. */
  readonly apart: boolean;
}

export interface Sheet {
  /** A delimiter, or `GLOSS`. */
  readonly separator: string;
  /** Enough rows to judge the list by. */
  readonly top: readonly Row[];
  /** Those below, if any. They are made as they are read, which can be done once. */
  readonly rest: Iterable<Row>;
}

/** Hears of each line that is neither blank nor a row. */
export type OnSkip = (line: number, reason: 'a comment' | 'a ruled line', text: string) => void;

const SAMPLE = 1_000;
const GLANCE = 300;

/** Stands for the dash, colon, equals sign or wide gap of "word - clue". */
export const GLOSS = ' - ';

const GLOSS_MARK =
  / (?:--?|[–—]|[-=]?>|[→/]) |(?<=\p{L})–(?=\p{L})|(?<=\S)[-–] (?!(?:and|or|und|oder) )| [-–](?=\p{L})|:(?=[ \p{L}])|[—=：]|(?<=\S) {3,}(?=[^\s,;|])/u;
const DELIMITERS = ['\t', ';', '|', '؛', '；', '،', '、', '，', ','];
const DELIMITER = new RegExp(`[${DELIMITERS.join('')}]`);
/** Most lines of a huge list have none, and this tells so quickly. */
const ANY_MARK = /[^A-Za-z]/;
const COMMENT = /^(?:#+|\/\/) *\p{L}/u;
/** An underline, the rule of a Markdown table, or the fence of a pasted block. */
const RULE = /^(?:[-=_*~|: ]{3,}|```\w*)$/;

/** Each line votes for the first mark on it, since any later one may be the punctuation of a clue. */
function separatorOf(lines: readonly string[]): string {
  const filled = lines.filter((line) => line !== '');
  if (filled.length > 0 && filled.every((line) => line.includes('\t'))) return '\t';
  const marks: string[] = [];
  for (const line of filled) {
    if (!ANY_MARK.test(line) || (!DELIMITER.test(line) && !GLOSS_MARK.test(line))) continue;
    const bare = line
      .slice(0, GLANCE)
      .replace(/"[^"]*"|\([^()]*\)/g, 'x')
      .trim();
    const [delimiter, gloss] = [DELIMITER.exec(bare), GLOSS_MARK.exec(bare)];
    const glossed = gloss && gloss.index < (delimiter?.index ?? Infinity) && !bare.includes('\t');
    if (marks.push(glossed ? GLOSS : (delimiter?.[0] ?? '')) === SAMPLE) break;
  }
  // The first line may be a title. A tie goes to the rarer mark.
  const count = (mark: string): number => marks.filter((vote) => vote === mark).length - (marks[0] === mark ? 0.5 : 0);
  const best = [GLOSS, ...DELIMITERS].reduce((kept, next) => (count(next) > count(kept) ? next : kept));
  // Only quotes can have hidden a mark, and only the CSV parser takes them off.
  return count(best) <= 0 && filled[0]?.startsWith('"') ? '\t' : best;
}

/** The mark is not looked for inside a note in brackets. */
export function glossOf(line: string): string[] {
  if (!ANY_MARK.test(line)) return [line];
  const mark = GLOSS_MARK.exec(
    line.includes('(') ? line.replace(/\([^()]*\)/g, (note) => 'x'.repeat(note.length)) : line,
  );
  return mark
    ? [line.slice(0, mark.index), line.slice(mark.index + mark[0].length).replace(/^ *[-–—=:] /, '')]
    : [line];
}

/** Tabs stay, since they may stand around an empty cell. */
function content(line: string, index: number, onSkip: OnSkip): string {
  if (/^[A-Za-z\d]/.test(line) && !line.includes('**')) return line;
  const trimmed = line.trim().replace(/\*\*([^*]+)\*\*/g, '$1');
  const aside = COMMENT.test(trimmed) ? 'a comment' : RULE.test(trimmed) ? 'a ruled line' : null;
  if (aside) onSkip(index + 1, aside, trimmed);
  if (aside || trimmed === '') return '';
  return line.includes('\t') ? line.replace(/^ +/, '').replaceAll('**', '') : trimmed;
}

const breaksIn = (cell: string): number => (cell.includes('\n') ? cell.split('\n').length - 1 : 0);

function* glosses(lines: readonly string[]): Generator<string[]> {
  for (const line of lines) yield glossOf(line);
}

function* rowsOf(typed: readonly string[], lines: readonly string[], separator: string): Generator<Row> {
  let [next, apart] = [0, false];
  for (const cells of separator === GLOSS ? glosses(lines) : recordsOf(lines, separator)) {
    const index = next++;
    let filled = false;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at] ?? '';
      next += breaksIn(cell);
      if ((cells[at] = cell.trim()) !== '') filled = true;
    }
    const [text = '', whole = ''] = [lines[index], typed[index]];
    const marker = text === whole ? null : /^[(#[]?\d/.test(whole) ? 'number' : 'bullet';
    if (filled) yield { line: index + 1, cells, text, marker, apart };
    apart = !filled;
  }
}

/** The lines as a spreadsheet would show them. */
export function sheetOf(typed: readonly string[], directives: Directives, onSkip: OnSkip): Sheet {
  // What a program has written holds no comments and no bullets.
  const exported = directives.html !== undefined;
  const whole = typed.map((line, index) =>
    index < directives.count ? '' : exported ? line : content(line, index, onSkip),
  );
  const lines = exported ? whole : unmarked(whole);
  const separator = directives.separator ?? separatorOf(lines);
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

export const isCapitalised = (cell = ''): boolean => /^\p{Lu}/u.test(cell);

export const share = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / (items.length || 1);
