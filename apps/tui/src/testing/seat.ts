import { SECOND_PRESS } from '@crosscade/client';
import { must } from '@crosscade/core/kernel';
import xterm from '@xterm/headless';
import { expect } from 'vitest';
import { systemClock } from '../platform/clock.ts';
import type { Point } from '../platform/input.ts';
// The command loads these on demand. Loaded here, they are not compiled while a test waits for its first screen.
import '../new-match.ts';
import '../screens/index.ts';
import '../screens/match/index.ts';
import '../screens/setup.ts';
import type { Circumstances } from './command.ts';
import { RunningCommand } from './command.ts';

const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
  talk: '\x14',
  pageup: '\x1b[5~',
  interrupt: '\x03',
};

const BUTTONS = { press: 0, 'right-press': 2, drag: 32, 'wheel-up': 64, 'wheel-down': 65 };

const report = (button: number, { x, y }: Point, ending = 'M'): string => `\x1b[<${button};${x + 1};${y + 1}${ending}`;

/** The command in front of a terminal emulator, with a keyboard and a mouse. */
export class Seat extends RunningCommand {
  readonly emulator: xterm.Terminal;
  bells = 0;
  readonly #shown = new Set<string>();
  readonly #skipped: { time: number };
  #lastSent = '';

  constructor(
    args: string | readonly string[],
    { terminal = { columns: 80, rows: 24 }, clock = systemClock, ...given }: Circumstances = {},
  ) {
    const skipped = { time: 0 };
    super(args, {
      ...given,
      terminal,
      clock: { now: () => clock.now() + skipped.time, after: (...timer) => clock.after(...timer) },
    });
    this.#skipped = skipped;
    const { columns: cols, rows } = terminal;
    this.emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true, convertEol: true });
    this.emulator.onBell(() => this.bells++);
    this.stdout.on('data', (text: string) => this.emulator.write(text, () => this.#shown.add(this.text)));
  }

  get lines(): string[] {
    const { buffer, rows } = this.emulator;
    return Array.from({ length: rows }, (_, y) => buffer.active.getLine(y)?.translateToString(true) ?? '');
  }

  get text(): string {
    return this.lines.join('\n');
  }

  /** Waits for the screen to show it, and gives the pattern's group. */
  async sees(wanted: string | RegExp): Promise<string> {
    await expect.poll(() => this.text).toMatch(wanted);
    return typeof wanted === 'string' ? wanted : (wanted.exec(this.text)?.[1] ?? '');
  }

  /** Waits for it to leave the screen. Text that was never there fails, since it may only be misspelt or late. */
  async seesNo(unwanted: string | RegExp): Promise<void> {
    await expect
      .poll(() => [...this.#shown])
      .toContainEqual(
        typeof unwanted === 'string' ? expect.stringContaining(unwanted) : expect.stringMatching(unwanted),
      );
    await expect.poll(() => this.text).not.toMatch(unwanted);
  }

  press(...keys: (keyof typeof KEYS)[]): void {
    for (const key of keys) this.type(KEYS[key]);
  }

  /** An Enter or a click that repeats the last is meant, so the clock skips the time that a person would take. */
  type(keys: string): void {
    for (const text of keys.split(/(?<=\r)(?=\r)/)) this.#send(text);
  }

  #send(text: string): void {
    const pressed = text.startsWith(KEYS.enter) ? KEYS.enter : text.startsWith('\x1b[<0;') ? text : null;
    if (pressed !== null && this.#lastSent.endsWith(pressed)) this.#skipped.time += SECOND_PRESS;
    this.#lastSent = text;
    this.stdin.write(text);
  }

  paste(text: string): void {
    this.type(`\x1b[200~${text}\x1b[201~`);
  }

  /** One key or click that comes out twice, as from a finger that bounces. */
  async slip(target: keyof typeof KEYS | { readonly click: string }): Promise<void> {
    const at = typeof target === 'string' ? null : await this.find(target.click);
    const press = at ? report(0, at) + report(0, at, 'm') : KEYS[target as keyof typeof KEYS];
    this.type(press);
    this.stdin.write(press);
  }

  async find(text: string): Promise<Point> {
    await this.sees(text);
    const y = this.lines.findIndex((line) => line.includes(text));
    return { x: must(this.lines[y], text).indexOf(text), y };
  }

  async click(target: string | Point): Promise<void> {
    const at = typeof target === 'string' ? await this.find(target) : target;
    this.type(report(0, at) + report(0, at, 'm'));
  }

  drag(from: Point, to: Point): void {
    this.type(report(0, from) + report(32, to) + report(0, to, 'm'));
  }

  /** One step of a drag, or a turn of the wheel. */
  point(action: keyof typeof BUTTONS | 'release', at: Point): void {
    this.type(action === 'release' ? report(0, at, 'm') : report(BUTTONS[action], at));
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    Object.assign(this.stdout, { columns, rows }).emit('resize');
  }
}
