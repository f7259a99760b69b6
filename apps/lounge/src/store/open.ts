import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import { matchesIn } from './matches.ts';
import { playersIn } from './players.ts';
import { roomIn } from './room.ts';
import type { Store } from './store.ts';

export interface StorePlace {
  /** The folder of the lounge's SQLite database. It is made if it is missing. */
  readonly data: string;
  /** A `postgres://` address to use instead. Lounges that share one are the nodes of one lounge. */
  readonly database?: string;
}

/** Only the driver in use is loaded. */
export async function openStore({ data, database }: StorePlace): Promise<Result<Store>> {
  const opened =
    database === undefined
      ? (await import('./sqlite.ts')).openSqlite(data)
      : await (await import('./postgres.ts')).openPostgres(database);
  if (!opened.ok) return opened;
  const db = opened.value;
  const { health, wire } = db;
  return ok({ ...playersIn(db), ...matchesIn(db), ...roomIn(db), health, wire, close: () => db.close() });
}
