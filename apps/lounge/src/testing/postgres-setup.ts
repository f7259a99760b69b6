// Vitest's global setup: one PostgreSQL server for all test files.
import type { TestProject } from 'vitest/node';
import { POSTGRES, postgresServer } from './postgres-server.ts';

declare module 'vitest' {
  interface ProvidedContext {
    readonly postgres?: string;
  }
}

export async function setup(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  if (!POSTGRES) return undefined;
  // Nothing crashes this one, so its tests need not wait for the disk.
  const server = postgresServer({ fsync: false });
  await server.create();
  project.provide('postgres', server.url());
  return () => server.remove();
}
