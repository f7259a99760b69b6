import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';

const ON_WINDOWS = 'install the Microsoft Visual C++ Redistributable, and on an ARM machine the x64 build of Node';
const ELSEWHERE = 'install Crosscade again, without --omit=optional';

/** SQLite comes as a program for each kind of machine, which may be missing or fail to start. All that uses it goes through here. */
export async function withSqlite<T>(use: () => Promise<Result<T>>): Promise<Result<T>> {
  try {
    await import('libsql');
  } catch {
    const remedy = process.platform === 'win32' ? ON_WINDOWS : ELSEWHERE;
    const machine = `${process.platform} ${process.arch}`;
    return refuse(
      `A lounge needs SQLite, which cannot be loaded on this machine (${machine}): ${remedy}, or use PostgreSQL by --database.`,
      'no-sqlite',
    );
  }
  return use();
}
