import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import { contestsIn } from './contests.ts';
import { dailiesIn } from './dailies.ts';
import { erasingIn } from './erasing.ts';
import { withSqlite } from './load-sqlite.ts';
import { matchesIn } from './matches.ts';
import { passesIn } from './passes.ts';
import { playersIn } from './players.ts';
import { ratingsIn } from './profiles.ts';
import { resultsIn } from './results.ts';
import { roomIn } from './room.ts';
import { slowMatchesIn } from './slow-matches.ts';
import type { Store } from './store.ts';
import { tournamentsIn } from './tournaments.ts';
import { visitorsIn } from './visitors.ts';

export interface StorePlace {
  /** The folder of the lounge's SQLite database. It is made if it is missing. */
  readonly data: string;
  /** A `postgres://` address to use instead. Lounges that share one are the nodes of one lounge. */
  readonly database?: string;
}

/** Only the driver in use is loaded. `beside` is for a command that works on a lounge, running or not, and makes none. */
export async function openStore({ data, database }: StorePlace, beside = false): Promise<Result<Store>> {
  const opened =
    database === undefined
      ? await withSqlite(async () => (await import('./sqlite.ts')).openSqlite(data, beside))
      : await (await import('./postgres.ts')).openPostgres(database, beside);
  if (!opened.ok) return opened;
  const db = opened.value;
  const { health, wire } = db;
  return ok({
    ...playersIn(db),
    ...passesIn(db),
    ...matchesIn(db),
    ...slowMatchesIn(db),
    ...resultsIn(db),
    ...ratingsIn(db),
    ...contestsIn(db),
    ...tournamentsIn(db),
    ...erasingIn(db),
    ...dailiesIn(db),
    ...roomIn(db),
    visitors: visitorsIn(db),
    health,
    wire,
    close: () => db.close(),
  });
}
