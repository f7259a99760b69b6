// A SQLite lounge's folder: who may read it, and copies of it.
import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '@crosscade/core/kernel';
import { DONE, refuse } from '@crosscade/core/kernel';
import Libsql from 'libsql';
import { causeOf } from './database.ts';

export const DATABASE_FILE = 'lounge.db';
export const LOCK_FILE = 'lounge.lock';

const isOurs = (name: string): boolean => name.startsWith(DATABASE_FILE) || name.startsWith(LOCK_FILE);

export const noLoungeIn = (folder: string): Result<never> =>
  refuse(`There is no lounge in ${folder}: name its folder with --data.`);

/** Only its owner can change a file's mode. One that has been lent to us, as a container's volume is, stays as it is. */
function keepToOwner(path: string, mode: number): void {
  if (statSync(path).uid === process.getuid?.()) chmodSync(path, mode);
}

/**
 * Makes the folder and the named files, for their owner alone. SQLite gives its journals the mode of their database.
 * A folder that holds other things too is not ours to close.
 */
export function makePrivate(folder: string, ...files: readonly string[]): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const names = readdirSync(folder);
  if (names.every(isOurs)) keepToOwner(folder, 0o700);
  for (const name of names.filter(isOurs)) keepToOwner(join(folder, name), 0o600);
  // Closing a file would drop this process's locks on it, so one that is there already is not opened.
  for (const name of files)
    if (!names.includes(name)) writeFileSync(join(folder, name), '', { flag: 'a', mode: 0o600 });
}

/** Copies a lounge's data as of one moment into a new folder, which `--data` can then name. The lounge may be running. */
export function backUpSqlite(folder: string, to: string): Result<void> {
  const [source, copy] = [join(folder, DATABASE_FILE), join(to, DATABASE_FILE)];
  if (!existsSync(source)) return noLoungeIn(folder);
  if (existsSync(copy)) return refuse(`${to} holds a lounge already: choose a new folder.`);
  const part = `${DATABASE_FILE}.${process.pid}.part`;
  const unfinished = join(to, part);
  let db: Libsql.Database | undefined;
  try {
    makePrivate(to, part);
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
