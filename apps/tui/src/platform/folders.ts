import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Env } from './world.ts';

export interface Folders {
  /** Settings, history, lounge tokens and matches in progress. */
  readonly player: string;
  /** The database of a lounge hosted here. */
  readonly lounge: string;
  readonly logs: string;
  /** Compiled code, which only shortens the next start. */
  readonly compiled: string;
}

export function userFolders(env: Env): Folders {
  const home = env.CROSSCADE_HOME ? resolve(env.CROSSCADE_HOME) : null;
  const { data, log, cache } = home
    ? { data: home, log: join(home, 'logs'), cache: join(home, 'cache') }
    : envPaths('crosscade', { suffix: '' });
  return { player: join(data, 'player'), lounge: join(data, 'lounge'), logs: log, compiled: join(cache, 'compiled') };
}

export const logFile = (env: Env): string => join(userFolders(env).logs, 'crosscade.log');
