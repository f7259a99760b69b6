// @ts-expect-error -- Its published types would bring Node's and the DOM's into core.
import papaparse from 'papaparse';

interface Parser {
  parse(text: string, config: { delimiter: string; newline: string }): { data: string[][]; errors: unknown[] };
}

const papa = papaparse as Parser;

function strictly(text: string, delimiter: string): string[][] | null {
  const { data, errors } = papa.parse(text, { delimiter, newline: '\n' });
  return errors.length === 0 ? data : null;
}

/** People type a space after a comma, where CSV allows none before an opening quote. */
const SPACE_BEFORE_QUOTE = /([,;\t|]) +"(?!")/g;

/** A quote that is left open spoils its own line, and not those after it. */
function recordsIn(lines: readonly string[], delimiter: string): string[][] {
  const split = (line: string): string[] => (line.includes(delimiter) ? line.split(delimiter) : [line]);
  if (!lines.some((line) => line.includes('"'))) return lines.map(split);
  const tight = (text: string): string =>
    text.replace(SPACE_BEFORE_QUOTE, (whole, before) => (before === delimiter ? `${delimiter}"` : whole));
  return (
    strictly(tight(lines.join('\n')), delimiter) ??
    lines.map((line) => (line.includes('"') ? strictly(tight(line), delimiter)?.[0] : null) ?? split(line))
  );
}

const BATCH_LINES = 1_000;

/** Where the batch that begins at `start` can end without cutting through a quoted cell. */
function endOfBatch(lines: readonly string[], start: number, delimiter: string): number {
  let [end, quoted] = [start, false];
  for (; end < lines.length && (quoted || end < start + BATCH_LINES); end++) {
    const line = lines[end] ?? '';
    for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
      // Only at the start of a cell does a quote open one: in `5" nail` it stands for itself.
      const opens = at === 0 || [delimiter, ' ', '"'].includes(line.charAt(at - 1));
      quoted = !quoted && opens;
    }
  }
  return end;
}

/** The cells of each record, a batch at a time, so that those of a huge file are never all in memory. */
export function* recordsOf(lines: readonly string[], delimiter: string): Generator<string[]> {
  for (let start = 0; start < lines.length;) {
    const end = endOfBatch(lines, start, delimiter);
    yield* recordsIn(lines.slice(start, end), delimiter);
    start = end;
  }
}

/** A row that `recordsOf` reads back as it was. It ends with a tab, so that even one cell shows which the separator is. */
export const tabbedLine = (cells: readonly string[]): string =>
  cells
    .map((cell) => cell.replace(/\s+/g, ' '))
    .map((cell) => `${cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell}\t`)
    .join('');
