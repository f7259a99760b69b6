import { printable } from '@crosscade/core/kernel';
import stringWidth from 'fast-string-width';

/** Latin letters, punctuation, arrows, lines and blocks: each one code unit and one column. */
const SIMPLE = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u21ff\u2500-\u25fc★✓]*$/;

/** Made when first needed, which on most runs is never. */
let segmenter: Intl.Segmenter | undefined;

/** A terminal gives a column to each consonant and spacing vowel of an Indic or Thai syllable, as `wcwidth` does. */
const SPREADS = /^[\u0900-\u109f\u1780-\u17ff]/;
const COLUMN = /[^][\p{Mn}\u200c\u200d]*/gu;

/** The characters of a text as a terminal lays them out, with nothing left in them that could steer a terminal. */
export function glyphsOf(text: string): string[] {
  if (SIMPLE.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  const glyphs = Array.from(segmenter.segment(printable(text)), ({ segment }) => segment);
  return glyphs
    .flatMap((glyph) => (SPREADS.test(glyph) || /\p{Mc}/u.test(glyph) ? (glyph.match(COLUMN) ?? []) : glyph))
    .filter((glyph) => !/^[\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}]+$/u.test(glyph));
}

/** A cell of the canvas is narrow or wide, whatever its glyph is made of. */
export const glyphWidth = (glyph: string): 1 | 2 =>
  (glyph.length === 1 && glyph < '\u0300') || SIMPLE.test(glyph) || stringWidth(glyph) < 2 ? 1 : 2;

export const widthOf = (text: string): number =>
  SIMPLE.test(text) ? text.length : glyphsOf(text).reduce((sum, glyph) => sum + glyphWidth(glyph), 0);

export function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let room = width - 1;
  const head = glyphsOf(text).filter((glyph) => (room -= glyphWidth(glyph)) >= 0);
  return width < 1 ? '' : `${head.join('')}…`;
}

/** Clipped or padded to exactly this many columns. */
export function fitted(text: string, width: number): string {
  const shown = clipped(text, width);
  return shown + ' '.repeat(width - widthOf(shown));
}

/**
 * Breaks at spaces, and inside a word only when it is longer than a line. The libraries for this measure some scripts
 * otherwise than the canvas does, and make a segmenter as they load, which is a tenth of the menu's start.
 */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  let [line, used] = ['', 0];
  const breakLine = (): void => {
    lines.push(line.trimEnd());
    [line, used] = ['', 0];
  };
  for (const word of glyphsOf(text).join('').split(' ')) {
    const size = widthOf(word);
    if (used > 0) [line, used] = [`${line} `, used + 1];
    if (used > 0 && size > 0 && used + size > width) breakLine();
    for (const glyph of glyphsOf(word)) {
      if (used > 0 && used + glyphWidth(glyph) > width) breakLine();
      [line, used] = [line + glyph, used + glyphWidth(glyph)];
    }
  }
  return [...lines, line.trimEnd()];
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
