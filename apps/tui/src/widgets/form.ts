import type { Field, Key } from '@crosscade/core/client';
import type { Canvas, Rect } from './canvas.ts';
import type { Colour } from './theme.ts';

const LABEL_WIDTH = 13;

interface FieldRow<T> {
  readonly field: Field<T>;
  readonly active: boolean;
  readonly colour: Colour;
  /** A click on the row, with the option that it fell on, if any. */
  readonly press: (picked?: T) => void;
}

/** What the form becomes when a key moves this field to its next option. Undefined for any other key. */
export function turned<T>({ options }: Field<T>, key: Key): T | undefined {
  if (!['left', 'right', 'space'].includes(key)) return undefined;
  const index = options.findIndex(({ chosen }) => chosen);
  return options.at((index + (key === 'left' ? -1 : 1)) % options.length)?.result;
}

/** One row of a form: a label, and all of its options side by side. */
export function drawField<T>(canvas: Canvas, row: Rect, { field, active, colour, press }: FieldRow<T>): void {
  const { dim, text } = canvas.theme;
  const { label, options } = field;
  canvas.write(row.x, row.y, [[`${active ? '▶' : ' '} ${label}`, { fg: active ? colour : text, bold: active }]]);
  canvas.target(row, { press: () => press() });
  let x = row.x + LABEL_WIDTH;
  const spaced = options.reduce((width, option) => width + option.label.length + 3, LABEL_WIDTH) <= row.width + 1;
  for (const { label: name, chosen, result } of options) {
    const style = chosen ? { fg: colour, bold: true, inverse: active } : { fg: dim };
    const written = canvas.write(x, row.y, [[chosen ? `[${name}]` : ` ${name} `, style]]);
    canvas.target(written, { press: () => press(result) });
    x += written.width + (spaced ? 1 : 0);
  }
}
