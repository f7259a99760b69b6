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

/** The cells of each record. A quote that is left open spoils its own line, and not those after it. */
export function recordsOf(lines: readonly string[], delimiter: string): string[][] {
  const split = (line: string): string[] => (line.includes(delimiter) ? line.split(delimiter) : [line]);
  if (!lines.some((line) => line.includes('"'))) return lines.map(split);
  const tight = (text: string): string =>
    text.replace(SPACE_BEFORE_QUOTE, (whole, before) => (before === delimiter ? `${delimiter}"` : whole));
  return (
    strictly(tight(lines.join('\n')), delimiter) ??
    lines.map((line) => (line.includes('"') ? strictly(tight(line), delimiter)?.[0] : null) ?? split(line))
  );
}
