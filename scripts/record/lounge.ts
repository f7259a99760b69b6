import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export interface Lounge {
  readonly url: string;
  close(): Promise<unknown>;
}

/** The built lounge, on loopback and a free port, with its data in `home`. */
export async function openLounge(crosscade: string, home: string): Promise<Lounge> {
  const child = spawn(process.execPath, [crosscade, 'host', '--headless', '--port', '0'], {
    env: { ...process.env, CROSSCADE_HOME: home },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(child, 'exit');
  function close(): Promise<unknown> {
    child.kill();
    return ended;
  }
  for await (const line of createInterface(child.stdout)) {
    const url = /^Lounge: (\S+)$/.exec(line)?.[1];
    if (url) return { url, close };
  }
  throw new Error('The lounge did not open: run "crosscade host --headless" to see why.');
}
