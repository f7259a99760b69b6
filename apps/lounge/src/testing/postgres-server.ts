import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs: on the PATH, or where Debian keeps them. */
export const POSTGRES: string | undefined = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
].find((folder) => ['initdb', 'pg_ctl', 'psql'].every((program) => existsSync(join(folder, program))));

export interface PostgresServer {
  /** Makes its folder, and starts it for the first time. */
  create(): Promise<void>;
  remove(): Promise<void>;
  pid(): number;
  url(): string;
  /** The address of a new, empty database. */
  newDatabase(): Promise<string>;
  /** As a power cut would, with no checkpoint. */
  crash(): Promise<void>;
  start(): Promise<void>;
}

export async function runSql(database: string, statements: string): Promise<void> {
  const client = new pg.Client(database);
  await client.connect();
  await client.query(statements).finally(() => client.end());
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
export function owner(): { readonly uid: number; readonly gid: number } | null {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : null;
}

export async function newDatabaseOn(server: string): Promise<string> {
  const name = `lounge_${randomUUID().slice(0, 8)}`;
  await runSql(`${server}/postgres`, `CREATE DATABASE ${name}`);
  return `${server}/${name}`;
}

interface ServerOptions {
  readonly fsync?: boolean;
  /** Called with its data folder before the first start. */
  readonly prepare?: (data: string) => void;
}

/** A server of the caller's own, in a temporary folder and on a free port of loopback. */
export function postgresServer({ fsync = true, prepare }: ServerOptions = {}): PostgresServer {
  let [folder, port, running] = ['', 0, false];
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(join(POSTGRES ?? '', program), ['-D', join(folder, 'data'), ...args], {
      cwd: folder,
      ...owner(),
    });
  const server: PostgresServer = {
    async create() {
      folder = mkdtempSync(join(tmpdir(), 'crosscade-'));
      const user = owner();
      if (user) chownSync(folder, user.uid, user.gid);
      await run('initdb', '-U', 'crosscade', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
      prepare?.(join(folder, 'data'));
      port = await freePort();
      await server.start();
    },
    async remove() {
      await server.crash();
      rmSync(folder, { recursive: true, force: true });
    },
    pid: () => parseInt(readFileSync(join(folder, 'data', 'postmaster.pid'), 'utf8')),
    url: () => `postgres://crosscade@127.0.0.1:${port}`,
    newDatabase: () => newDatabaseOn(server.url()),
    async crash() {
      if (running) await run('pg_ctl', 'stop', '-m', 'immediate');
      running = false;
    },
    async start() {
      const settings = `-p ${port} -h 127.0.0.1 -c unix_socket_directories= -c shared_buffers=16MB -c fsync=${fsync}`;
      if (!running) await run('pg_ctl', 'start', '-w', '-l', join(folder, 'log'), '-o', settings);
      running = true;
    },
  };
  return server;
}
