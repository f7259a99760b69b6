import type { Database, Sql } from './database.ts';
import type { Pass, PassStore } from './player-store.ts';
import { deletePlayer } from './players.ts';
import { flag } from './tables.ts';

const HOST = { host: 1, muted: 0, removed: null } as const;

async function passBy(db: Sql, column: 'hash' | 'token_hash', value: string): Promise<Pass | null> {
  const row = await db.selectFrom('passes').selectAll().where(column, '=', value).executeTakeFirst();
  return row
    ? { hash: row.hash, host: row.host === 1, player: row.player, tokenHash: row.token_hash, expires: row.expires }
    : null;
}

export const passesIn = (database: Database): PassStore => ({
  addPass: ({ host, ...pass }) =>
    database.write(async (db) => {
      const ofKind = db.deleteFrom('passes').where('host', '=', flag(host));
      await (host ? ofKind : ofKind.where('player', '=', pass.player)).execute();
      await db
        .insertInto('passes')
        .values({ ...pass, host: flag(host), token_hash: null })
        .execute();
    }),
  pass: (hash) => passBy(database.read, 'hash', hash),
  passWithToken: (tokenHash) => passBy(database.read, 'token_hash', tokenHash),
  openPass: (pass, { player, tokenHash }) =>
    database.write(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('passes')
        .set({ player, token_hash: tokenHash })
        .where('hash', '=', pass.hash)
        .where('token_hash', pass.tokenHash === null ? 'is' : '=', pass.tokenHash)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n || !pass.host) return numUpdatedRows === 1n;
      if (pass.player !== null) await deletePlayer(db, pass.player);
      if (player !== null) await db.updateTable('players').set(HOST).where('id', '=', player).execute();
      return true;
    }),
  spendPass: ({ hash, host }, player, tokenHash) =>
    database.write(async (db) => {
      const spending = db.deleteFrom('passes').where('hash', '=', hash).where('token_hash', '=', tokenHash);
      if ((await spending.executeTakeFirstOrThrow()).numDeletedRows === 0n) return false;
      await db
        .updateTable('players')
        .set(host ? HOST : { token_hash: tokenHash })
        .where('id', '=', player)
        .execute();
      return true;
    }),
});
