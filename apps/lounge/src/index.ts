import type { Result } from '@crosscade/core/kernel';
import { cryptoRng, processClock, randomIds } from './ports.ts';
import type { Lounge, LoungeOptions } from './serve.ts';
import { serve } from './serve.ts';
import { openStore } from './store/open.ts';

export type { Lounge, LoungeOptions } from './serve.ts';

/** A port in use or a folder that cannot be used is refused with a sentence that says what to do. */
export const startLounge = (options: LoungeOptions): Promise<Result<Lounge>> =>
  serve(options, { clock: processClock, date: Date.now, rng: cryptoRng, ids: randomIds, openStore });

/** Copies the data of a lounge, running or not, into a new folder that can serve as its `data`. */
export const backUpLounge = async (data: string, to: string): Promise<Result<void>> =>
  (await import('./store/sqlite.ts')).backUpSqlite(data, to);
