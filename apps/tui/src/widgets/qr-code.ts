import { encode } from 'uqr';
import type { Canvas, Rect, Size } from './canvas.ts';
import { centredIn } from './canvas.ts';
import type { Theme } from './theme.ts';

/** True for a dark module. The light margin that a scanner needs is part of it. */
export type QrCode = readonly (readonly boolean[])[];

const [BLACK, WHITE] = [16, 231];
/** The standard asks for four modules, and scanners make do with two. */
const MARGIN = 2;
/** Far more than a terminal could show. A lounge can send a link of any length. */
const MOST_CHARACTERS = 300;

export const qrCode = (link: string): QrCode | null =>
  link.length > MOST_CHARACTERS ? null : encode(link, { ecc: 'L', border: MARGIN }).data;

/** Without half blocks, a square module takes two columns and a row. */
export const qrSize = ({ length }: QrCode, { unicode }: Pick<Theme, 'unicode'>): Size =>
  unicode ? { width: length, height: Math.ceil(length / 2) } : { width: 2 * length, height: length };

export function qrFits(code: QrCode, theme: Theme, room: Size): boolean {
  const { width, height } = qrSize(code, theme);
  return width <= room.width && height <= room.height;
}

/** In half blocks, with ink on the dark modules or else on the light ones. */
export const qrRows = (code: QrCode, inkIsDark: boolean): string[] =>
  Array.from({ length: Math.ceil(code.length / 2) }, (_, row) => {
    const inked = (x: number, y: number): number => Number((code[y]?.[x] ?? false) === inkIsDark);
    return code.map((_, x) => ' ▄▀█'.charAt(2 * inked(x, 2 * row) + inked(x, 2 * row + 1))).join('');
  });

/**
 * Black on white, whatever the theme. Without colours the terminal's own ink has to do, and `inverted` is for when
 * the theme has guessed that wrong.
 */
export function drawQrCode(canvas: Canvas, area: Rect, code: QrCode, inverted = false): void {
  const { coloured, unicode, shade } = canvas.theme;
  const { x, y } = centredIn(area, qrSize(code, canvas.theme));
  const inkIsDark = coloured || (shade === 'light') !== inverted;
  const rows = unicode
    ? qrRows(code, inkIsDark)
    : code.map((row) => row.map((dark) => (dark === inkIsDark ? '██' : '  ')).join(''));
  for (const [row, glyphs] of rows.entries()) {
    // An inverse space fills its whole cell in any font, where a block may leave a seam.
    for (const [column, glyph] of [...glyphs].entries())
      canvas.put(x + column, y + row, glyph === '█' ? ' ' : glyph, { fg: BLACK, bg: WHITE, inverse: glyph === '█' });
  }
}
