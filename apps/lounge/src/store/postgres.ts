import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import pg from 'pg';
import type { Database, EventRow, Transaction, Value } from './database.ts';
import { causeOf } from './database.ts';
import { Health } from './health.ts';
import { PostgresWire } from './postgres-wire.ts';
import { forPostgres, MIGRATIONS, TOO_NEW } from './schema.ts';

/** Shorter than a client's patience, so that a player hears why a move failed. */
const PATIENCE = 4_000;

/** Any number that no other user of the database is likely to lock. */
const MIGRATION_LOCK = 0x63726f73;

const ADD_EVENTS = `
  INSERT INTO events SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::text[])
  ON CONFLICT DO NOTHING RETURNING match, seq`;

interface Waiting {
  readonly row: EventRow;
  readonly resolve: (added: boolean) => void;
  readonly reject: (error: unknown) => void;
}

function numbered(sql: string): string {
  let count = 0;
  return sql.replace(/\?/g, () => `$${++count}`);
}

/** No figure here comes near 2^53, so a BIGINT can be a number. */
const types: pg.CustomTypesConfig = {
  getTypeParser: (type, format) =>
    (type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type, format)) as (text: string) => unknown,
};

class Postgres implements Database {
  readonly health: Health;
  readonly wire: PostgresWire;
  readonly #pool: pg.Pool;
  #waiting: Waiting[] = [];
  #adding: Promise<void> | null = null;

  constructor(pool: pg.Pool, wire: PostgresWire, health: Health) {
    this.#pool = pool;
    this.wire = wire;
    this.health = health;
  }

  async read<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    return (await this.#pool.query(numbered(sql), values)).rows as Row[];
  }

  async find<Row>(sql: string, ...values: Value[]): Promise<Row | null> {
    return (await this.read<Row>(sql, ...values))[0] ?? null;
  }

  write<T>(transaction: Transaction<T>): Promise<T> {
    return this.#watched(async () => {
      const client = await this.#pool.connect();
      let broken = true;
      try {
        await client.query('BEGIN');
        let step = transaction.next();
        while (!step.done) {
          const { sql, values, selects } = step.value;
          const { rows, rowCount } = await client.query(numbered(sql), [...values]);
          step = transaction.next(selects ? rows : rowCount);
        }
        await client.query('COMMIT');
        broken = false;
        return step.value;
      } finally {
        // Ending the connection rolls back, even where the server no longer answers.
        client.release(broken);
      }
    });
  }

  addEvent(row: EventRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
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
      // Nodes that insert in one order cannot deadlock.
      const batch = this.#waiting.sort((a, b) => (a.row[0] === b.row[0] ? 0 : a.row[0] < b.row[0] ? -1 : 1));
      this.#waiting = [];
      const values = [0, 1, 2, 3, 4].map((column) => batch.map(({ row }) => row[column]));
      try {
        const { rows } = await this.#watched(() =>
          this.#pool.query<{ match: string; seq: number }>({ name: 'add events', text: ADD_EVENTS, values }),
        );
        const added = new Set(rows.map(({ match, seq }) => `${match} ${seq}`));
        for (const { row, resolve } of batch) resolve(added.delete(`${row[0]} ${row[1]}`));
      } catch (error) {
        for (const { reject } of batch) reject(error);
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

/** The lock makes nodes that start together take turns, and the second finds nothing left to do. */
async function migrate(client: pg.Client, steps: readonly string[]): Promise<void> {
  try {
    await client.on('error', () => undefined).connect();
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await client.query('CREATE TABLE IF NOT EXISTS migrations (step INTEGER PRIMARY KEY)');
    const done = (await client.query('SELECT step FROM migrations')).rows.length;
    if (done > steps.length) throw new Error(TOO_NEW);
    for (const [index, step] of steps.entries()) {
      if (index >= done) await client.query(`${forPostgres(step)}; INSERT INTO migrations VALUES (${index + 1})`);
    }
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

export async function openPostgres(url: string, steps = MIGRATIONS): Promise<Result<Database>> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    return refuse('That is no PostgreSQL address: give --database one such as postgres://user@host/crosscade.');
  }
  const server = { connectionString: url, connectionTimeoutMillis: PATIENCE, application_name: 'crosscade' };
  const config = { ...server, query_timeout: PATIENCE, keepAlive: true, types };
  const health = new Health();
  const wire = new PostgresWire(config, health);
  try {
    await migrate(new pg.Client(server), steps);
    await wire.connect();
  } catch (error) {
    // The address is left out, since it may hold a password.
    return refuse(
      `The lounge cannot use its database (${causeOf(error)}): check --database, and that the server is up.`,
    );
  }
  // A node that hangs inside a transaction must not hold its rows against the others for good.
  const pool = new pg.Pool({ ...config, idle_in_transaction_session_timeout: PATIENCE });
  // A connection that breaks fails its query too, but an error without a listener would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return ok(new Postgres(pool, wire, health));
}
