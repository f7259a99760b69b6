import { createWriteStream, existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import type { Result } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import { startLounge } from '@crosscade/lounge';
import { userFolders } from '../platform/folders.ts';
import type { World } from '../platform/world.ts';
import { hasTerminal, stopped } from '../platform/world.ts';
import type { PlayerFlags } from './launch.ts';
import { launch } from './launch.ts';

export interface HostFlags extends PlayerFlags {
  readonly port: number;
  readonly lan?: true;
  readonly headless?: true;
  readonly data?: string;
  readonly publicUrl?: string;
}

/** Starts afresh on each run. A log that cannot be written is no reason not to play. */
async function openLog(folder: string): Promise<Writable> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch(() => undefined);
  return createWriteStream(join(folder, 'lounge.log'), { mode: 0o600 }).on('error', () => undefined);
}

export async function host(world: World, flags: HostFlags): Promise<Result<unknown>> {
  const { port, lan, publicUrl } = flags;
  const folders = userFolders(world.env);
  const headless = flags.headless ?? !hasTerminal(world);
  const logFile = headless ? null : await openLog(folders.logs);
  const data = resolve(flags.data ?? folders.lounge);
  const web = existsSync(world.web) ? world.web : undefined;
  const lounge = await startLounge({ port, lan, publicUrl, data, web, log: logFile ?? world.stderr });
  try {
    if (!lounge.ok) return lounge;
    const { localUrl, url } = lounge.value;
    if (!headless) return await launch(world, flags, { at: 'menu', address: { url: localUrl, code: null } });
    world.stdout.write(`Lounge: ${localUrl}\n${url === localUrl ? '' : `Others join at: ${url}\n`}`);
    await stopped(world);
    return DONE;
  } finally {
    if (lounge.ok) await lounge.value.close();
    logFile?.end();
  }
}
