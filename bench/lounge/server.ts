import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';

export interface Usage {
  /** User and system time of all its threads, since it started. */
  readonly cpuUs: number;
  readonly rssKiB: number;
}

export interface Memory extends Usage {
  readonly heapKiB: number;
}

export interface Server {
  readonly port: number;
  /** From starting the process until it said that it listens. */
  readonly startUpMs: number;
  /** Waits for it among the last words on standard error. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
  usage(): Promise<Usage>;
  /** Its usage once it has finished what the clients last asked of it. */
  usageAtRest(): Promise<Usage>;
  memoryAfterGc(): Promise<Memory>;
  stop(): Promise<void>;
}

const PROBE = new URL('probe.js', import.meta.url).href;
const LISTENING = /^\w+: http:\/\/[\w.]+:(\d+)\/$/m;
const REST = { everyMs: 100, underUs: 5000, tries: 300 };

/** Runs a script under plain Node, and waits for a line such as `Lounge: http://localhost:PORT/`. */
export async function startServer(command: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<Server> {
  const began = performance.now();
  const child = spawn(process.execPath, ['--expose-gc', '--import', PROBE, ...command], {
    env: { ...process.env, NODE_OPTIONS: '', NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const kill = (): void => void child.kill('SIGKILL');
  process.prependListener('exit', kill);

  let lastWords = '';
  child.stderr?.on('data', (chunk: Buffer) => (lastWords = (lastWords + chunk.toString()).slice(-2000)));
  const died = (): never => {
    console.error(`The server ended before the benchmark did. Its last words:\n${lastWords}`);
    process.exit(1);
  };
  child.on('close', died);

  const port = await new Promise<number>((resolve) => {
    let printed = '';
    child.stdout?.on('data', (chunk: Buffer) => {
      printed = (printed + chunk.toString()).slice(-2000);
      const found = LISTENING.exec(printed);
      if (found) resolve(Number(found[1]));
    });
  });

  const waiting: ((answer: Memory) => void)[] = [];
  child.on('message', (answer) => waiting.shift()?.(answer as Memory));
  const ask = (question: 'usage' | 'collect'): Promise<Memory> =>
    new Promise((resolve) => {
      waiting.push(resolve);
      child.send(question);
    });

  return {
    port,
    startUpMs: performance.now() - began,
    async printed(pattern) {
      let found;
      while (!(found = pattern.exec(lastWords))) await pause(10);
      return found;
    },
    usage: () => ask('usage'),
    async usageAtRest() {
      let now = await ask('usage');
      for (let tries = 0; tries < REST.tries; tries++) {
        const before = now;
        await pause(REST.everyMs);
        now = await ask('usage');
        if (now.cpuUs - before.cpuUs < REST.underUs) break;
      }
      return now;
    },
    async memoryAfterGc() {
      await ask('collect');
      // Freed pages go back to the system in the background.
      await pause(1000);
      return ask('collect');
    },
    async stop() {
      const impatience = setTimeout(kill, 10_000);
      child.off('close', died).kill('SIGTERM');
      await once(child, 'exit');
      clearTimeout(impatience);
      process.off('exit', kill);
    },
  };
}
