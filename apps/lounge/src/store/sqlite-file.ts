import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import Database from 'libsql';
import { MIGRATIONS } from './sqlite-schema.ts';

/** libsql aborts the whole process when it is given a boolean, so nothing else may be bound. */
type Value = string | number | null;

export interface Statement<Row> {
  /** Gives the number of rows changed. */
  run(...values: Value[]): number;
  get(...values: Value[]): Row | undefined;
  all(...values: Value[]): Row[];
}

interface Write {
  /** Does the work, and gives the way to announce it once it is safe. */
  readonly perform: () => () => void;
  readonly fail: (error: unknown) => void;
}

/** A SQLite database that commits together all the writes of one turn of the event loop: one flush serves them all. */
export class SqliteFile {
  readonly #db: Database.Database;
  readonly #lock: Database.Database;
  #batch: Write[] = [];
  #healthy = true;
  #closed = false;

  static open(folder: string): Result<SqliteFile> {
    const opened: Database.Database[] = [];
    const open = (name: string): Database.Database => {
      const db = new Database(join(folder, name));
      opened.push(db);
      return db;
    };
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      // The system drops this lock when the process dies, however it dies. It leaves the data free for a backup to read.
      const lock = open('lounge.lock');
      lock.exec('BEGIN EXCLUSIVE');
      const db = open('lounge.db');
      migrate(db);
      return ok(new SqliteFile(db, lock));
    } catch (error) {
      for (const db of opened) db.close();
      const cause = error instanceof Error ? error.message : String(error);
      return cause.includes('is locked')
        ? refuse(`Another lounge is using ${folder}: stop it, or give this one a folder of its own with --data.`)
        : refuse(`The lounge cannot keep its data in ${folder} (${cause}): choose another folder with --data.`);
    }
  }

  private constructor(db: Database.Database, lock: Database.Database) {
    this.#db = db;
    this.#lock = lock;
  }

  get healthy(): boolean {
    return this.#healthy;
  }

  prepare<Row = never>(sql: string): Statement<Row> {
    const statement = this.#db.prepare(sql);
    return {
      run: (...values) => statement.run(values).changes,
      get: (...values) => statement.get(values) as Row | undefined,
      all: (...values) => statement.all(values) as Row[],
    };
  }

  read<T>(query: () => T): Promise<T> {
    return new Promise((resolve) => resolve(query()));
  }

  write<T>(work: () => T): Promise<T> {
    return new Promise((resolve, fail) => {
      if (this.#closed) throw new Error('The database is closed.');
      const perform = (): (() => void) => {
        const result = work();
        return () => resolve(result);
      };
      if (this.#batch.push({ perform, fail }) === 1) setImmediate(() => this.#flush());
    });
  }

  close(): void {
    if (this.#closed) return;
    this.#flush();
    this.#closed = true;
    this.#db.close();
    this.#lock.exec('ROLLBACK');
    this.#lock.close();
  }

  #flush(): void {
    const batch = this.#batch.splice(0);
    if (batch.length === 0) return;
    try {
      this.#db.exec('BEGIN IMMEDIATE');
      const announcements = batch.map(({ perform }) => perform());
      this.#db.exec('COMMIT');
      this.#healthy = true;
      for (const announce of announcements) announce();
    } catch (error) {
      this.#healthy = false;
      for (const { fail } of batch) fail(error);
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
    }
  }
}

function migrate(db: Database.Database): void {
  const { user_version: version } = db.prepare('PRAGMA user_version').get() as { user_version: number };
  if (version > MIGRATIONS.length) throw new Error('a newer Crosscade wrote it');
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  for (const [index, step] of MIGRATIONS.entries()) {
    if (index >= version) db.exec(`BEGIN IMMEDIATE; ${step}; PRAGMA user_version = ${index + 1}; COMMIT`);
  }
}
