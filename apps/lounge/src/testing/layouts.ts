import { describe } from 'vitest';
import type { Setting, TestLounge } from './harness.ts';
import { openLounge } from './harness.ts';
import { describeWith } from './needs.ts';
import { POSTGRES, sharedPostgres } from './postgres.ts';

/** Opens a lounge, and gives two ways into it. */
export type OpenDoors = (setting?: Setting) => Promise<readonly [TestLounge, TestLounge]>;

/** Runs a suite on one node with SQLite, and on two with PostgreSQL: players must not be able to tell. */
export function describeLayouts(suite: (open: OpenDoors) => void): void {
  describe('on one node', () =>
    suite(async (setting) => {
      const lounge = await openLounge(setting);
      return [lounge, lounge];
    }));
  describeWith({ postgresql: POSTGRES }, 'across two nodes', () => {
    const server = sharedPostgres();
    suite(async (setting) => {
      const database = await server.newDatabase();
      return Promise.all([openLounge(setting, { database }), openLounge(setting, { database })]);
    });
  });
}
