import { join } from 'node:path';
import { scratchFolder } from '../../scratch.ts';
import type { Server } from '../server.ts';
import { startServer } from '../server.ts';

export interface Hosting {
  /** The most that will be open at once. */
  readonly connections: number;
  /** A PostgreSQL URL, or empty for SQLite. */
  readonly database: string;
  /** A new folder, unless one is given. */
  readonly data?: string;
  readonly ssh?: true;
}

const CROSSCADE = join(import.meta.dirname, '..', '..', '..', 'bin', 'crosscade.js');

/**
 * THE ONLY SETTING IN WHICH THE MEASURED LOUNGE DIFFERS FROM A DEFAULT ONE. All of the load comes from one address,
 * and a lounge takes 256 connections from one. Sockets that are still closing count too, hence the margin.
 */
const liftedLimits = (connections: number): string[] =>
  connections > 200 ? ['--limit', 'connectionsPerAddress=100000'] : [];

/** The built lounge, started as its host would start it. */
export function startLounge({ connections, database, data = scratchFolder(), ssh }: Hosting): Promise<Server> {
  const store = database ? ['--database', database] : ['--data', data];
  const command = [CROSSCADE, 'host', '--headless', '--port', '0', ...store, ...liftedLimits(connections)];
  if (ssh) command.push('--ssh', '0');
  return startServer(command, { CROSSCADE_HOME: data });
}
