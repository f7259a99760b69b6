import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';

// Short enough for the two rows of a terminal's notice.
const ON_WINDOWS = "install the Visual C++ Redistributable, and on ARM use Node's x64 build";
const ELSEWHERE = 'install again without --omit=optional, or use PostgreSQL by --database';

/** SQLite comes as a program for each kind of machine, which may be missing or fail to start. All that uses it goes through here. */
export async function withSqlite<T>(use: () => Promise<Result<T>>): Promise<Result<T>> {
  try {
    await import('libsql');
  } catch {
    const remedy = process.platform === 'win32' ? ON_WINDOWS : ELSEWHERE;
    const machine = `${process.platform} ${process.arch}`;
    return refuse(`A lounge needs SQLite, which does not load here (${machine}): ${remedy}.`, 'no-sqlite');
  }
  return use();
}
