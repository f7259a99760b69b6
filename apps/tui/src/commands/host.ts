import { createWriteStream, existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { setFlagsFromString } from 'node:v8';
import { hostLink } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok } from '@crosscade/core/kernel';
import { backUpLounge, startLounge } from '@crosscade/lounge';
import type { OwnLounge, Venue } from '../own-lounge.ts';
import { userFolders } from '../platform/folders.ts';
import type { World } from '../platform/world.ts';
import { stopped } from '../platform/world.ts';

export interface LoungeFlags extends Venue {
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

function start(world: World, flags: LoungeFlags, log: Writable): Promise<Result<OwnLounge>> {
  const { port, lan, database, publicUrl, trustProxy, limit: limits } = flags;
  const data = resolve(flags.data ?? userFolders(world.env).lounge);
  const web = existsSync(world.web) ? world.web : undefined;
  return startLounge({ port, lan, publicUrl, trustProxy, limits, data, database, web, log });
}

/** A lounge beside the arcade. Its log goes to a file, since the terminal is in use. */
export async function openLounge(world: World, flags: LoungeFlags): Promise<Result<OwnLounge>> {
  const log = await openLog(userFolders(world.env).logs);
  const started = await start(world, flags, log);
  if (!started.ok) {
    log.end();
    return started;
  }
  const close = started.value.close.bind(started.value);
  return ok(Object.assign(started.value, { close: () => close().finally(() => log.end()) }));
}

export async function serveOnly(world: World, flags: LoungeFlags): Promise<Result<unknown>> {
  // Left to itself, V8 collects a crowded lounge's whole heap every few seconds, and each time holds up the moves.
  setFlagsFromString('--heap-growing-percent=100');
  const lounge = await start(world, flags, world.stderr);
  if (!lounge.ok) return lounge;
  try {
    const { localUrl, url } = lounge.value;
    world.stderr.write(`Host link (works once): ${hostLink(url, await lounge.value.hostKey())}\n`);
    world.stdout.write(`Lounge: ${localUrl}\n${url === localUrl ? '' : `Others join at: ${url}\n`}`);
    await stopped(world);
    return DONE;
  } finally {
    await lounge.value.close();
  }
}

export async function backUp(world: World, to: string, data = userFolders(world.env).lounge): Promise<Result<void>> {
  const done = await backUpLounge(resolve(data), resolve(to));
  if (done.ok) world.stdout.write(`Backed up to ${resolve(to)}\n`);
  return done;
}
