import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import type { Clock } from '@crosscade/core/kernel';
import { expect, onTestFinished } from 'vitest';
import { run } from '../commands/program.ts';
import { systemClock } from '../platform/clock.ts';
import type { Env } from '../platform/world.ts';

export interface Circumstances {
  readonly env?: Env;
  readonly clock?: Clock;
  /** The person at the terminal has not been asked their name yet. */
  readonly newcomer?: boolean;
  readonly terminal?: { readonly columns: number; readonly rows: number };
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'crosscade-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function introduceAs(name: string, home: string): void {
  try {
    mkdirSync(join(home, 'player'), { recursive: true });
    writeFileSync(join(home, 'player', 'settings.json'), JSON.stringify({ format: 1, data: { name } }), { flag: 'wx' });
  } catch {
    // The test has brought settings of its own, or a home that takes none.
  }
}

/** The whole `crosscade` command, in this process, on streams of its own. It is stopped when the test ends. */
export class RunningCommand {
  readonly stdin = Object.assign(new PassThrough(), {
    isTTY: false,
    isRaw: false,
    setRawMode: (raw: boolean) => (this.stdin.isRaw = raw),
  });
  readonly stdout = Object.assign(new PassThrough({ encoding: 'utf8' }), { isTTY: false, columns: 0, rows: 0 });
  readonly exitCode: Promise<number>;
  output = '';
  errors = '';
  readonly #stopping = new AbortController();

  constructor(args: string | readonly string[], { env, clock = systemClock, terminal, newcomer }: Circumstances = {}) {
    const { stdin, stdout } = this;
    const stderr = new PassThrough({ encoding: 'utf8' });
    const home = temporaryFolder();
    const given = { LANG: 'C.UTF-8', USER: 'Ann', CROSSCADE_HOME: home, ...env };
    if (terminal && !newcomer) introduceAs(given.USER, given.CROSSCADE_HOME);
    stdin.isTTY = stdout.isTTY = terminal !== undefined;
    Object.assign(stdout, terminal);
    stdout.on('data', (text: string) => (this.output += text));
    stderr.on('data', (text: string) => (this.errors += text));
    this.exitCode = run(typeof args === 'string' ? args.split(' ').filter(Boolean) : args, {
      stdin,
      stdout,
      stderr,
      env: given,
      clock,
      stop: this.#stopping.signal,
      web: join(home, 'web'),
    });
    onTestFinished(async () => void (await this.stop()));
  }

  get results(): string[] {
    return this.output.match(/^Result: .*/gm) ?? [];
  }

  /** Waits for the output to match, and gives the pattern's group. */
  async prints(pattern: RegExp): Promise<string> {
    await expect.poll(() => this.output).toMatch(pattern);
    return pattern.exec(this.output)?.[1] ?? '';
  }

  /** As a signal would. */
  stop(): Promise<number> {
    this.#stopping.abort();
    return this.exitCode;
  }
}

/** Starts the command with these lines as all of its input. */
export function piping(
  args: string | readonly string[],
  lines: readonly string[] = [],
  given?: Circumstances,
): RunningCommand {
  const command = new RunningCommand(args, given);
  command.stdin.end(lines.map((line) => `${line}\n`).join(''));
  return command;
}

/** The same, once it has ended. */
export async function piped(...how: Parameters<typeof piping>): Promise<RunningCommand> {
  const command = piping(...how);
  await command.exitCode;
  return command;
}

/** Gives the address of a real lounge on a free port. */
export const headlessLounge = (): Promise<string> => new RunningCommand('host --port 0').prints(/^Lounge: (\S+)$/m);
