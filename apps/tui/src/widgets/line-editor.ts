import type { Key } from '@crosscade/client';
import type { Canvas, Rect } from './canvas.ts';
import { glyphsOf, widthOf } from './text.ts';

/** A line of text, split at the caret. */
export interface Draft {
  readonly before: string;
  readonly after: string;
  /** The whole text is selected, as an offered default is, so typing replaces it. */
  readonly selected: boolean;
}

const MOST_CHARACTERS = 2_000;

export const draftOf = (text: string): Draft => ({ before: text, after: '', selected: text !== '' });

export const textOf = ({ before, after }: Draft): string => before + after;

const dots = (text: string): string => '●'.repeat(glyphsOf(text).length);

export const masked = (draft: Draft): Draft => ({ ...draft, before: dots(draft.before), after: dots(draft.after) });

export const isCharacter = (key: Key): boolean => key === 'space' || [...key].length === 1;

/** A paste as the keys that would type it on one line. */
export const keysOfPaste = (text: string): Key[] =>
  [
    ...text
      .slice(0, 2 * MOST_CHARACTERS)
      .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
      .replace(/^ (?=.)| $/g, ''),
  ].map((key) => (key === ' ' ? 'space' : key));

export function edited(draft: Draft, key: Key): Draft {
  if (isCharacter(key)) {
    const before = (draft.selected ? '' : draft.before) + (key === 'space' ? ' ' : key);
    return textOf(draft).length >= MOST_CHARACTERS ? draft : { before, after: draft.after, selected: false };
  }
  const [before, after] = [glyphsOf(draft.before), glyphsOf(draft.after)];
  const split = (left: readonly string[], right: readonly string[]): Draft => ({
    before: left.join(''),
    after: right.join(''),
    selected: false,
  });
  switch (key) {
    case 'left':
      return split(before.slice(0, -1), [...before.slice(-1), ...after]);
    case 'right':
      return split([...before, ...after.slice(0, 1)], after.slice(1));
    case 'home':
      return split([], [...before, ...after]);
    case 'end':
      return split([...before, ...after], []);
    case 'erase':
      return split([], after);
    case 'backspace':
      return split(draft.selected ? [] : before.slice(0, -1), after);
    case 'delete':
      return split(draft.selected ? [] : before, after.slice(1));
    default:
      return draft;
  }
}

/** A text longer than the field slides, so that the caret stays in sight. */
export function drawDraft(canvas: Canvas, field: Rect, { before, after, selected }: Draft): void {
  const { ground, brand } = canvas.theme;
  const [atCaret = ' ', ...rest] = glyphsOf(after);
  const room = field.width - 2;
  const shown = glyphsOf(before).slice(-room);
  while (widthOf(shown.join('') + atCaret) > room) shown.shift();
  canvas.fill(field, { bg: ground });
  canvas.write(
    field.x,
    field.y,
    [
      ['› ', { fg: brand, bold: true }],
      [shown.join(''), { inverse: selected }],
      [atCaret, { fg: brand, inverse: true }],
      [rest.join('')],
    ],
    field.width,
  );
}
