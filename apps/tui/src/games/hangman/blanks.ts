import type { HangmanDisplay, Place } from '@crosscade/client/hangman';
import type { Canvas, Rect, Style } from '../../widgets/canvas.ts';
import { drawPixels, sprite } from '../../widgets/pixels.ts';
import { widthOf } from '../../widgets/text.ts';
import type { Colour } from '../../widgets/theme.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const SHEET = [
  ' ###  ####   #### ####  ##### #####  #### #   # #####   ### #   # #     #   # #   #  ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # #####',
  '#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ## ##  # #   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     # ',
  '##### ####  #     #   # ####  ####  #  ## #####   #       # ###   #     # # # # # # #   # ####  # # # ####   ###    #   #   # #   # # # #   #     #     #  ',
  '#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   # #  ## #   # #     #  #  #  #      #   #   #   #  # #  ## ##  # #    #    #   ',
  '#   # ####   #### ####  ##### #      ###  #   # #####  ###  #   # ##### #   # #   #  ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   #####',
];

const CAPITAL_PIXELS = 5;

/** A large letter, as rows of `#`. Null for any but A to Z. */
function largeCapital(letter: string): string[] | null {
  const left = letter.length === 1 ? LETTERS.indexOf(letter) * (CAPITAL_PIXELS + 1) : -1;
  return left < 0 ? null : SHEET.map((row) => row.slice(left, left + CAPITAL_PIXELS));
}

/** The columns and rows that a place takes, with the gap after it. */
interface Type {
  readonly pitch: number;
  readonly rows: number;
}

const LARGE: Type = { pitch: CAPITAL_PIXELS + 1, rows: 5 };
const TILES: Type = { pitch: 4, rows: 2 };
const TEXT: Type = { pitch: 2, rows: 1 };

/** Null stands for a space. */
type Row = readonly (Place | null)[];

/** Breaks between words, and inside one only when it is longer than a row. */
function rowsOf(words: HangmanDisplay['words'], most: number): Row[] {
  const rows: Row[] = [];
  for (const word of words) {
    const last = rows.at(-1);
    if (last && last.length + 1 + word.length <= most) rows[rows.length - 1] = [...last, null, ...word];
    else for (let from = 0; from < word.length; from += most) rows.push(word.slice(from, from + most));
  }
  return rows;
}

interface Inks {
  readonly found: Colour;
  /** For the letters that the guesser has not found, where they may be shown. */
  readonly hidden: Colour;
}

function drawPlace(canvas: Canvas, cell: Rect, type: Type, { state, text }: Place, inks: Inks): void {
  const { dim, line } = canvas.theme;
  const fg = state === 'found' ? inks.found : state === 'hidden' ? inks.hidden : dim;
  const style: Style = { fg, bold: state === 'found' };
  if (type.rows === TEXT.rows) {
    // A letter that is still to be found is small, which tells it apart without colour.
    const shown = state === 'blank' ? '_' : state === 'hidden' ? text.toLowerCase() : text;
    return void canvas.write(cell.x, cell.y, [[shown, style]]);
  }
  const capital = type === LARGE ? largeCapital(text.normalize('NFD').charAt(0)) : null;
  const underline = cell.y + (type === LARGE ? 3 : 1);
  if (capital) drawPixels(canvas, cell, { width: cell.width, height: CAPITAL_PIXELS }, sprite(capital, { '#': fg }));
  else canvas.centre(cell, cell.y + (type === LARGE ? 1 : 0), [[text, style]]);
  if (state === 'given') return;
  const rule = state === 'found' ? '─' : canvas.theme.unicode ? '━' : '=';
  canvas.fill({ ...cell, y: underline, height: 1 }, { fg: state === 'found' ? line : canvas.theme.text }, rule);
  // A large letter has no room for an accent, so the letter as it is written stands in its underline.
  if (capital && !largeCapital(text)) canvas.centre(cell, underline, [[text, style]]);
}

/** The word, in the largest type in which it fits. */
export function drawBlanks(canvas: Canvas, area: Rect, { words, keys }: HangmanDisplay, inks: Inks): void {
  const most = ({ pitch }: Type): number => Math.floor((area.width + 1) / pitch);
  const fits = (type: Type): boolean =>
    words.every(({ length }) => length <= most(type)) && rowsOf(words, most(type)).length * type.rows <= area.height;
  const large = canvas.theme.unicode && area.height >= 2 * LARGE.rows && keys[0]?.letter === 'a';
  // A syllable or a Chinese character takes more than one column.
  const widest = Math.max(1, ...words.flat().map(({ text }) => widthOf(text)));
  const tiles = { ...TILES, pitch: Math.max(TILES.pitch, widest + 1) };
  const type = (large ? [LARGE, tiles] : [tiles]).find(fits) ?? { ...TEXT, pitch: widest + 1 };
  const rows = rowsOf(words, most(type));
  const top = area.y + Math.max(0, Math.ceil((area.height - rows.length * type.rows) / 2));
  for (const [index, row] of rows.entries()) {
    const left = area.x + Math.floor((area.width + 1 - row.length * type.pitch) / 2);
    for (const [column, place] of row.entries()) {
      const cell = { x: left + column * type.pitch, y: top + index * type.rows, width: type.pitch - 1, height: 1 };
      if (place) drawPlace(canvas, cell, type, place, inks);
    }
  }
}
