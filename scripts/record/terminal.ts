import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const COLUMNS = 80;
export const ROWS = 24;

const PATIENCE = 20_000;

/** A program in a real terminal, on a tmux server of its own, so that nobody's settings or sessions show. */
export class Terminal {
  readonly #folder: string;

  constructor(command: readonly string[], folder: string) {
    this.#folder = folder;
    this.#tmux('new-session', '-d', '-x', String(COLUMNS), '-y', String(ROWS), '-c', folder, ...command);
  }

  /** The screen with its colours, as escape sequences. */
  capture(): string {
    return this.#tmux('capture-pane', '-p', '-e', '-N');
  }

  type(text: string): void {
    this.#tmux('send-keys', '-l', text);
  }

  /** Waits for the pattern, and gives the text that fits it. */
  async shows(pattern: RegExp): Promise<string> {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      const screen = this.#tmux('capture-pane', '-p');
      const found = pattern.exec(screen);
      if (found) return found[0];
      if (Date.now() > deadline) throw new Error(`The terminal never showed ${String(pattern)}:\n${screen}`);
      await sleep(50);
    }
  }

  close(): void {
    this.#tmux('kill-server');
  }

  #tmux(...args: string[]): string {
    const env = {
      ...process.env,
      CROSSCADE_HOME: join(this.#folder, 'player'),
      LC_ALL: 'C.UTF-8',
      NO_COLOR: undefined,
    };
    const server = ['-u', '-f', '/dev/null', '-S', join(this.#folder, 'tmux')];
    return execFileSync('tmux', [...server, ...args], { env, encoding: 'utf8' });
  }
}
