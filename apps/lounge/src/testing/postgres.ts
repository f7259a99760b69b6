import { afterAll, beforeAll } from 'vitest';
import type { PostgresServer } from './postgres-server.ts';
import { postgresServer } from './postgres-server.ts';

export type { PostgresServer } from './postgres-server.ts';
export { POSTGRES, runSql } from './postgres-server.ts';

/** A server that runs for as long as the calling suite. */
export function usePostgres(): PostgresServer {
  const server = postgresServer();
  beforeAll(() => server.create(), 120_000);
  afterAll(() => server.remove(), 120_000);
  return server;
}
