import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { DEFAULT_PORT } from '@crosscade/core/protocol';
import { issueHostKey } from './door/passes.ts';
import { LIMITS } from './limits.ts';
import { processClock } from './ports.ts';
import { cryptoRng, randomIds } from './secrets.ts';
import type { Lounge, LoungeOptions } from './serve.ts';
import { serve } from './serve.ts';
import { causeOf, fromJson } from './store/database.ts';
import { withSqlite } from './store/load-sqlite.ts';
import type { StorePlace } from './store/open.ts';
import { openStore } from './store/open.ts';

export type { Lounge, LoungeOptions } from './serve.ts';

/** A port in use or a folder that cannot be used is refused with a sentence that says what to do. */
export const startLounge = (options: LoungeOptions): Promise<Result<Lounge>> =>
  serve(options, { clock: processClock, date: Date.now, rng: cryptoRng, ids: randomIds, openStore });

/** Copies the data of a lounge, running or not, into a new folder that can serve as its `data`. */
export const backUpLounge = (data: string, to: string): Promise<Result<void>> =>
  withSqlite(async () => (await import('./store/sqlite-files.ts')).backUpSqlite(data, to));

/** Copies a SQLite lounge that is not running into an empty PostgreSQL database. Gives the rows of each table. */
export const copyLounge = (data: string, database: string): Promise<Result<ReadonlyMap<string, number>>> =>
  withSqlite(async () => (await import('./store/copy-lounge.ts')).copyLounge(data, database));

/** A new host key for a lounge, running or not, and the address that the lounge last had. */
export async function freshHostKey(place: StorePlace): Promise<Result<{ readonly url: string; readonly key: string }>> {
  const opened = await openStore(place, true);
  if (!opened.ok) return opened;
  const store = opened.value;
  try {
    const noted = fromJson((await store.settings()).get('links')) as { url: string; seconds: number } | null;
    const { url, seconds } = noted ?? { url: `http://localhost:${DEFAULT_PORT}/`, seconds: LIMITS.hostLinkSeconds };
    return ok({ url, key: await issueHostKey({ store, ids: randomIds, date: Date.now }, seconds) });
  } catch (error) {
    return refuse(`The link could not be stored (${causeOf(error)}): try again.`);
  } finally {
    await store.close();
  }
}
