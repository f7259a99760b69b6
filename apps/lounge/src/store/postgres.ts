import { setTimeout as pause } from 'node:timers/promises';
import type { Result } from '@crosscade/core/kernel';
import { DONE, must, ok, refuse } from '@crosscade/core/kernel';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database, EventRow, Sql, Waiting } from './database.ts';
import { causeOf } from './database.ts';
import { Health } from './health.ts';
import type { Dialect } from './migrations/dialect.ts';
import { migrate, MIGRATIONS } from './migrations/index.ts';
import { PostgresWire } from './postgres-wire.ts';

/** Shorter than a client's patience, so that a player hears why a move failed. */
const PATIENCE = 4_000;

/**
 * A commit is on the disk before it is answered, whatever the database's default; only `remote_apply` promises more.
 * A node that hangs inside a transaction must not hold its rows against the others for good.
 */
const SETTINGS = `
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') <> 'remote_apply';
  SET idle_in_transaction_session_timeout = ${PATIENCE}`;

/** A commit costs the database as much as a dozen moves, so each node leaves this long between two, for each node that there is. */
const GATHER_FOR = 4;

const ADD_EVENTS = `
  INSERT INTO events SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::text[])
  ON CONFLICT DO NOTHING RETURNING match, seq`;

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
const poolFor = (config: pg.PoolConfig): pg.Pool =>
  new pg.Pool(config).on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));

class Postgres implements Database {
  readonly health: Health;
  readonly wire: PostgresWire;
  readonly read: Sql;
  readonly #pool: pg.Pool;
  #waiting: Waiting<EventRow>[] = [];
  #adding: Promise<void> | null = null;
  #gatherUntil = 0;

  constructor(pool: pg.Pool, wire: PostgresWire, health: Health) {
    this.#pool = pool;
    this.read = new Kysely({ dialect: new PostgresDialect({ pool }) });
    this.wire = wire;
    this.health = health;
  }

  /** Not by Kysely's own transaction, which asks a server that no longer answers to roll back, and then reuses the connection. */
  write<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.#watched(async () => {
      const client = await this.#pool.connect();
      const lent = { query: client.query.bind(client), release: () => undefined };
      const pool = { connect: () => Promise.resolve(lent), end: () => Promise.resolve() };
      let broken = true;
      try {
        await client.query('BEGIN');
        const result = await work(new Kysely({ dialect: new PostgresDialect({ pool }) }));
        await client.query('COMMIT');
        broken = false;
        return result;
      } finally {
        // Ending the connection rolls back.
        client.release(broken);
      }
    });
  }

  addEvent(row: EventRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ work: row, resolve, reject });
      this.#adding ??= this.#addWaiting();
    });
  }

  async close(): Promise<void> {
    await this.#adding;
    await Promise.all([this.wire.close(), this.#pool.end()]);
  }

  /** One statement takes all that came in while the last was on its way, so batches grow with the load. */
  async #addWaiting(): Promise<void> {
    await new Promise(setImmediate);
    while (this.#waiting.length > 0) {
      const wait = this.#gatherUntil - performance.now();
      if (wait >= 1) await pause(wait);
      this.#gatherUntil = performance.now() + GATHER_FOR * this.wire.nodes;
      // Nodes that insert in one order cannot deadlock.
      const batch = this.#waiting.sort((a, b) => (a.work[0] === b.work[0] ? 0 : a.work[0] < b.work[0] ? -1 : 1));
      this.#waiting = [];
      const values = [0, 1, 2, 3, 4].map((column) => batch.map(({ work }) => work[column]));
      try {
        const { rows } = await this.#watched(() =>
          this.#pool.query<{ match: string; seq: number }>({ name: 'add events', text: ADD_EVENTS, values }),
        );
        const added = new Set(rows.map(({ match, seq }) => `${match} ${seq}`));
        for (const write of batch) write.resolve(added.delete(`${write.work[0]} ${write.work[1]}`));
      } catch (error) {
        for (const write of batch) write.reject(error);
      }
    }
    this.#adding = null;
  }

  async #watched<T>(write: () => Promise<T>): Promise<T> {
    try {
      const result = await write();
      this.health.committed();
      return result;
    } catch (error) {
      this.health.failed(error);
      throw error;
    }
  }
}

/** On connections of its own, since a migration may take longer than any query of a running lounge. */
async function prepare(server: pg.PoolConfig, beside: boolean, migrations: typeof MIGRATIONS): Promise<Result<void>> {
  const db: Sql = new Kysely({ dialect: new PostgresDialect({ pool: poolFor(server) }) });
  try {
    const about = sql<Record<'name' | 'schema' | 'encoding', string>>`
      select current_database() as name, current_schema() as schema, current_setting('server_encoding') as encoding`;
    const { name, schema, encoding } = must((await about.execute(db)).rows[0], 'an answer');
    if (encoding !== 'UTF8') {
      return refuse(
        `The database "${name}" is encoded in ${encoding}, which cannot hold every name and word: make one with "createdb -E UTF8 -T template0".`,
      );
    }
    const dialect = dialectIn(schema);
    if (beside && (await dialect.readFormat(db)) === 0)
      return refuse(`There is no lounge in the database "${name}": check --database.`);
    await migrate(db, dialect, migrations);
    return DONE;
  } finally {
    await db.destroy();
  }
}

/** With `beside`, the lounge has to exist. */
export async function openPostgres(url: string, beside = false, migrations = MIGRATIONS): Promise<Result<Database>> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    return refuse('That is no PostgreSQL address: give --database one such as postgres://user@host/crosscade.');
  }
  const server = { connectionString: url, connectionTimeoutMillis: PATIENCE, application_name: 'crosscade', types };
  const config = { ...server, query_timeout: PATIENCE, keepAlive: true };
  const health = new Health();
  const wire = new PostgresWire(config, health);
  try {
    const prepared = await prepare(server, beside, migrations);
    if (!prepared.ok) return prepared;
    await wire.connect();
  } catch (error) {
    // The address is left out, since it may hold a password.
    return refuse(
      `The lounge cannot use its database (${causeOf(error)}): check --database, and that the server is up.`,
    );
  }
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits this hook, although its types do not say so.
  const pool = poolFor({ ...config, onConnect: (client) => client.query(SETTINGS) });
  return ok(new Postgres(pool, wire, health));
}
