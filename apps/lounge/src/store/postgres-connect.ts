// Reaching a PostgreSQL server, and making its database ready for a lounge.
import type { Result } from '@crosscade/core/kernel';
import { DONE, must, ok, refuse } from '@crosscade/core/kernel';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Sql } from './database.ts';
import { causeOf } from './database.ts';
import type { Dialect } from './migrations/dialect.ts';
import { migrate, MIGRATIONS } from './migrations/index.ts';
import { waysToConnect } from './postgres-address.ts';

/** Shorter than a client's patience, so that a player hears why a move failed. */
export const PATIENCE = 4_000;

const dialectIn = (schema: string): Dialect => ({
  text: sql`text collate "C"`,
  integer: 'bigint',
  keyed: (table) => table,
  schema,
  async readFormat(db) {
    const { rows } = await sql<{ made: boolean }>`select to_regclass('migrations') is not null as made`.execute(db);
    return rows[0]?.made ? (await sql`select step from migrations`.execute(db)).rows.length : 0;
  },
  async writeFormat(db, format) {
    await sql`create table if not exists migrations (step integer primary key)`.execute(db);
    await sql`insert into migrations values (${format})`.execute(db);
  },
});

/** No figure here comes near 2^53, so a BIGINT can be a number. */
const types: pg.CustomTypesConfig = {
  getTypeParser: (type, format) =>
    (type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type, format)) as (text: string) => unknown,
};

/** A connection that breaks fails its query too, but an error without a listener would end the process. */
export const poolFor = (config: pg.PoolConfig): pg.Pool =>
  new pg.Pool(config).on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));

/** The first way that the server takes. If none will do, the cause that says most is given. */
async function wayIn(url: string): Promise<pg.ClientConfig> {
  const causes: string[] = [];
  for (const way of waysToConnect(url)) {
    const config = { ...way, connectionTimeoutMillis: PATIENCE, types };
    const client = new pg.Client(config).on('error', () => undefined);
    try {
      await client.connect();
      return config;
    } catch (error) {
      causes.push(causeOf(error));
    } finally {
      client.end().catch(() => undefined);
    }
  }
  throw new Error([...new Set(causes)].join('; '));
}

/** `lounge` has to be there already, and with `nothing` there may be no table at all. */
export type Expecting = 'anything' | 'lounge' | 'nothing';

async function prepare(db: Sql, expecting: Expecting, migrations: typeof MIGRATIONS): Promise<Result<void>> {
  const about = sql<
    Record<'name' | 'role' | 'encoding', string> & { schema: string | null; mayCreate: boolean; tables: number }
  >`
    select current_database() as name, current_user as role, current_schema() as schema,
      current_setting('server_encoding') as encoding, has_schema_privilege(current_schema(), 'create') as "mayCreate",
      (select count(*) from pg_tables where schemaname = current_schema()) as tables`;
  const { name, role, schema, encoding, mayCreate, tables } = must((await about.execute(db)).rows[0], 'an answer');
  if (encoding !== 'UTF8') {
    return refuse(
      `The database "${name}" is encoded in ${encoding}, which cannot hold every name and word: make one with "createdb -E UTF8 -T template0".`,
    );
  }
  if (expecting === 'nothing' && tables > 0)
    return refuse(`The database "${name}" is not empty: make a new one with createdb.`);
  const dialect = dialectIn(schema ?? 'public');
  const format = await dialect.readFormat(db);
  if (expecting === 'lounge' && format === 0)
    return refuse(`There is no lounge in the database "${name}": check --database.`);
  if (format < migrations.length && !mayCreate)
    return refuse(
      `"${role}" may not make tables in the database "${name}": give it one of its own, with "createdb -O ${role}".`,
    );
  await migrate(db, dialect, migrations);
  return DONE;
}

/** Brings the database up to date, and gives a way to it on which a query may take as long as it needs. */
export async function reachPostgres(
  url: string,
  expecting: Expecting,
  migrations = MIGRATIONS,
): Promise<Result<{ readonly db: Sql; readonly server: pg.ClientConfig }>> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    return refuse('That is no PostgreSQL address: give --database one such as postgres://user@host/crosscade.');
  }
  let db: Sql | undefined;
  try {
    const server = await wayIn(url);
    db = new Kysely({ dialect: new PostgresDialect({ pool: poolFor(server) }) });
    const prepared = await prepare(db, expecting, migrations);
    if (!prepared.ok) await db.destroy();
    return prepared.ok ? ok({ db, server }) : prepared;
  } catch (error) {
    await db?.destroy();
    return unusable(error);
  }
}

/** The address is left out, since it may hold a password. */
export const unusable = (error: unknown): Result<never> =>
  refuse(`The lounge cannot use its database (${causeOf(error)}): check --database, and that the server is up.`);
