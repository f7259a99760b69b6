import { afterAll, beforeAll, inject } from 'vitest';
import type { PostgresServer } from './postgres-server.ts';
import { newDatabaseOn, postgresServer } from './postgres-server.ts';

export type { PostgresServer } from './postgres-server.ts';
export { POSTGRES, runSql } from './postgres-server.ts';

/** A server of the calling suite's own, which it may crash. */
export function usePostgres(options?: Parameters<typeof postgresServer>[0]): PostgresServer {
  const server = postgresServer(options);
  beforeAll(() => server.create(), 120_000);
  afterAll(() => server.remove(), 120_000);
  return server;
}

/** The server that a run's test files share. A suite in a run without one gets its own. */
export function sharedPostgres(): Pick<PostgresServer, 'newDatabase'> {
  const url = inject('postgres');
  return url === undefined ? usePostgres() : { newDatabase: () => newDatabaseOn(url) };
}
