import type { HangmanDisplay, LetterKey } from '@crosscade/client/hangman';
import { keysAcross } from '@crosscade/client/hangman';
import type { Canvas, Rect, Size, Span } from '../../widgets/canvas.ts';
import { drawFrame } from '../../widgets/chrome.ts';
import { widthOf } from '../../widgets/text.ts';
import type { Theme } from '../../widgets/theme.ts';

const FRAMED: Size = { width: 7, height: 3 };

/** From the roomiest to the tightest. */
const KEY_SIZES: readonly Size[] = [
  FRAMED,
  { width: 5, height: 2 },
  { width: 4, height: 2 },
  { width: 4, height: 1 },
  { width: 3, height: 1 },
];

/** The brackets and the dashes tell the three states apart without colour. */
function faceOf({ good, bad, text }: Theme, { label, state }: LetterKey): Span {
  if (state === 'right') return [`[${label}]`, { fg: good, bold: true }];
  return state === 'wrong' ? [`-${label}-`, { fg: bad }] : [` ${label} `, { fg: text, bold: true }];
}

/** On the tightest keys, a vowel sign with a column of its own goes without its dotted circle. */
const fitted = (label: string, { width }: Size): string =>
  widthOf(label) + 2 > width ? label.replace('◌', '') : label;

export function drawKeyboard(
  canvas: Canvas,
  area: Rect,
  { keys }: HangmanDisplay,
  cursor: number | null,
  guess: (letter: string) => void,
): void {
  const { theme } = canvas;
  const across = keysAcross(keys.length);
  const rows = Array.from({ length: Math.ceil(keys.length / across) || 0 }, (_, row) =>
    keys.slice(row * across, (row + 1) * across),
  );
  const gapUnder = (size: Size): number => (size.height === 2 ? 1 : 0);
  const fits = (size: Size): boolean =>
    across * size.width <= area.width && rows.length * size.height - gapUnder(size) <= area.height;
  const size = KEY_SIZES.find(fits) ?? { width: 3, height: 1 };
  // An alphabet that is too long for the room follows the cursor.
  const first = Math.max(0, Math.floor((cursor ?? 0) / across) + 1 - area.height) || 0;
  const left = area.x + Math.ceil((area.width - across * size.width) / 2);
  for (const [index, row] of rows.slice(first, first + area.height).entries()) {
    for (const [column, key] of row.entries()) {
      const cap = { x: left + column * size.width, y: area.y + index * size.height, ...size };
      const chosen = key === keys[cursor ?? -1];
      const [face, look] = faceOf(theme, { ...key, label: fitted(key.label, size) });
      const style = chosen ? { ...look, fg: theme.brand, inverse: true } : look;
      const untried = key.state === 'untried';
      if (size === FRAMED) {
        const inside = drawFrame(canvas, cap, { colour: untried && !chosen ? theme.line : style?.fg, heavy: chosen });
        canvas.centre(inside, inside.y, [[face, style]]);
      } else canvas.centre(cap, cap.y, [[face, { ...style, bg: untried ? theme.panel : undefined }]]);
      canvas.target({ ...cap, height: size.height - gapUnder(size) }, { press: () => guess(key.letter) });
    }
  }
}
