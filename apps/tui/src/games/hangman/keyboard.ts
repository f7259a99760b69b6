import type { HangmanDisplay, LetterKey } from '@crosscade/client/hangman';
import type { Canvas, Rect, Size, Span } from '../../widgets/canvas.ts';
import { drawFrame } from '../../widgets/chrome.ts';
import type { Theme } from '../../widgets/theme.ts';

const FRAMED: Size = { width: 7, height: 3 };

/** From the roomiest to the tightest, which holds three alphabets at once. */
const KEY_SIZES: readonly Size[] = [FRAMED, { width: 5, height: 2 }, { width: 4, height: 1 }, { width: 3, height: 1 }];

/** The brackets and the dashes tell the three states apart without colour. */
function faceOf({ good, bad, text }: Theme, { label, state }: LetterKey): Span {
  if (state === 'right') return [`[${label}]`, { fg: good, bold: true }];
  return state === 'wrong' ? [`-${label}-`, { fg: bad }] : [` ${label} `, { fg: text, bold: true }];
}

/** Rows of about equal length. */
function rowsOf(keys: readonly LetterKey[], most: number): LetterKey[][] {
  const count = Math.ceil(keys.length / most);
  const length = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * length, (row + 1) * length));
}

export function drawKeyboard(
  canvas: Canvas,
  area: Rect,
  { keyboards }: HangmanDisplay,
  guess: (letter: string) => void,
): void {
  const { theme } = canvas;
  const keys = keyboards.flat();
  const laidOut = (size: Size): LetterKey[][] => rowsOf(keys, Math.floor(area.width / size.width));
  const gapUnder = (size: Size): number => (size.height === 2 ? 1 : 0);
  const fits = (size: Size): boolean => laidOut(size).length * size.height - gapUnder(size) <= area.height;
  const size = KEY_SIZES.find(fits) ?? { width: 3, height: 1 };
  for (const [index, row] of laidOut(size).slice(0, area.height).entries()) {
    const left = area.x + Math.ceil((area.width - row.length * size.width) / 2);
    for (const [column, key] of row.entries()) {
      const cap = { x: left + column * size.width, y: area.y + index * size.height, ...size };
      const [face, style] = faceOf(theme, key);
      const untried = key.state === 'untried';
      if (size === FRAMED) {
        const inside = drawFrame(canvas, cap, { colour: untried ? theme.line : style?.fg });
        canvas.centre(inside, inside.y, [[face, style]]);
      } else canvas.centre(cap, cap.y, [[face, { ...style, bg: untried ? theme.panel : undefined }]]);
      canvas.target({ ...cap, height: size.height - gapUnder(size) }, { press: () => guess(key.letter) });
    }
  }
}
