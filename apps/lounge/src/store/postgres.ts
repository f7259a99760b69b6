import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import { Kysely, PostgresDialect } from 'kysely';
import type pg from 'pg';
import type { Database, EventRow, Sql, Waiting } from './database.ts';
import { Health } from './health.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { Pace } from './pace.ts';
import { PATIENCE, poolFor, reachPostgres, unusable } from './postgres-connect.ts';
import { PostgresWire } from './postgres-wire.ts';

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

class Postgres implements Database {
  readonly health: Health;
  readonly wire: PostgresWire;
  readonly read: Sql;
  readonly #pool: pg.Pool;
  #waiting: Waiting<EventRow>[] = [];
  #adding: Promise<void> | null = null;
  readonly #pace = new Pace();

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
      await this.#pace.turn(GATHER_FOR * this.wire.nodes);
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

/** With `beside`, the lounge has to exist. */
export async function openPostgres(url: string, beside = false, migrations = MIGRATIONS): Promise<Result<Database>> {
  const reached = await reachPostgres(url, beside ? 'lounge' : 'anything', migrations);
  if (!reached.ok) return reached;
  await reached.value.db.destroy();
  const config = { ...reached.value.server, query_timeout: PATIENCE, keepAlive: true };
  const health = new Health();
  const wire = new PostgresWire(config, health);
  try {
    await wire.connect();
  } catch (error) {
    return unusable(error);
  }
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits this hook, although its types do not say so.
  const pool = poolFor({ ...config, onConnect: (client) => client.query(SETTINGS) });
  return ok(new Postgres(pool, wire, health));
}
