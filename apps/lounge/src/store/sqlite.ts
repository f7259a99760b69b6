import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok, refuse } from '@crosscade/core/kernel';
import Libsql from 'libsql';
import type { Database, EventRow, Statement, Transaction, Value } from './database.ts';
import { ADD_EVENT, causeOf } from './database.ts';
import { Health } from './health.ts';
import { MIGRATIONS, TOO_NEW } from './schema.ts';

const FILE = 'lounge.db';

interface Write {
  readonly perform: () => unknown;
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
  #batch: Write[] = [];
  #closed = false;

  constructor(db: Libsql.Database, lock: Libsql.Database) {
    this.#db = db;
    this.#lock = lock;
  }

  read<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    return new Promise((resolve) => resolve(this.#run({ sql, values, selects: true }) as Row[]));
  }

  write<T>(transaction: Transaction<T>): Promise<T> {
    return this.#enqueue(() => {
      let step = transaction.next();
      while (!step.done) step = transaction.next(this.#run(step.value));
      return step.value;
    });
  }

  addEvent(row: EventRow): Promise<boolean> {
    return this.#enqueue(() => this.#run({ sql: ADD_EVENT, values: row, selects: false }) === 1);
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

  #run({ sql, values, selects }: Statement): unknown {
    // libsql would go on using a prepared statement, and the file with it, after the lock has been given up.
    if (this.#closed) throw new Error('The database is closed.');
    let statement = this.#prepared.get(sql);
    if (!statement) this.#prepared.set(sql, (statement = this.#db.prepare(sql)));
    return selects ? statement.all(values) : statement.run(values).changes;
  }

  #enqueue<T>(perform: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new Error('The database is closed.');
      if (this.#batch.push({ perform, resolve, reject }) === 1) setImmediate(() => this.#flush());
    });
  }

  #flush(): void {
    const batch = this.#batch;
    if (batch.length === 0) return;
    this.#batch = [];
    try {
      this.#db.exec('BEGIN IMMEDIATE');
      const results = batch.map(({ perform }) => perform());
      this.#db.exec('COMMIT');
      this.health.committed();
      batch.forEach((write, index) => write.resolve(results[index]));
    } catch (error) {
      this.health.failed(error);
      for (const write of batch) write.reject(error);
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
    }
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
