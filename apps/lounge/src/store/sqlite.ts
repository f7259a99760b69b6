import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '@crosscade/core/kernel';
import { must, ok, refuse } from '@crosscade/core/kernel';
import type { SqliteStatement } from 'kysely';
import { Kysely, sql, SqliteAdapter, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import { TaskQueue } from '../task-queue.ts';
import type { Database, EventRow, Sql, Waiting } from './database.ts';
import { causeOf } from './database.ts';
import { Health } from './health.ts';
import type { Dialect } from './migrations/dialect.ts';
import { migrate, MIGRATIONS } from './migrations/index.ts';
import { DATABASE_FILE, LOCK_FILE, makePrivate, noLoungeIn } from './sqlite-files.ts';

/** A call into libsql costs more than the row that it adds, so events go in by the handful. */
const HANDFUL = 32;

/** By the number of rows. `OR IGNORE` cannot fail halfway, so SQLite keeps no copies of pages to undo it by. */
const ADD_EVENTS = Array.from(
  { length: HANDFUL + 1 },
  (_, count) => `INSERT OR IGNORE INTO events VALUES ${Array(count).fill('(?, ?, ?, ?, ?)').join(', ')}`,
);

/** A flush costs as much as a dozen moves, so a busy lounge lets this many milliseconds' worth gather. A quiet one never waits. */
const GATHER_FOR = 4;

/**
 * On macOS only `fullfsync` gets a commit past the drive's own cache. The wait for another program's lock holds up
 * the whole lounge, so it ends well before a client's patience does. What is deleted is overwritten, so that it is gone.
 * Commits keep changing the same pages, so a longer log has fewer of them to copy at each checkpoint.
 */
const SETTINGS = `PRAGMA busy_timeout = 2000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
  PRAGMA wal_autocheckpoint = 4000`;

const DIALECT: Dialect = {
  text: sql`text`,
  integer: 'integer',
  keyed: (table) => table.modifyEnd(sql`without rowid`),
  readFormat: async (db) =>
    (await sql<{ user_version: number }>`pragma user_version`.execute(db)).rows[0]?.user_version ?? 0,
  writeFormat: async (db, format) => void (await sql`pragma user_version = ${sql.lit(format)}`.execute(db)),
};

/** Kysely takes it that SQLite cannot roll back a change of tables, but it can. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class TransactionalDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

interface Transaction {
  readonly work: (sql: Sql) => Promise<unknown>;
  readonly batch?: readonly unknown[];
}

/** Closing alone leaves a lock standing until the garbage collector comes by. */
export function release(db: Libsql.Database): void {
  if (db.inTransaction) db.exec('ROLLBACK');
  db.close();
}

/** A SQLite database that commits together all the writes of one turn of the event loop: one flush serves them all. */
class Sqlite implements Database {
  readonly health = new Health();
  readonly wire = null;
  readonly read: Sql;
  readonly #db: Libsql.Database;
  readonly #lock: Libsql.Database | null;
  readonly #prepared = new Map<string, SqliteStatement>();
  readonly #events: Waiting<EventRow>[] = [];
  readonly #transactions: Waiting<Transaction>[] = [];
  readonly #flushes = new TaskQueue();
  #gatherUntil = 0;
  #closed = false;

  constructor(db: Libsql.Database, lock: Libsql.Database | null) {
    this.#db = db;
    this.#lock = lock;
    const database = { prepare: (text: string) => this.#statement(text), close: () => undefined };
    this.read = new Kysely({ dialect: new TransactionalDialect({ database }) });
  }

  write<T>(work: (sql: Sql) => Promise<T>, batch?: readonly unknown[]): Promise<T> {
    return this.#enqueue(this.#transactions, { work, batch });
  }

  addEvent(row: EventRow): Promise<boolean> {
    return this.#enqueue(this.#events, row);
  }

  async scrub(): Promise<void> {
    await this.#flushInTurn();
    this.#db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  async close(): Promise<void> {
    await this.#flushInTurn();
    if (this.#closed) return;
    this.#closed = true;
    release(this.#db);
    if (this.#lock) release(this.#lock);
  }

  #statement(text: string): SqliteStatement {
    // libsql would go on using a prepared statement, and the file with it, after the lock has been given up.
    if (this.#closed) throw new Error('The database is closed.');
    let statement = this.#prepared.get(text);
    if (!statement) this.#prepared.set(text, (statement = this.#db.prepare(text)));
    return statement;
  }

  #change(text: string, values: readonly unknown[] = []): number {
    return Number(this.#statement(text).run(values).changes);
  }

  #enqueue<Work, T>(queue: Waiting<Work>[], work: Work): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new Error('The database is closed.');
      if (this.#events.length + this.#transactions.length === 0) this.#flushSoon();
      queue.push({ work, resolve, reject });
    });
  }

  #flushSoon(): void {
    const wait = this.#gatherUntil - performance.now();
    if (wait >= 1) setTimeout(() => void this.#flushInTurn(), wait);
    else setImmediate(() => void this.#flushInTurn());
  }

  #flushInTurn(): Promise<void> {
    return this.#flushes.run(() => this.#flush());
  }

  /** libsql answers at once, so this ends within its turn of the event loop, and no read sees it half done. */
  async #flush(): Promise<void> {
    const [events, transactions] = [this.#events.splice(0), this.#transactions.splice(0)];
    const writes = [...events, ...transactions];
    if (writes.length === 0) return;
    try {
      const results: unknown[] = this.#begin(events.map(({ work }) => work));
      for (const { work: transaction } of transactions) results.push(await transaction.work(this.read));
      this.#change('COMMIT');
      this.health.committed();
      const busy = writes.length > 1 || (transactions[0]?.work.batch?.length ?? 0) > 1;
      if (busy) this.#gatherUntil = performance.now() + GATHER_FOR;
      writes.forEach((write, index) => write.resolve(results[index]));
    } catch (error) {
      this.health.failed(error);
      for (const write of writes) write.reject(error);
      if (!this.#closed && this.#db.inTransaction) this.#db.exec('ROLLBACK');
    }
  }

  /** Begins a transaction with these events. A handful does not say which of them met a conflict, so then it starts over. */
  #begin(rows: readonly EventRow[]): boolean[] {
    this.#change('BEGIN IMMEDIATE');
    let added = 0;
    for (let from = 0; from < rows.length; from += HANDFUL) added += this.#addEvents(rows.slice(from, from + HANDFUL));
    if (added === rows.length) return rows.map(() => true);
    this.#db.exec('ROLLBACK; BEGIN IMMEDIATE');
    return rows.map((row) => this.#addEvents([row]) === 1);
  }

  #addEvents(rows: readonly EventRow[]): number {
    const values: unknown[] = [];
    for (const row of rows) values.push(...row);
    return this.#change(must(ADD_EVENTS[rows.length], 'a statement'), values);
  }
}

/** The system drops this lock when the process dies, however it dies. It leaves the data free for a backup to read. */
export function lockFolder(folder: string): Libsql.Database | null {
  const lock = new Libsql(join(folder, LOCK_FILE));
  try {
    lock.exec('BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return null;
    throw error;
  }
}

/** With `beside`, the lounge has to exist, and may be running. */
export async function openSqlite(folder: string, beside = false, migrations = MIGRATIONS): Promise<Result<Database>> {
  if (beside && !existsSync(join(folder, DATABASE_FILE))) return noLoungeIn(folder);
  let lock: Libsql.Database | null = null;
  let sqlite: Sqlite | undefined;
  try {
    makePrivate(folder, DATABASE_FILE, LOCK_FILE);
    lock = lockFolder(folder);
    if (!lock && !beside)
      return refuse(`Another lounge is using ${folder}: stop it, or give this one a folder of its own with --data.`);
    const db = new Libsql(join(folder, DATABASE_FILE));
    sqlite = new Sqlite(db, lock);
    db.exec(SETTINGS);
    const format = await DIALECT.readFormat(sqlite.read);
    if (format === 0 && (await sqlite.read.introspection.getTables()).length > 0)
      throw new Error(`its ${DATABASE_FILE} belongs to another program`);
    if (!lock && format < migrations.length) throw new Error('an older Crosscade is running it');
    await migrate(sqlite.read, DIALECT, migrations);
    db.exec('PRAGMA journal_mode = WAL');
    return ok(sqlite);
  } catch (error) {
    if (sqlite) await sqlite.close();
    else if (lock) release(lock);
    return refuse(
      `The lounge cannot keep its data in ${folder} (${causeOf(error)}): choose another folder with --data.`,
    );
  }
}
