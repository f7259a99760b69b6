import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { assertOwnMachine } from './machine.ts';
import type { Env } from './world.ts';

export interface Folders {
  /** Settings, history, lounge tokens and matches in progress. */
  readonly player: string;
  /** The database of a lounge hosted here. */
  readonly lounge: string;
  readonly logs: string;
}

export function userFolders(env: Env): Folders {
  assertOwnMachine();
  const home = env.CROSSCADE_HOME ? resolve(env.CROSSCADE_HOME) : null;
  const { data, log } = home ? { data: home, log: join(home, 'logs') } : envPaths('crosscade', { suffix: '' });
  return { player: join(data, 'player'), lounge: join(data, 'lounge'), logs: log };
}

export const logFile = (env: Env): string => join(userFolders(env).logs, 'crosscade.log');
