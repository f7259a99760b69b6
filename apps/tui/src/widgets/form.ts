import type { Field, Key } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { Canvas, Rect } from './canvas.ts';
import { ask } from './dialogs.ts';
import type { ScreenStack } from './screen-stack.ts';
import { widthOf } from './text.ts';
import type { Colour } from './theme.ts';

const LABEL_WIDTH = 13;
const OTHER = ' Other…';

interface FieldRow<T> {
  readonly field: Field<T>;
  readonly active: boolean;
  readonly colour: Colour;
  /** A click on the row, with the option that it fell on, if any. */
  readonly press: (picked?: T) => void;
  /** Asks for a number, in a field that takes one. */
  readonly other?: () => void;
}

/** What the form becomes when a key moves this field to its next option. Undefined for any other key. */
export function turned<T>({ options }: Field<T>, key: Key): T | undefined {
  if (!['left', 'right', 'space'].includes(key)) return undefined;
  const index = options.findIndex(({ chosen }) => chosen);
  return options.at((index + (key === 'left' ? -1 : 1)) % options.length)?.result;
}

/** Where Left or Right moves the focus in a row of `count` buttons. Any other key leaves it where it is. */
export const steppedAcross = (focus: number, count: number, key: Key): number =>
  (focus + count + ({ left: -1, right: 1 }[key] ?? 0)) % count;

/** What the form becomes with a number that is typed for this field, beginning with `first`. */
export async function askForOther<T>(screens: ScreenStack, { typed }: Field<T>, first = ''): Promise<T | undefined> {
  if (!typed) return undefined;
  const how = `Type a number up to ${typed.most}, as in ${typed.example}.`;
  const accept = (text: string): Result<T> => typed.read(text) ?? refuse(how);
  return (await ask(screens, { title: typed.label, paragraphs: [how], offered: first, accept })) ?? undefined;
}

/** The options are in pages of as many as fit. Gives the page with the chosen one, from its first to past its last. */
function pageOf<T>({ options }: Field<T>, room: number): readonly [from: number, to: number] {
  const chosen = options.findIndex((option) => option.chosen);
  let [from, used] = [0, 0];
  for (const [index, { label }] of options.entries()) {
    const width = widthOf(label) + 2;
    if (used + width > room && index > chosen) return [from, index];
    if (used + width > room) [from, used] = [index, 0];
    used += width;
  }
  return [from, options.length];
}

/** One row of a form: a label, and its options side by side, with an arrow where there are more. */
export function drawField<T>(canvas: Canvas, row: Rect, { field, active, colour, press, other }: FieldRow<T>): void {
  const { dim, text } = canvas.theme;
  const { label, options } = field;
  canvas.write(row.x, row.y, [[`${active ? '▶' : ' '} ${label}`, { fg: active ? colour : text, bold: active }]]);
  canvas.target(row, { press: () => press() });
  let x = row.x + LABEL_WIDTH;
  const spaced = options.reduce((width, option) => width + option.label.length + 3, LABEL_WIDTH) <= row.width + 1;
  const [from, to] = pageOf(field, row.width + 1 - LABEL_WIDTH);
  const drawArrow = (column: number, arrow: string, beyond: Field<T>['options'][number] | undefined): void => {
    if (beyond)
      canvas.target(canvas.write(column, row.y, [[arrow, { fg: colour }]]), { press: () => press(beyond.result) });
  };
  drawArrow(x - 1, '‹', options[from - 1]);
  for (const { label: name, chosen, result } of options.slice(from, to)) {
    const style = chosen ? { fg: colour, bold: true, inverse: active } : { fg: dim };
    const written = canvas.write(x, row.y, [[chosen ? `[${name}]` : ` ${name} `, style]]);
    canvas.target(written, { press: () => press(result) });
    x += written.width + (spaced ? 1 : 0);
  }
  drawArrow(x, '›', options[to]);
  if (other && field.typed && to === options.length && x + OTHER.length <= row.x + row.width + 1)
    canvas.target(canvas.write(x, row.y, [[OTHER, { fg: dim }]]), { press: other });
}
