import type { ChatLine } from '@crosscade/core/protocol';
import { CHAT_HISTORY } from '@crosscade/core/protocol';
import { sql } from 'kysely';
import type { Database, Sql } from './database.ts';
import type { RoomStore } from './store.ts';
import { flag } from './tables.ts';

async function addLine(db: Sql, room: string, { id, from, host = false, text, date }: ChatLine): Promise<void> {
  const last = await db
    .selectFrom('chat')
    .select('seq')
    .where('room', '=', room)
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  const seq = (last?.seq ?? 0) + 1;
  await db
    .insertInto('chat')
    .values({ room, seq, id, player: from.id, name: from.name, host: flag(host), said: text, date })
    .execute();
  await db
    .deleteFrom('chat')
    .where('room', '=', room)
    .where('seq', '<=', seq - CHAT_HISTORY)
    .execute();
}

async function saveSettings(db: Sql, changes: Readonly<Record<string, string | null>>): Promise<void> {
  for (const [subject, value] of Object.entries(changes)) {
    if (value === null) await db.deleteFrom('house').where('subject', '=', subject).execute();
    else
      await db
        .insertInto('house')
        .values({ subject, value })
        .onConflict((taken) => taken.column('subject').doUpdateSet({ value }))
        .execute();
  }
}

export const roomIn = (database: Database): RoomStore => ({
  addLine: (room, line) => database.write((db) => addLine(db, room, line)),
  async lines(room) {
    const rows = await database.read
      .selectFrom('chat')
      .selectAll()
      .where('room', '=', room)
      .orderBy('seq')
      .orderBy('date')
      .execute();
    return rows.slice(-CHAT_HISTORY).map(({ id, player, name, host, said, date }) => ({
      id,
      from: { id: player, name },
      ...(host === 1 && { host: true }),
      text: said,
      date,
    }));
  },
  dropLines: (room, id) =>
    database.write(async (db) => {
      const all = db.deleteFrom('chat').where('room', '=', room);
      await (id === undefined ? all : all.where('id', '=', id)).execute();
    }),

  saveSettings: (changes) => database.write((db) => saveSettings(db, changes)),
  async settings() {
    const rows = await database.read.selectFrom('house').selectAll().execute();
    return new Map(rows.map(({ subject, value }) => [subject, value]));
  },

  uptime: async () => (await database.read.selectFrom('uptime').select('ms').executeTakeFirst())?.ms ?? 0,
  // It always changes the row, since it also serves to find out whether the database takes writes again.
  saveUptime: (ms) =>
    database.write(async (db) => {
      await db
        .updateTable('uptime')
        .set({ ms: sql`case when ms < ${ms} then ${ms} else ms end`, saves: sql`saves + 1` })
        .execute();
    }),
});
