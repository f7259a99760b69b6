import { createWriteStream, existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { hostLink } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import { backUpLounge, startLounge } from '@crosscade/lounge';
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
  readonly database?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: true;
  readonly limit?: Readonly<Record<string, number>>;
}

/** Starts afresh on each run. A log that cannot be written is no reason not to play. */
async function openLog(folder: string): Promise<Writable> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch(() => undefined);
  return createWriteStream(join(folder, 'lounge.log'), { mode: 0o600 }).on('error', () => undefined);
}

export async function host(world: World, flags: HostFlags): Promise<Result<unknown>> {
  const { port, lan, database, publicUrl, trustProxy, limit: limits } = flags;
  const folders = userFolders(world.env);
  const headless = flags.headless ?? !hasTerminal(world);
  const logFile = headless ? null : await openLog(folders.logs);
  const data = resolve(flags.data ?? folders.lounge);
  const web = existsSync(world.web) ? world.web : undefined;
  const log = logFile ?? world.stderr;
  const lounge = await startLounge({ port, lan, publicUrl, trustProxy, limits, data, database, web, log });
  try {
    if (!lounge.ok) return lounge;
    const { localUrl, url } = lounge.value;
    const key = await lounge.value.hostKey();
    if (!headless) return await launch(world, flags, { at: 'menu', address: { url: localUrl, code: null, key } });
    world.stderr.write(`Host link (works once): ${hostLink(url, key)}\n`);
    world.stdout.write(`Lounge: ${localUrl}\n${url === localUrl ? '' : `Others join at: ${url}\n`}`);
    await stopped(world);
    return DONE;
  } finally {
    if (lounge.ok) await lounge.value.close();
    logFile?.end();
  }
}

export async function backUp(world: World, to: string, data = userFolders(world.env).lounge): Promise<Result<void>> {
  const done = await backUpLounge(resolve(data), resolve(to));
  if (done.ok) world.stdout.write(`Backed up to ${resolve(to)}\n`);
  return done;
}
