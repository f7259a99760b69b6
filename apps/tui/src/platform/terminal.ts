// Every workaround for blessed is in this file.
import { createRequire } from 'node:module';
import { PassThrough } from 'node:stream';
import type { Canvas, Cell } from '../widgets/canvas.ts';
import type { Screen, ScreenClass, TputClass } from './blessed.ts';
import type { Input } from './input.ts';
import { decode } from './input.ts';
import type { World } from './world.ts';

export interface Terminal {
  size(): { readonly width: number; readonly height: number };
  /** Sends the cells that differ from the last canvas shown. */
  show(canvas: Canvas): void;
  ring(): void;
  /** Leaves the terminal as it was found. blessed does the same when the process exits or crashes. */
  close(): void;
}

export interface TerminalEvents {
  heard(inputs: readonly Input[]): void;
  resized(): void;
  hungUp(): void;
}

/** Buttons, motion while one is held, and the SGR encoding, which has no limit on columns. */
const MOUSE_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1002l\x1b[?1000l';

/** Has the terminal mark a paste, so that its letters and line breaks are not taken for keys. */
const PASTE_ON = '\x1b[?2004h';
const PASTE_OFF = '\x1b[?2004l';

const DEFAULT_COLOUR = 0x1ff;

let BlessedScreen: ScreenClass | undefined;

/** On demand, since plain mode and a headless lounge have no use for it. Its index would load every widget. */
function loadBlessed(): ScreenClass {
  const load = createRequire(import.meta.url);
  const Tput = load('blessed/lib/tput.js') as TputClass;

  // blessed misreads today's terminfo files. With nowhere to look for one, it uses the copy that it ships.
  Tput.ipaths = [];

  return load('blessed/lib/widgets/screen.js') as ScreenClass;
}

function openScreen(output: World['stdout']): Screen {
  BlessedScreen ??= loadBlessed();
  // Under tmux it would start a process to ask for a version that nothing here needs.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  // It loses keys and mouse reports that arrive together, so it is given no input to read.
  const screen = new BlessedScreen({
    input: new PassThrough(),
    output,
    terminal: 'xterm-256color',
    forceUnicode: true,
  });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  // Otherwise lines are drawn in the alternate character set, which some terminals show as letters.
  screen.tput.brokenACS = true;
  return screen;
}

function attributesOf({ fg, bg, bold, inverse }: Cell, coloured: boolean): number {
  const flags = (bold ? 1 : 0) | (inverse ? 8 : 0);
  return (flags << 18) | ((coloured ? fg : DEFAULT_COLOUR) << 9) | (coloured ? bg : DEFAULT_COLOUR);
}

const toColumn = (x: number): string => `\x1b[${x + 1}G`;

/**
 * blessed expects every cell to move the cursor one column on. Terminals disagree about how wide an emoji is, so such
 * a cell puts the cursor there itself.
 */
function textOf({ glyph, width }: Cell, x: number): string {
  if (width === 0) return toColumn(x + 1);
  if (width === 2) return `  ${toColumn(x)}${glyph}${toColumn(x + 1)}`;
  return glyph.length === 1 ? glyph : glyph + toColumn(x + 1);
}

/** Only a line that has changed is marked for blessed to look at. */
function copyRow(row: readonly Cell[], line: Screen['lines'][number], coloured: boolean): void {
  row.forEach((cell, x) => {
    const shown = line[x];
    const attributes = attributesOf(cell, coloured);
    const text = textOf(cell, x);
    if (!shown || (shown[0] === attributes && shown[1] === text)) return;
    shown[0] = attributes;
    shown[1] = text;
    line.dirty = true;
  });
}

export function openTerminal({ stdin, stdout, mostPasted }: World, events: TerminalEvents): Terminal {
  const screen = openScreen(stdout);
  let unfinished = '';
  const read = (chunk: string): void => {
    const { inputs, rest } = decode(unfinished + chunk, mostPasted && 2 * mostPasted);
    unfinished = rest;
    events.heard(inputs);
  };
  const hangUp = (): void => events.hungUp();

  stdin.setRawMode?.(true);
  stdin.setEncoding('utf8').on('data', read).on('end', hangUp).on('error', hangUp);
  stdout.write(MOUSE_ON + PASTE_ON);
  screen.on('resize', () => events.resized());
  screen.once('destroy', () => {
    stdout.write(PASTE_OFF + MOUSE_OFF);
    stdin.off('data', read).off('end', hangUp).pause();
    stdin.setRawMode?.(false);
  });

  return {
    size: () => ({ width: screen.width, height: screen.height }),
    show({ rows, theme }) {
      // Cells are written directly, so no text is ever read for blessed's tags.
      screen.lines.forEach((line, y) => copyRow(rows[y] ?? [], line, theme.coloured));
      screen.render();
      screen.program.flush();
    },
    ring: () => void stdout.write('\x07'),
    close: () => screen.destroy(),
  };
}
