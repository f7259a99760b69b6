import { createWriteStream, existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { Lounge } from '@crosscade/lounge';
import { startLounge } from '@crosscade/lounge';
import { userFolders } from './folders.ts';
import type { World } from './world.ts';

export interface Hosting {
  readonly port: number;
  readonly lan?: boolean;
  readonly data?: string;
  readonly publicUrl?: string;
}

/** Starts afresh on each run. A log that cannot be written is no reason not to play. */
async function openLog(folder: string): Promise<Writable> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch(() => undefined);
  return createWriteStream(join(folder, 'lounge.log'), { mode: 0o600 }).on('error', () => undefined);
}

/** Starts a lounge in this process. Its log goes to a file where the arcade has the terminal. */
export async function hostLounge(world: World, hosting: Hosting, logTo: 'stderr' | 'file'): Promise<Result<Lounge>> {
  const { port, lan, publicUrl } = hosting;
  const folders = userFolders(world.env);
  const file = logTo === 'file' ? await openLog(folders.logs) : null;
  const data = resolve(hosting.data ?? folders.lounge);
  const web = existsSync(world.web) ? world.web : undefined;
  const started = await startLounge({ port, lan, publicUrl, data, web, log: file ?? world.stderr });
  if (!started.ok) {
    file?.end();
    return started;
  }
  const lounge = started.value;
  return ok({ localUrl: lounge.localUrl, url: lounge.url, close: () => lounge.close().finally(() => file?.end()) });
}
