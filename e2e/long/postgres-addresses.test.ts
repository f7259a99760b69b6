import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, chownSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { beats } from '../../apps/lounge/src/testing/classroom.ts';
import { enter } from '../../apps/lounge/src/testing/harness.ts';
import { POSTGRES, runSql, usePostgres } from '../../apps/lounge/src/testing/postgres.ts';
import { freePort, owner } from '../../apps/lounge/src/testing/postgres-server.ts';
import { describeWith } from '../needs.ts';
import { crosscade, loungeProcess, temporaryFolder } from '../processes.ts';

const PGBOUNCER = ['/usr/sbin/pgbouncer', '/usr/bin/pgbouncer'].find(existsSync);

/** Who may come in, and how: one role only by TLS, one only without, and one only with a password. */
const RULES = `hostssl all secure 127.0.0.1/32 trust
hostnossl all open 127.0.0.1/32 trust
host all locked 127.0.0.1/32 scram-sha-256
host all crosscade,guest 127.0.0.1/32 trust
`;

function certify(folder, name) {
  const [key, certificate] = ['key', 'crt'].map((ending) => join(folder, `${name}.${ending}`));
  const request = [
    '-x509',
    '-newkey',
    'rsa:2048',
    '-nodes',
    '-subj',
    '/CN=localhost',
    '-addext',
    'subjectAltName=DNS:localhost',
  ];
  execFileSync('openssl', ['req', ...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
  chmodSync(key, 0o600);
  if (owner()) chownSync(key, owner().uid, owner().gid);
  return certificate;
}

describeWith({ postgresql: POSTGRES, pgbouncer: PGBOUNCER }, 'a database address', () => {
  const certificates = {};
  const server = usePostgres({
    fsync: false,
    prepare(data) {
      Object.assign(certificates, { right: certify(data, 'server'), wrong: certify(data, 'other') });
      appendFileSync(join(data, 'postgresql.conf'), 'ssl = on\n');
      writeFileSync(join(data, 'pg_hba.conf'), RULES);
    },
  });
  const port = () => new URL(server.url()).port;

  async function databaseOf(role, password = 'null') {
    await runSql(`${server.url()}/postgres`, `create role ${role} login password ${password}`);
    const recipe = /^createdb (.*)$/m.exec(
      readFileSync(new URL('../../docs/operations.md', import.meta.url), 'utf8'),
    )[1];
    execFileSync(join(POSTGRES, 'createdb'), [
      '-h',
      '127.0.0.1',
      '-p',
      port(),
      '-U',
      'crosscade',
      ...recipe.replaceAll('crosscade', role).split(' '),
    ]);
  }

  /** A database without a lounge has been reached by the time that `host-link` says so. */
  async function reaches(url, env = {}) {
    const home = { HOME: temporaryFolder(), ...env };
    const { stderr } = await crosscade(['host-link', '--database', url], { env: home }).ended;
    const psql = spawnSync(join(POSTGRES, 'psql'), ['-w', url, '-c', 'select 1'], {
      env: { PATH: process.env.PATH, ...home },
    });
    expect(stderr.trim().split('\n'), url).toHaveLength(1);
    expect(stderr.includes('There is no lounge'), `${url}: ${stderr}`).toBe(psql.status === 0);
    return psql.status === 0;
  }

  test('lets the lounge in exactly where it lets psql in', async () => {
    await Promise.all([databaseOf('secure'), databaseOf('open')]);
    const at = (role, host, query = '') => `postgres://${role}@${host}:${port()}/${role}${query && `?${query}`}`;
    const { right, wrong } = certificates;
    const cases = [
      [at('secure', '127.0.0.1'), true],
      [at('open', '127.0.0.1'), true],
      [at('secure', '127.0.0.1', 'sslmode=disable'), false],
      [at('secure', '127.0.0.1', 'sslmode=allow'), true],
      [at('secure', '127.0.0.1', 'sslmode=require'), true],
      [at('open', '127.0.0.1', 'sslmode=require'), false],
      [at('open', '127.0.0.1'), false, { PGSSLMODE: 'require' }],
      [at('secure', '127.0.0.1', `sslmode=require&sslrootcert=${wrong}`), false],
      [at('secure', '127.0.0.1', `sslmode=verify-ca&sslrootcert=${right}`), true],
      [at('secure', '127.0.0.1', 'sslmode=verify-ca'), false],
      [at('secure', '127.0.0.1', `sslmode=verify-full&sslrootcert=${right}`), false],
      [at('secure', 'localhost', 'sslmode=verify-full&hostaddr=127.0.0.1'), true, { PGSSLROOTCERT: right }],
      [at('secure', 'localhost', 'sslmode=verify-full&hostaddr=127.0.0.1'), false],
      [at('secure', '127.0.0.1', 'sslmode=strict'), false],
      [`postgresql:///?host=127.0.0.1&port=${port()}&user=secure&dbname=secure`, true],
    ];
    for (const [url, expected, env] of cases) expect(await reaches(url, env), url).toBe(expected);
  });

  test('takes its password from ~/.pgpass, with nothing but JSON in the log', async () => {
    await databaseOf('locked', "'open:sesame'");
    const [HOME, database] = [temporaryFolder(), `postgres://locked@127.0.0.1:${port()}/locked`];
    writeFileSync(join(HOME, '.pgpass'), '127.0.0.1:*:*:locked:open\\:sesame\n', { mode: 0o644 });
    expect(await reaches(database, { HOME })).toBe(false);
    chmodSync(join(HOME, '.pgpass'), 0o600);
    const lounge = crosscade(['host', '--headless', '--port', '0', '--database', `${database}?sslmode=require`], {
      env: { HOME },
    });
    await enter({ localUrl: (await lounge.printed(/^Lounge: (\S+)/m))[1] }, 'Ann');
    lounge.kill('SIGTERM');
    const log = (await lounge.ended).stderr.trim().split('\n');
    expect(log.filter((line) => !/^(\{|Host link)/.test(line))).toEqual([]);
  });

  test('says whose the database has to be, where its role may make no tables', async () => {
    await runSql(`${server.url()}/postgres`, 'create role guest login');
    const database = (await server.newDatabase()).replace('crosscade@', 'guest@');
    const { stderr } = await crosscade(['host', '--headless', '--port', '0', '--database', database]).ended;
    expect(stderr).toContain('"createdb -O guest"');
  });

  test('may be that of PgBouncer in session mode, for two nodes', async () => {
    const [folder, name, bouncerPort] = [
      temporaryFolder(),
      (await server.newDatabase()).split('/').at(-1),
      await freePort(),
    ];
    chmodSync(folder, 0o755);
    writeFileSync(join(folder, 'users.txt'), '"crosscade" ""\n');
    writeFileSync(
      join(folder, 'pgbouncer.ini'),
      `[databases]\n* = host=127.0.0.1 port=${port()}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${bouncerPort}\nunix_socket_dir =\n` +
        `pool_mode = session\ndefault_pool_size = 30\nauth_type = trust\nauth_file = ${folder}/users.txt\n`,
    );
    const bouncer = spawn(PGBOUNCER, [join(folder, 'pgbouncer.ini')], { stdio: 'ignore', ...owner() });
    onTestFinished(() => void bouncer.kill('SIGKILL'));
    const database = `postgres://crosscade@127.0.0.1:${bouncerPort}/${name}`;
    await expect.poll(() => runSql(database, 'select 1').then(() => true)).toBe(true);
    const nodes = [await loungeProcess({ database }), await loungeProcess({ database })];
    const [ann, bo] = await Promise.all(
      ['Ann', 'Bo'].map((player, node) => enter({ localUrl: nodes[node].url }, player)),
    );
    await beats(ann, bo);
    expect((await bo.boards()).value.leaders).toMatchObject([
      { name: 'Ann', won: 1 },
      { name: 'Bo', lost: 1 },
    ]);
  });
});
