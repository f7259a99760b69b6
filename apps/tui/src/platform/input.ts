import type { Key } from '@crosscade/client';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * Besides core's keys there are `home`, `end`, `delete`, `pageup`, `pagedown`, `talk` (Ctrl+T), `erase` (Ctrl+U)
 * and `interrupt` (Ctrl+C).
 */
export type Input =
  | { readonly type: 'key'; readonly key: Key }
  | { readonly type: 'paste'; readonly text: string }
  | (Point & { readonly type: PointerAction });

export type PointerAction = 'press' | 'drag' | 'release' | 'right-press' | 'wheel-up' | 'wheel-down';

const ESC = '\x1b';

/** A mouse report in the old encoding, a Linux console function key, any other escape sequence, a key with Alt, or a character. */
const TOKEN = new RegExp(
  `${ESC}\\[M[^]{3}|${ESC}\\[\\[[A-E]|${ESC}\\[[ -?]*[@-~]|${ESC}O[@-~]|${ESC}[^\0-\x1f]|\r\n|[^]`,
  'gu',
);
const UNFINISHED = new RegExp(`${ESC}(\\[[ -?]{0,32}|O)$`);
const MOUSE = /^\[<(\d+);(\d+);(\d+)([Mm])$/;

const CONTROLS: Readonly<Record<string, Key>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\r\n': 'enter',
  '\t': 'tab',
  ' ': 'space',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x01': 'home',
  '\x03': 'interrupt',
  '\x05': 'end',
  '\x14': 'talk',
  '\x15': 'erase',
  [ESC]: 'escape',
};

/** By what is left of a sequence without its introducer and its modifiers. */
const SEQUENCES: Readonly<Record<string, Key>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  M: 'enter',
  Z: 'backtab',
  '1~': 'home',
  '3~': 'delete',
  '4~': 'end',
  '5~': 'pageup',
  '6~': 'pagedown',
};

const MODIFIERS = 4 | 8 | 16;
const BUTTONS: Readonly<Record<number, PointerAction>> = {
  0: 'press',
  2: 'right-press',
  32: 'drag',
  64: 'wheel-up',
  65: 'wheel-down',
};

function inputsOf(token: string): Input[] {
  const sequence = token.startsWith(ESC) ? token.slice(1) : '';
  const [, button, column, row, ending] = MOUSE.exec(sequence) ?? [];
  if (button !== undefined) {
    const pressed = BUTTONS[Number(button) & ~MODIFIERS];
    // A right click in the middle of a drag must not end it.
    const type = ending === 'M' ? pressed : pressed === 'press' && 'release';
    return type ? [{ type, x: Number(column) - 1, y: Number(row) - 1 }] : [];
  }
  const named = sequence ? SEQUENCES[sequence.slice(1).replace(/^1;\d+/, '')] : CONTROLS[token];
  const key = named ?? (/^\P{Cc}$/u.test(token) ? token : null);
  return key === null ? [] : [{ type: 'key', key }];
}

const [PASTE_START, PASTE_END] = [`${ESC}[200~`, `${ESC}[201~`];

/** Above a word list's limit, so that a list that is cut here is still refused. */
const MOST_PASTED = 11 * 1024 * 1024;

/**
 * Reads what a terminal sends. `rest` is the start of a sequence or of a paste, to be put before the next chunk.
 * An Esc at the very end is taken as the key, which spares that key a delay.
 */
export function decode(text: string, most = MOST_PASTED): { readonly inputs: Input[]; readonly rest: string } {
  const start = text.indexOf(PASTE_START);
  if (start < 0) {
    const rest = UNFINISHED.exec(text)?.[0] ?? '';
    const tokens = text.slice(0, text.length - rest.length).match(TOKEN) ?? [];
    return { inputs: tokens.flatMap(inputsOf), rest };
  }
  const { inputs } = decode(text.slice(0, start));
  const end = text.indexOf(PASTE_END, start);
  if (end < 0) {
    // If a paste's end is lost, Ctrl+C is still the way out.
    if (text.endsWith('\x03')) return { inputs: [...inputs, { type: 'key', key: 'interrupt' }], rest: '' };
    const open = text.slice(start);
    return {
      inputs,
      rest: open.length > most ? open.slice(0, most) + open.slice(-PASTE_END.length) : open,
    };
  }
  const after = decode(text.slice(end + PASTE_END.length), most);
  return {
    ...after,
    inputs: [...inputs, { type: 'paste', text: text.slice(start + PASTE_START.length, end) }, ...after.inputs],
  };
}
