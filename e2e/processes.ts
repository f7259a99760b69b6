import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const CROSSCADE = [process.execPath, join(ROOT, 'bin', 'crosscade.js')];

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'crosscade-'));
  // A killed program may finish one last write. `rm` then lists the folder again, which `rmSync` does not.
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A program on pipes. It is killed when the test ends, if it has not ended by then. */
export function run([program, ...args], { home = temporaryFolder(), cwd = temporaryFolder(), input, env } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, CROSSCADE_HOME: home, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  child.stdin.on('error', () => {});
  if (input !== undefined) child.stdin.end(input);
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const kill = (signal) => (child.kill(signal), ended);
  onTestFinished(() => kill('SIGKILL'));
  async function printed(pattern) {
    await expect.poll(() => `${output.stdout}\n${output.stderr}`).toMatch(pattern);
    return pattern.exec(output.stdout) ?? pattern.exec(output.stderr);
  }
  return { pid: child.pid, ended, kill, printed, type: (text) => child.stdin.write(text) };
}

export const crosscade = (args, options) => run([...CROSSCADE, ...args], options);

/** The built lounge, in a process of its own. `place` is its folder or its database. */
export async function loungeProcess(place = { data: temporaryFolder() }, flags = []) {
  const store = Object.entries(place).flatMap(([flag, value]) => [`--${flag}`, value]);
  const start = (port) => crosscade(['host', '--headless', '--port', port, ...store, ...flags]);
  let running = start('0');
  const [, url, port] = await running.printed(/^Lounge: (http:\/\/localhost:(\d+)\/)$/m);
  return {
    url,
    port,
    place,
    pid: () => running.pid,
    printed: (pattern) => running.printed(pattern),
    hostLink: async () => (await running.printed(/^Host link.*: (\S+)$/m))[1],
    kill: (signal = 'SIGKILL') => running.kill(signal),
    restart: () => (running = start(port)).printed(/^Lounge: /m),
  };
}
