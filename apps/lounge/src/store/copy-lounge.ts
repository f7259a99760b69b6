// A SQLite lounge into PostgreSQL, table by table. Both have the same tables, so it needs no list of them.
import { hash } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { sql } from 'kysely';
import Libsql from 'libsql';
import type { Sql } from './database.ts';
import { causeOf } from './database.ts';
import { reachPostgres } from './postgres-connect.ts';
import { lockFolder, openSqlite, release } from './sqlite.ts';
import { backUpSqlite, DATABASE_FILE, noLoungeIn } from './sqlite-files.ts';

type Row = Readonly<Record<string, unknown>>;

const AT_ONCE = 1_000;

/** The same for the same rows, in whichever order they come. */
class Fingerprint {
  rows = 0;
  sum = 0n;

  add(row: Row): void {
    const values = Object.entries(row).sort(([a], [b]) => (a < b ? -1 : 1));
    this.rows++;
    this.sum += BigInt(`0x${hash('sha256', JSON.stringify(values))}`);
  }
}

async function copyTable(from: Libsql.Database, to: Sql, table: string): Promise<Fingerprint> {
  const [read, rows] = [new Fingerprint(), [] as Row[]];
  const send = (): Promise<unknown> =>
    sql`insert into ${sql.table(table)} select * from json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows.splice(0))})`.execute(
      to,
    );
  await sql`delete from ${sql.table(table)}`.execute(to);
  for (const row of from.prepare(`select * from "${table}"`).iterate() as Iterable<Row>) {
    read.add(row);
    if (rows.push(row) === AT_ONCE) await send();
  }
  await send();
  return read;
}

async function readBack(db: Sql, table: string): Promise<Fingerprint> {
  const found = new Fingerprint();
  await sql`declare copied cursor for select * from ${sql.table(table)}`.execute(db);
  for (let more = true; more;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(AT_ONCE)} from copied`.execute(db);
    for (const row of rows) found.add(row);
    more = rows.length > 0;
  }
  await sql`close copied`.execute(db);
  return found;
}

/** In one transaction, which is committed only once every table has been read back and found the same. */
async function copyAll(file: string, target: Sql): Promise<Map<string, number>> {
  const source = new Libsql(file);
  try {
    const listed = source.prepare(
      "select name from sqlite_master where type = 'table' and name not like 'kysely%' and name not like 'sqlite%'",
    );
    const tables = (listed.all() as { name: string }[]).map(({ name }) => name);
    return await target.transaction().execute(async (db) => {
      await sql`set local extra_float_digits = 3; set local synchronous_commit = on`.execute(db);
      const counts = new Map<string, number>();
      for (const table of tables) {
        const [read, found] = [await copyTable(source, db, table), await readBack(db, table)];
        if (read.rows !== found.rows || read.sum !== found.sum) throw new Error(`the copy of ${table} differs from it`);
        counts.set(table, read.rows);
      }
      return counts;
    });
  } finally {
    source.close();
  }
}

/** It was empty before, so that a second try finds it so again. */
async function dropTables(db: Sql): Promise<void> {
  const { rows } = await sql<{
    name: string;
  }>`select tablename as name from pg_tables where schemaname = current_schema()`.execute(db);
  for (const { name } of rows) await db.schema.dropTable(name).execute();
}

/** It works from a copy, which it may bring up to date, so the lounge's own folder stays as it is. */
async function copyThrough(scratch: string, folder: string, url: string): Promise<Result<ReadonlyMap<string, number>>> {
  const backedUp = backUpSqlite(folder, scratch);
  const current = backedUp.ok ? await openSqlite(scratch) : backedUp;
  if (!current.ok) return current;
  await current.value.close();
  const reached = await reachPostgres(url, 'nothing');
  if (!reached.ok) return reached;
  const { db } = reached.value;
  try {
    return ok(await copyAll(join(scratch, DATABASE_FILE), db));
  } catch (error) {
    await dropTables(db).catch(() => undefined);
    return refuse(
      `The lounge could not be copied (${causeOf(error)}). Its folder is as it was: mend that, and try again.`,
    );
  } finally {
    await db.destroy();
  }
}

export async function copyLounge(folder: string, url: string): Promise<Result<ReadonlyMap<string, number>>> {
  if (!existsSync(join(folder, DATABASE_FILE))) return noLoungeIn(folder);
  const lock = lockFolder(folder);
  if (!lock)
    return refuse(`A lounge is using ${folder}: stop it first, or the copy would lack what is played after it.`);
  const scratch = mkdtempSync(join(tmpdir(), 'crosscade-'));
  try {
    return await copyThrough(scratch, folder, url);
  } finally {
    release(lock);
    rmSync(scratch, { recursive: true, force: true });
  }
}
