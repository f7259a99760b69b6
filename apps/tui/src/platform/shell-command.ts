import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { spawn, spawnSync } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { assertOwnMachine } from './machine.ts';
import type { World } from './world.ts';

export interface ShellCommand extends Pick<ChildProcessWithoutNullStreams, 'stdin' | 'stdout' | 'stderr'> {
  /** Ends it at once, with all that it has started. */
  readonly kill: () => void;
  /** Resolves once its output has been read. `how` is such as "exited with code 1". */
  readonly ended: Promise<{ readonly clean: boolean; readonly how: string }>;
}

const WINDOWS = process.platform === 'win32';

/** A process that has left the group may hold the pipes open for ever. */
const DRAINING_PATIENCE = 200;

/**
 * Runs its argument beside a watchdog, which waits on a pipe from us and kills the whole group when that closes.
 * So nothing is left behind even when we are killed outright, with no chance to clean up.
 */
const WATCHED = '(read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

/** A group of its own also keeps the terminal's Ctrl+C from it, which would look like a crash of its own making. */
const spawned = (command: string, env: World['env']): ChildProcessWithoutNullStreams =>
  WINDOWS
    ? spawn(command, { env, shell: true, windowsHide: true })
    : spawn('/bin/sh', ['-c', WATCHED, 'sh', command], {
        env,
        detached: true,
        stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
      });

function killFamily(pid: number): void {
  try {
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

const running = new Set<() => void>();
process.prependListener('exit', () => running.forEach((kill) => kill()));

/** Runs a command line in the platform's shell, until it ends, is killed, or the world stops. */
export function runInShell(command: string, { env, stop }: Pick<World, 'env' | 'stop'>): ShellCommand {
  assertOwnMachine();
  const child = spawned(command, env);
  const { stdin, stdout, stderr, pid } = child;
  const kill = (): void => {
    // Only once, since the system may give the number to somebody else afterwards.
    if (running.delete(kill) && pid !== undefined) killFamily(pid);
  };
  running.add(kill);
  setMaxListeners(0, stop);
  stop.addEventListener('abort', kill);
  if (stop.aborted) kill();

  // Writing to a command that has gone fails, and `ended` tells of that better.
  for (const pipe of child.stdio) pipe?.on('error', () => undefined);
  child.on('exit', () => {
    if (WINDOWS) running.delete(kill);
    else kill();
    const timer = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), DRAINING_PATIENCE);
    child.on('close', () => clearTimeout(timer));
  });
  const ended = new Promise<Awaited<ShellCommand['ended']>>((resolve) => {
    child.on('error', ({ message }) => resolve({ clean: false, how: `could not be run (${message})` }));
    child.on('close', (code, signal) =>
      resolve({ clean: code === 0, how: signal ? `was killed by ${signal}` : `exited with code ${code}` }),
    );
  }).finally(() => {
    running.delete(kill);
    stop.removeEventListener('abort', kill);
  });
  return { stdin, stdout, stderr, kill, ended };
}
