// What Anki's and Quizlet's text exports have that a CSV does not.
import { Parser } from 'htmlparser2';

/** What the lines at the top of a file say of the rest. */
export interface Directives {
  /** How many lines they take. */
  count: number;
  separator?: string;
  html?: boolean;
  title?: string;
  /** The names of the columns, with the separator between them. */
  columns?: string;
  /** The columns that hold Anki's own records, counted from 0. */
  readonly records: number[];
}

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

const ANKI = /^#(separator|html|columns|title|deck|tags|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*)$/;

/** Excel's way to name the separator. */
const EXCEL = /^"?sep=([^"])"?[,;\t]*$/i;

const MOST_DIRECTIVES = 20;

export function directivesIn(lines: readonly string[]): Directives {
  const separator = EXCEL.exec(lines[0] ?? '')?.[1];
  const directives: Directives = { count: separator ? 1 : 0, separator, records: [] };
  for (; directives.count < MOST_DIRECTIVES; directives.count++) {
    const [, key, value = ''] = ANKI.exec(lines[directives.count] ?? '') ?? [];
    if (key === undefined) break;
    if (key === 'separator')
      directives.separator = SEPARATORS.get(value.trim().toLowerCase()) ?? /^[^"]$/.exec(value)?.[0];
    else if (key === 'html') directives.html = value.trim() === 'true';
    else if (key === 'columns') directives.columns = value;
    else if (key === 'title' || key === 'deck') directives.title = value;
    else if (key.endsWith(' column')) directives.records.push(Number(value) - 1);
  }
  return directives;
}

/** An older Anki does not say that its fields are HTML. */
export const MARKUP = /<\/?(b|i|u|br|div|span|p|img|font|strong|em)\b[^<>]*>|&(nbsp|amp|lt|gt|quot|#\d+);/;

const BREAKS = /^(br|div|p|li|tr|td|hr)$/;
const UNSHOWN = /^(style|script|rt)$/;

/** A field as its card shows it. */
export function cardText(field: string, html: boolean): string {
  const silent = field.replace(/\[sound:[^[\]]*\]/g, '');
  if (!html || !/[<&]/.test(silent)) return silent;
  let [text, shown] = ['', true];
  const passTag = (name: string, opens: boolean): void => {
    if (UNSHOWN.test(name)) shown = !opens;
    if (BREAKS.test(name)) text += ' ';
  };
  new Parser({
    ontext: (part) => void (text += shown ? part : ''),
    onopentagname: (name) => passTag(name, true),
    onclosetag: (name) => passTag(name, false),
  }).end(silent);
  return text;
}

const CLOZE = /\{\{c\d+::([^{}]+?)(?:::[^{}]*)?\}\}/g;

/** A cloze card hides a word in a sentence, which is then its clue. */
export function clozeIn(text: string): readonly [word: string, clue: string] | null {
  const word = text.includes('{{c') ? [...text.matchAll(CLOZE)][0]?.[1] : undefined;
  return word ? [word, text.replace(CLOZE, (_, hidden: string) => (hidden === word ? '___' : hidden))] : null;
}

/** Quizlet can put a whole set on one line, with a semicolon between cards and a tab or a comma inside each. */
export function cardsOnOneLine(text: string): string[] | null {
  const line = text.trim();
  if (line.includes('\n') || line.includes('\r') || !/^[^;,\t"]+[,\t][^;]+;[^;,\t]+[,\t]/.test(line)) return null;
  return line.split(';');
}
