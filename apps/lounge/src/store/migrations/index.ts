import { Migrator } from 'kysely';
import type { Sql } from '../database.ts';
import { causeOf } from '../database.ts';
import type { Dialect, Migration } from './dialect.ts';
import { format1 } from './format-1.ts';
import { format2 } from './format-2.ts';

export const MIGRATIONS: readonly Migration[] = [format1, format2];

const TOO_NEW = 'a newer Crosscade wrote it';

/** All that is due runs in one transaction. Nodes that start together take turns, and the second finds nothing to do. */
export async function migrate(db: Sql, dialect: Dialect, migrations: readonly Migration[]): Promise<void> {
  const found = await dialect.readFormat(db);
  if (found > migrations.length) throw new Error(TOO_NEW);
  if (found === migrations.length) return;
  const steps = migrations.map((migration, index) => {
    async function up(transaction: Sql): Promise<void> {
      // A database of format 1 has its tables, but is not in the migrator's own list yet.
      if (index < found) return;
      await migration(transaction, dialect);
      await dialect.writeFormat(transaction, index + 1);
    }
    return [`format ${String(index + 1).padStart(3, '0')}`, { up }] as const;
  });
  const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(steps)) };
  const { error } = await new Migrator({ db, provider, migrationTableSchema: dialect.schema }).migrateToLatest();
  if (error) throw new Error(causeOf(error));
}
