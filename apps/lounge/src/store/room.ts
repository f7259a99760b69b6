import type { Boards, ChatLine } from '@crosscade/core/protocol';
import { CHAT_HISTORY } from '@crosscade/core/protocol';
import type { Database, Transaction } from './database.ts';
import { change } from './database.ts';
import type { RoomStore } from './store.ts';

const LEADERS = `
  SELECT game, name, won, lost, drawn FROM (
    SELECT *, row_number() OVER (PARTITION BY game ORDER BY won DESC, lost, drawn DESC, name_key) AS place FROM standings
  ) AS ranked WHERE place <= 10 ORDER BY game, place`;

const TIMES = `
  SELECT game, title, name, ms AS time FROM (
    SELECT *, row_number() OVER (PARTITION BY game, title ORDER BY ms, name_key) AS place FROM times
  ) AS ranked WHERE place <= 3 ORDER BY game, title, place`;

const LAST_LINE = '(SELECT coalesce(max(seq), 0) FROM chat WHERE room = ?)';

function* addLine(room: string, { from, text, date }: ChatLine): Transaction<void> {
  yield* change(
    `INSERT INTO chat VALUES (?, ${LAST_LINE} + 1, ?, ?, ?, ?)`,
    room,
    room,
    from.id,
    from.name,
    text,
    date,
  );
  yield* change(`DELETE FROM chat WHERE room = ? AND seq <= ${LAST_LINE} - ${CHAT_HISTORY}`, room, room);
}

function* settle(changes: Readonly<Record<string, string | null>>): Transaction<void> {
  const put = 'INSERT INTO house VALUES (?, ?) ON CONFLICT (subject) DO UPDATE SET value = excluded.value';
  for (const [subject, value] of Object.entries(changes))
    yield* value === null ? change('DELETE FROM house WHERE subject = ?', subject) : change(put, subject, value);
}

export const roomIn = (db: Database): RoomStore => ({
  addLine: (room, line) => db.write(addLine(room, line)),
  async lines(room) {
    const sql = 'SELECT player, name, said, date FROM chat WHERE room = ? ORDER BY seq, date';
    const rows = await db.read<{ player: string; name: string; said: string; date: number }>(sql, room);
    return rows
      .slice(-CHAT_HISTORY)
      .map(({ player, name, said, date }) => ({ from: { id: player, name }, text: said, date }));
  },
  dropLines: async (room) => void (await db.write(change('DELETE FROM chat WHERE room = ?', room))),

  settle: (changes) => db.write(settle(changes)),
  async settled() {
    const rows = await db.read<{ subject: string; value: string }>('SELECT subject, value FROM house');
    return new Map(rows.map(({ subject, value }) => [subject, value]));
  },

  boards: async () => ({
    leaders: await db.read<Boards['leaders'][number]>(LEADERS),
    times: await db.read<Boards['times'][number]>(TIMES),
  }),

  uptime: async () => (await db.read<{ ms: number }>('SELECT ms FROM uptime'))[0]?.ms ?? 0,
  // It always changes the row, since it also serves to find out whether the database takes writes again.
  saveUptime: async (ms) =>
    void (await db.write(
      change('UPDATE uptime SET ms = CASE WHEN ms < ? THEN ? ELSE ms END, saves = saves + 1', ms, ms),
    )),
});
