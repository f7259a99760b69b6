import type { Interface } from 'node:readline';
import { createInterface } from 'node:readline';
import { printable } from '@crosscade/core/protocol';
import type { World } from '../platform/world.ts';
import { stopped } from '../platform/world.ts';
import { unseenTyping } from './unseen-typing.ts';

/** No more lines will come. */
export const ENDED = Symbol('ended');

/** Lines in and lines out. A line waits here until it is asked for, however early it came. */
export class Dialogue {
  /** A person is typing, who can be asked things and may speak out of turn. */
  readonly interactive: boolean;
  readonly #world: World;
  readonly #reader: Interface;
  readonly #unread: string[] = [];
  #ended = false;
  #concealing = false;
  #cancelled = false;
  #wake: (() => void) | null = null;

  constructor(world: World) {
    this.#world = world;
    this.interactive = world.stdin.isTTY === true;
    const end = (): void => {
      this.#ended = true;
      this.wake();
    };
    const brokenOff = (by: 'interrupt' | 'end'): void => {
      this.#cancelled ||= by === 'interrupt';
      end();
    };
    const typing = this.interactive ? unseenTyping({ concealing: () => this.#concealing, brokenOff }) : null;
    const input = typing ? world.stdin.setEncoding('utf8').on('error', end).pipe(typing) : world.stdin;
    // The terminal does its own line editing, which needs no escape codes from here.
    this.#reader = createInterface({ input, terminal: false, crlfDelay: Infinity });
    this.#reader.on('line', (line) => {
      this.#unread.push(line.trim());
      // Endless input must not fill the memory.
      this.#reader.pause();
      this.wake();
    });
    this.#reader.on('close', end).on('error', end);
    void stopped(world).then(() => this.wake());
  }

  /** The process has been asked to end. */
  get interrupted(): boolean {
    return this.#world.stop.aborted || this.#cancelled;
  }

  /** Stops the terminal from showing what is typed, or lets it again. */
  conceal(concealing: boolean): void {
    if (concealing === this.#concealing) return;
    this.#concealing = concealing;
    this.#world.stdin.setRawMode?.(concealing);
  }

  say(...lines: readonly string[]): void {
    for (const line of lines) this.#world.stdout.write(`${printable(line)}\n`);
  }

  /** Ends the present wait early, because something else has happened. */
  wake(): void {
    this.#wake?.();
  }

  /** Waits for anything at all to happen, and reads nothing. */
  wait(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  /** The next line, or null when it had to wait: the caller then looks at what has changed, and asks again. */
  async poll(): Promise<string | typeof ENDED | null> {
    const line = this.#unread.shift();
    if (line !== undefined) return line;
    if (this.#ended) return ENDED;
    this.#reader.resume();
    await this.wait();
    return null;
  }

  /** The answer, or null if none will come. A script is never asked. */
  async ask(question: string): Promise<string | null> {
    if (!this.interactive) return null;
    this.say(question);
    while (!this.interrupted) {
      const line = await this.poll();
      if (line !== null) return line === ENDED ? null : line;
    }
    return null;
  }

  /** The same, for an answer that is not for other eyes. */
  async askUnseen(question: string): Promise<string | null> {
    this.conceal(this.interactive);
    const answer = await this.ask(`${question} What you type is not shown.`);
    this.conceal(false);
    return answer;
  }

  ring(): void {
    if (this.interactive && this.#world.stdout.isTTY) this.#world.stdout.write('\x07');
  }

  close(): void {
    this.#reader.close();
    this.#world.stdin.destroy();
  }
}

/** Splits "/Challenge Bo" into its command, which may come without the slash, and the rest. */
export function commandIn(line: string): readonly [command: string, rest: string] {
  const [, command = '', rest = ''] = /^\/?(\S*)\s*([^]*)$/.exec(line) ?? [];
  return [command.toLowerCase(), rest];
}
