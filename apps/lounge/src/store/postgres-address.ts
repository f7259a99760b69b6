// What a postgres:// address means to psql. The pg library's own reading differs, above all about TLS.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- a package that imports this one needs the types too
/// <reference path="./pgpass.d.ts" />
import { existsSync, readFileSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import type { ConnectionOptions } from 'node:tls';
import type pg from 'pg';
import { parse } from 'pg-connection-string';
import pgpass from 'pgpass';

type Env = Readonly<Record<string, string | undefined>>;

/** Whether to use TLS, in the order in which each mode tries. */
const MODES: Readonly<Record<string, readonly boolean[]>> = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
  require: [true],
  'verify-ca': [true],
  'verify-full': [true],
};

const SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp'];

function tlsFor(
  mode: string,
  host: string,
  setting: (name: string) => string | undefined,
  env: Env,
): ConnectionOptions {
  const file = (name: string, usual: string): string | undefined => {
    const [named, atHome] = [setting(name), join(env.HOME ?? homedir(), '.postgresql', usual)];
    if (named === 'system') return undefined;
    return named !== undefined || existsSync(atHome) ? readFileSync(named ?? atHome, 'utf8') : undefined;
  };
  const [ca, cert] = [file('sslrootcert', 'root.crt'), file('sslcert', 'postgresql.crt')];
  // Anybody can get a certificate from a public authority, so one of those says nothing without the name.
  if (mode === 'verify-ca' && !ca) throw new Error('sslmode=verify-ca needs an sslrootcert');
  return {
    host,
    ca,
    cert,
    key: cert && file('sslkey', 'postgresql.key'),
    passphrase: setting('sslpassword'),
    rejectUnauthorized: mode === 'verify-full' || ca !== undefined,
    ...(mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
}

/** Its warnings would go to standard error, in the middle of the log, so they become part of the refusal. */
function passwordFromFile(server: Parameters<typeof pgpass>[0]): Promise<string> {
  const warnings = new PassThrough({ encoding: 'utf8' });
  pgpass.warnTo(warnings);
  return new Promise((resolve, reject) =>
    pgpass(server, (found) => {
      const warning = (warnings.read() as string | null)?.trim();
      if (found === undefined) reject(new Error(warning ?? 'it wants a password: give one in PGPASSWORD or ~/.pgpass'));
      else resolve(found);
    }),
  );
}

/** In the order in which to try them. Throws for an address that makes no sense. */
export function waysToConnect(url: string, env: Env = process.env): pg.ClientConfig[] {
  const [place = '', ...query] = url.split('?');
  if (/^[^/]*\/\/([^/]*@)?[^/@]*,[^/@]*(\/|$)/.test(place))
    throw new Error('it names several hosts, and the lounge takes one');
  const parameters = query
    .join('?')
    .split('&')
    .map((pair) => pair.split(/=(.*)/s, 2).map(decodeURIComponent));
  const setting = (name: string, variable = `PG${name.toUpperCase()}`): string | undefined =>
    parameters.findLast(([key]) => key === name)?.[1] || env[variable] || undefined;
  const given = parse(place);
  const named = (name: string, inPlace: string | null | undefined, variable?: string): string | undefined =>
    setting(name, '') ?? (inPlace || setting(name, variable));

  const port = Number(named('port', given.port) ?? 5432);
  const socket = SOCKET_FOLDERS.find((folder) => existsSync(join(folder, `.s.PGSQL.${port}`)));
  const name = named('host', given.host) ?? socket ?? 'localhost';
  const host = setting('hostaddr') ?? name;
  const user = named('user', given.user) ?? userInfo().username;
  const database = named('dbname', given.database, 'PGDATABASE') ?? user;
  const password =
    named('password', given.password) ??
    (() => passwordFromFile({ host: name.startsWith('/') ? 'localhost' : name, port, database, user }));
  const usual = setting('sslrootcert') === 'system' ? 'verify-full' : 'prefer';
  const mode = setting('sslmode', '') ?? (setting('ssl', '') === 'true' ? 'require' : (setting('sslmode') ?? usual));
  const tries = Object.hasOwn(MODES, mode) ? MODES[mode] : undefined;
  if (!tries) throw new Error(`its sslmode has to be one of ${Object.keys(MODES).join(', ')}`);
  const application_name = setting('application_name', 'PGAPPNAME') ?? 'crosscade';
  const server = { host, port, user, database, password, application_name, options: setting('options') };
  return (host.startsWith('/') ? [false] : tries).map((tls) => ({
    ...server,
    ssl: tls && tlsFor(mode, name, setting, env),
  }));
}
