import { printable } from '@crosscade/core/kernel';
import { eastAsianWidth } from 'get-east-asian-width';

/** Latin letters, punctuation, arrows, lines and blocks: each one code unit and one column. */
const SIMPLE = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u21ff\u2500-\u25fc★✓]*$/;

/** Made when first needed, which on most runs is never. */
let segmenter: Intl.Segmenter | undefined;

/** What a reader would call the characters of a text, with nothing left in them that could steer a terminal. */
export function glyphsOf(text: string): string[] {
  if (SIMPLE.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  const glyphs = Array.from(segmenter.segment(printable(text)), ({ segment }) => segment);
  return glyphs.filter((glyph) => !/^[\p{M}\p{Default_Ignorable_Code_Point}]+$/u.test(glyph));
}

export function glyphWidth(glyph: string): 1 | 2 {
  if (glyph.length === 1 && (glyph < '\u1100' || (glyph >= '─' && glyph <= '▟'))) return 1;
  return /\p{Regional_Indicator}|\ufe0f/u.test(glyph) ? 2 : eastAsianWidth(glyph.codePointAt(0) ?? 0);
}

export const widthOf = (text: string): number =>
  SIMPLE.test(text) ? text.length : glyphsOf(text).reduce((sum, glyph) => sum + glyphWidth(glyph), 0);

/** As much of the start of a text as fits. */
function head(text: string, width: number): string {
  let room = width;
  return glyphsOf(text)
    .filter((glyph) => (room -= glyphWidth(glyph)) >= 0)
    .join('');
}

export const clipped = (text: string, width: number): string =>
  widthOf(text) <= width ? text : width < 1 ? '' : `${head(text, width - 1)}…`;

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (let word of glyphsOf(text).join('').split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= width) {
      lines[lines.length - 1] = `${last} ${word}`;
      continue;
    }
    do {
      const part = head(word, width) || word;
      lines.push(part);
      word = word.slice(part.length);
    } while (word !== '');
  }
  return lines;
}

const LOOKALIKES = {
  '-': '─━═–▃',
  _: '▁▂',
  '|': '│┃║',
  '+': '╭╮╰╯┏┓┗┛┼╋',
  '#': '█■▐▌▝▘▆▇',
  '"': '▀',
  m: '▄▅',
  '%': '▒',
  ':': '░',
  '.': '·…',
  '*': '●★',
  o: '○',
  '=': '•',
  '<': '‹◀←',
  '>': '›▶→',
  '^': '▲↑',
  v: '▼↓✓',
};

const ASCII = new Map(
  Object.entries(LOOKALIKES).flatMap(([plain, fancy]) => [...fancy].map((glyph) => [glyph, plain])),
);

/** The nearest that a terminal without UTF-8 can show. A letter keeps its base and loses its accent. */
export const asciiFor = (glyph: string): string =>
  ASCII.get(glyph) ?? /^[ -~]/.exec(glyph.normalize('NFD'))?.[0] ?? '?';
