import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';

export interface Pty {
  readonly pid: number;
  /** Lets the command begin, and gives the milliseconds until it has printed the text. */
  start(awaited: string): Promise<number>;
  /** Gives the milliseconds until the last of the output that the key causes, or null if it causes none. */
  press(key: string): Promise<number | null>;
  close(): Promise<unknown>;
}

/** A screen is taken to be finished when nothing has followed it for this long. */
const QUIET_MS = 40;

/** util-linux's `script` provides the pseudo-terminal, which Node cannot open by itself. */
export const hasPty = (): boolean =>
  process.platform === 'linux' && String(spawnSync('script', ['--version']).stdout).includes('util-linux');

/** A shell command on a terminal of 80×24. It waits for `start`, so that opening the terminal is not timed. */
export async function openPty(command: string, env: NodeJS.ProcessEnv): Promise<Pty> {
  const line = `stty cols 80 rows 24 -echo; echo "pid $$ waits"; read go; ${command}`;
  const child = spawn('script', ['--quiet', '--command', line, '/dev/null'], {
    env: { ...process.env, SHELL: '/bin/sh', TERM: 'xterm-256color', LC_ALL: 'C.UTF-8', ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  // The command is hung up on when its terminal goes.
  const kill = (): void => void child.kill('SIGKILL');
  process.prependListener('exit', kill);

  let [printed, printedAt] = ['', 0];
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    printedAt = performance.now();
    printed += text;
  });

  async function until(text: string): Promise<void> {
    const signal = AbortSignal.timeout(20_000);
    while (!stripVTControlCharacters(printed).includes(text)) await once(child.stdout, 'data', { signal });
  }

  await until('waits');
  const pid = Number(/pid (\d+)/.exec(printed)?.[1]);
  return {
    pid,
    async start(awaited) {
      const began = performance.now();
      child.stdin.write('\n');
      await until(awaited);
      return printedAt - began;
    },
    async press(key) {
      const began = performance.now();
      child.stdin.write(key);
      // A slow answer is waited for, since leaving it out would flatter the figures.
      await once(child.stdout, 'data', { signal: AbortSignal.timeout(1000) }).catch(() => undefined);
      if (printedAt < began) return null;
      while (performance.now() - printedAt < QUIET_MS && performance.now() - began < 1000) await pause(QUIET_MS / 4);
      return printedAt - began;
    },
    close() {
      process.off('exit', kill);
      // After a mere hang-up it would still be saving its match, into a folder that is about to go.
      process.kill(pid, 'SIGKILL');
      child.stdin.end();
      return ended;
    },
  };
}
