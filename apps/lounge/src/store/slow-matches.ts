import { inserter } from './batches.ts';
import type { Database, Sql } from './database.ts';
import { fromJson } from './database.ts';
import type { LogAppend, MatchHeader, SlowMatchStore } from './match-store.ts';
import { countSlow } from './seats.ts';
import { flag } from './tables.ts';

const upsertTurns = inserter(
  'slow_matches',
  'on conflict (match, player) do update set to_move = excluded.to_move, due = excluded.due, wake = excluded.wake, verdict = excluded.verdict',
);

export const saveTurns = (db: Sql, entries: readonly LogAppend[]): Promise<unknown> =>
  upsertTurns(
    db,
    entries.flatMap(({ match, slow }) =>
      slow
        ? slow.players.map(({ id, yourMove, verdict = null }) => ({
            player: id,
            match,
            to_move: flag(yourMove),
            due: slow.due,
            wake: slow.wake,
            verdict,
          }))
        : [],
    ),
  );

/** Its chat goes with the last player who has it listed. */
async function forget(db: Sql, match: string, player?: string): Promise<void> {
  await db
    .deleteFrom('slow_matches')
    .where((row) => row.and(player === undefined ? { match } : { match, player }))
    .execute();
  const listed = await db.selectFrom('slow_matches').select('player').where('match', '=', match).executeTakeFirst();
  if (!listed) await db.deleteFrom('chat').where('room', '=', match).execute();
}

export const slowMatchesIn = (database: Database): SlowMatchStore => ({
  async slowMatchesOf(player) {
    const rows = await database.read
      .selectFrom('slow_matches')
      .innerJoin('matches', 'matches.id', 'slow_matches.match')
      .select(['header', 'to_move', 'due', 'verdict'])
      .where('player', '=', player)
      .orderBy('due')
      .execute();
    return rows.flatMap(({ to_move, due, verdict, ...row }) => {
      const header = fromJson(row.header) as MatchHeader | null;
      return header ? { header, yourMove: to_move === 1, due, verdict: verdict ?? undefined } : [];
    });
  },
  countSlowMatches: async (player) => (await countSlow(database.read, [player])).get(player) ?? 0,
  nextToWake: (most) =>
    database.read
      .selectFrom('slow_matches')
      .select(['match', 'wake'])
      .where('wake', 'is not', null)
      .orderBy('wake')
      .limit(most)
      .$narrowType<{ wake: number }>()
      .execute(),
  forgetSlowMatch: (match, player) => database.write((db) => forget(db, match, player)),
});
