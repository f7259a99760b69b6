import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '@crosscade/core/kernel';
import { DONE, must, ok, refuse } from '@crosscade/core/kernel';
import Libsql from 'libsql';
import type { Database, EventRow, Transaction, Value } from './database.ts';
import { ADD_EVENT, causeOf } from './database.ts';
import { Health } from './health.ts';
import { MIGRATIONS, TOO_NEW } from './schema.ts';

const FILE = 'lounge.db';

/** A call into libsql costs more than the row that it adds, so events go in by the handful. */
const HANDFUL = 16;

const ADD_EVENTS = Array.from({ length: HANDFUL + 1 }, (_, count) =>
  ADD_EVENT.replace(/\(.*?\)/, (row) => Array.from({ length: count }, () => row).join(', ')),
);

/** A flush costs as much as a dozen moves, so a busy lounge lets this many milliseconds' worth gather. A quiet one never waits. */
const GATHER_FOR = 4;

interface Write<Work> {
  readonly work: Work;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Closing alone leaves a lock standing until the garbage collector comes by. */
function release(db: Libsql.Database): void {
  if (db.inTransaction) db.exec('ROLLBACK');
  db.close();
}

/** A SQLite database that commits together all the writes of one turn of the event loop: one flush serves them all. */
class Sqlite implements Database {
  readonly health = new Health();
  readonly wire = null;
  readonly #db: Libsql.Database;
  readonly #lock: Libsql.Database;
  readonly #prepared = new Map<string, Libsql.Statement>();
  readonly #events: Write<EventRow>[] = [];
  readonly #transactions: Write<Transaction<unknown>>[] = [];
  #gatherUntil = 0;
  #closed = false;

  constructor(db: Libsql.Database, lock: Libsql.Database) {
    this.#db = db;
    this.#lock = lock;
  }

  read<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    return new Promise((resolve) => resolve(this.#statement(sql).all(values) as Row[]));
  }

  find<Row>(sql: string, ...values: Value[]): Promise<Row | null> {
    return new Promise((resolve) => {
      const row = this.#statement(sql).get(values) as (Row & { _metadata?: unknown }) | undefined;
      // libsql adds this field of its own.
      delete row?._metadata;
      resolve(row ?? null);
    });
  }

  write<T>(transaction: Transaction<T>): Promise<T> {
    return this.#enqueue(this.#transactions, transaction);
  }

  addEvent(row: EventRow): Promise<boolean> {
    return this.#enqueue(this.#events, row);
  }

  close(): Promise<void> {
    if (!this.#closed) {
      this.#flush();
      this.#closed = true;
      release(this.#db);
      release(this.#lock);
    }
    return Promise.resolve();
  }

  #statement(sql: string): Libsql.Statement {
    // libsql would go on using a prepared statement, and the file with it, after the lock has been given up.
    if (this.#closed) throw new Error('The database is closed.');
    let statement = this.#prepared.get(sql);
    if (!statement) this.#prepared.set(sql, (statement = this.#db.prepare(sql)));
    return statement;
  }

  #change(sql: string, values: readonly Value[] = []): number {
    return this.#statement(sql).run(values).changes;
  }

  #enqueue<Work, T>(queue: Write<Work>[], work: Work): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new Error('The database is closed.');
      if (this.#events.length + this.#transactions.length === 0) this.#flushSoon();
      queue.push({ work, resolve, reject });
    });
  }

  #flushSoon(): void {
    const wait = this.#gatherUntil - performance.now();
    if (wait >= 1) setTimeout(() => this.#flush(), wait);
    else setImmediate(() => this.#flush());
  }

  #flush(): void {
    const [events, transactions] = [this.#events.splice(0), this.#transactions.splice(0)];
    const writes = [...events, ...transactions];
    if (writes.length === 0) return;
    try {
      const results = [
        ...this.#begin(events.map(({ work }) => work)),
        ...transactions.map(({ work }) => this.#run(work)),
      ];
      this.#change('COMMIT');
      this.health.committed();
      if (writes.length > 1) this.#gatherUntil = performance.now() + GATHER_FOR;
      writes.forEach((write, index) => write.resolve(results[index]));
    } catch (error) {
      this.health.failed(error);
      for (const write of writes) write.reject(error);
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
    }
  }

  /** Begins a transaction with these events. A handful does not say which of them met a conflict, so then it starts over. */
  #begin(rows: readonly EventRow[]): boolean[] {
    this.#change('BEGIN IMMEDIATE');
    let added = 0;
    for (let from = 0; from < rows.length; from += HANDFUL) {
      const handful = rows.slice(from, from + HANDFUL);
      added += this.#change(must(ADD_EVENTS[handful.length], 'a statement'), ([] as Value[]).concat(...handful));
    }
    if (added === rows.length) return rows.map(() => true);
    this.#db.exec('ROLLBACK; BEGIN IMMEDIATE');
    return rows.map((row) => this.#change(ADD_EVENT, row) === 1);
  }

  #run(transaction: Transaction<unknown>): unknown {
    let step = transaction.next();
    while (!step.done) {
      const { sql, values, selects } = step.value;
      step = transaction.next(selects ? this.#statement(sql).all(values) : this.#change(sql, values));
    }
    return step.value;
  }
}

function migrate(db: Libsql.Database, steps: readonly string[]): void {
  const { user_version: version } = db.prepare('PRAGMA user_version').get() as { user_version: number };
  if (version > steps.length) throw new Error(TOO_NEW);
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  for (const [index, step] of steps.entries()) {
    if (index >= version) db.exec(`BEGIN IMMEDIATE; ${step}; PRAGMA user_version = ${index + 1}; COMMIT`);
  }
}

export function openSqlite(folder: string, steps = MIGRATIONS): Result<Database> {
  const opened: Libsql.Database[] = [];
  const open = (name: string): Libsql.Database => {
    const db = new Libsql(join(folder, name));
    opened.push(db);
    return db;
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // The system drops this lock when the process dies, however it dies. It leaves the data free for a backup to read.
    const lock = open('lounge.lock');
    lock.exec('BEGIN EXCLUSIVE');
    const db = open(FILE);
    migrate(db, steps);
    return ok(new Sqlite(db, lock));
  } catch (error) {
    for (const db of opened) release(db);
    const cause = causeOf(error);
    return cause.includes('is locked')
      ? refuse(`Another lounge is using ${folder}: stop it, or give this one a folder of its own with --data.`)
      : refuse(`The lounge cannot keep its data in ${folder} (${cause}): choose another folder with --data.`);
  }
}

/** Copies a lounge's data as of one moment into a new folder, which `--data` can then name. The lounge may be running. */
export function backUpSqlite(folder: string, to: string): Result<void> {
  const [source, copy] = [join(folder, FILE), join(to, FILE)];
  if (!existsSync(source)) return refuse(`There is no lounge in ${folder}: name its folder with --data.`);
  if (existsSync(copy)) return refuse(`${to} holds a lounge already: choose a new folder.`);
  const unfinished = `${copy}.${process.pid}.part`;
  let db: Libsql.Database | undefined;
  try {
    mkdirSync(to, { recursive: true, mode: 0o700 });
    db = new Libsql(source);
    db.exec('PRAGMA busy_timeout = 5000');
    db.prepare('VACUUM INTO ?').run([unfinished]);
    renameSync(unfinished, copy);
    return DONE;
  } catch (error) {
    if (existsSync(unfinished)) rmSync(unfinished);
    return refuse(`The backup could not be written to ${to} (${causeOf(error)}): choose another folder.`);
  } finally {
    db?.close();
  }
}
