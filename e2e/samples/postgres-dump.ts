import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { POSTGRES } from '../../apps/lounge/src/testing/postgres.ts';
import { crosscade } from '../processes.ts';

/** A SQLite lounge as PostgreSQL holds it, in plain SQL without the commands that only psql knows. */
export async function postgresDump(data, database) {
  expect(await crosscade(['copy-lounge', '--data', data, '--database', database]).ended).toMatchObject({ code: 0 });
  const dump = execFileSync(join(POSTGRES, 'pg_dump'), ['--inserts', '--no-owner', '--no-privileges', database]);
  return String(dump).replace(/^(--.*|\\.*)?\n/gm, '');
}
