import type { Result } from '@crosscade/core/kernel';
import { LIMITS } from './limits.ts';
import { cryptoRng, processClock, randomIds } from './ports.ts';
import type { Lounge, LoungeOptions } from './serve.ts';
import { serve } from './serve.ts';
import { openSqliteStore } from './store/sqlite-store.ts';

export type { Lounge, LoungeOptions } from './serve.ts';

/** A port in use or a folder that cannot be used is refused with a sentence that says what to do. */
export const startLounge = (options: LoungeOptions): Promise<Result<Lounge>> =>
  serve(options, { clock: processClock, rng: cryptoRng, ids: randomIds, limits: LIMITS, openStore: openSqliteStore });
