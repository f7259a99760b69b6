import { createWriteStream, existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import type { Question, Thought } from '@crosscade/ai/think';
import { hostLink } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { digest, DONE, ok } from '@crosscade/core/kernel';
import { backUpLounge, copyLounge, freshHostKey, startLounge } from '@crosscade/lounge';
import type { HostOptions, OwnLounge, SshEntrance } from '../own-lounge.ts';
import { userFolders } from '../platform/folders.ts';
import { workerFunction } from '../platform/worker-function.ts';
import type { World } from '../platform/world.ts';
import { stopped } from '../platform/world.ts';
import { SshService } from '../ssh/service.ts';

export interface LoungeFlags extends HostOptions {
  readonly ssh?: number;
  readonly data?: string;
  readonly database?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: true;
  readonly keepDays?: number;
  readonly limit?: Readonly<Record<string, number>>;
}

/** Starts afresh on each run. A log that cannot be written is no reason not to play. */
async function openLog(folder: string): Promise<Writable> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch(() => undefined);
  return createWriteStream(join(folder, 'lounge.log'), { mode: 0o600 }).on('error', () => undefined);
}

const dataFolder = (world: World, data?: string): string => resolve(data ?? userFolders(world.env).lounge);

/** A reader that has stalled costs lines of the log, and not the lounge's memory. */
const MOST_UNREAD_LOG = 4 * 1024 * 1024;

/** The lines of one turn of the event loop go out in one write. */
function writeLine(stream: Writable, line: string): void {
  if (stream.writableLength >= MOST_UNREAD_LOG) return;
  stream.cork();
  stream.write(line);
  process.nextTick(() => stream.uncork());
}

const thinkHere = async (question: Question): Promise<Thought> => (await import('@crosscade/ai/think')).think(question);

async function start(world: World, flags: LoungeFlags, stream: Writable): Promise<Result<OwnLounge>> {
  const { port, lan, database, publicUrl, trustProxy, keepDays, limit: limits } = flags;
  const data = dataFolder(world, flags.data);
  const web = existsSync(world.web) ? world.web : undefined;
  const log = { write: (line: string) => writeLine(stream, line) };
  const thread = world.computerWorker && workerFunction<Question, Thought>(world.computerWorker);
  const think = thread?.ask ?? thinkHere;
  const started = await startLounge({
    port,
    lan,
    publicUrl,
    trustProxy,
    keepDays,
    limits,
    data,
    database,
    web,
    log,
    think,
  });
  if (!started.ok) return started;
  const lounge = started.value;
  const ssh = new SshService(lounge, world.sshWorker, publicUrl !== undefined);
  const own: OwnLounge = {
    localUrl: lounge.localUrl,
    get url() {
      return lounge.url;
    },
    get lan() {
      return lounge.lan;
    },
    get ssh() {
      return ssh.entrance;
    },
    // A hash, since a database's address may hold a password.
    place: `own ${digest(database ?? data)}`,
    hostKey: () => lounge.hostKey(),
    guests: () => lounge.guests(),
    openSsh: (sshPort) => ssh.open(sshPort),
    async openToLan() {
      const opened = await lounge.openToLan();
      const followed = opened.ok ? await ssh.followLounge() : opened;
      return followed.ok ? opened : followed;
    },
    // Visitors go first, since they store their matches in the lounge.
    close: () =>
      ssh
        .close()
        .then(() => lounge.close())
        .finally(() => void thread?.end()),
  };
  const served = flags.ssh === undefined ? DONE : await ssh.open(flags.ssh);
  if (!served.ok) await own.close();
  return served.ok ? ok(own) : served;
}

export const sshLines = (ssh: SshEntrance | null): string =>
  ssh ? `SSH: ${ssh.command}\nSSH host key: ${ssh.fingerprint}\n` : '';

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
  world.serveUnattended?.();
  const lounge = await start(world, flags, world.stderr);
  if (!lounge.ok) return lounge;
  try {
    const { localUrl, url, ssh } = lounge.value;
    world.stderr.write(`Host link (works once): ${hostLink(url, await lounge.value.hostKey())}\n`);
    world.stdout.write(`Lounge: ${localUrl}\n${url === localUrl ? '' : `Others join at: ${url}\n`}${sshLines(ssh)}`);
    await stopped(world);
    return DONE;
  } finally {
    await lounge.value.close();
  }
}

export async function backUp(world: World, to: string, data?: string): Promise<Result<void>> {
  const done = await backUpLounge(dataFolder(world, data), resolve(to));
  if (done.ok) world.stdout.write(`Backed up to ${resolve(to)}\n`);
  return done;
}

export async function copyToPostgres(world: World, database: string, data?: string): Promise<Result<unknown>> {
  const copied = await copyLounge(dataFolder(world, data), database);
  if (!copied.ok) return copied;
  const rows = [...copied.value.values()].reduce((sum, count) => sum + count, 0);
  world.stdout.write(`Copied ${rows} rows, and read each back. Now start the lounge with --database.\n`);
  return copied;
}

export async function printHostLink(
  world: World,
  { data, database }: Pick<LoungeFlags, 'data' | 'database'>,
): Promise<Result<unknown>> {
  const fresh = await freshHostKey({ data: dataFolder(world, data), database });
  if (fresh.ok) world.stdout.write(`${hostLink(fresh.value.url, fresh.value.key)}\n`);
  return fresh;
}
