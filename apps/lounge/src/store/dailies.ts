import type { Millis } from '@crosscade/core/kernel';
import type { DailyResult, DailyRow, Day } from '@crosscade/core/protocol';
import { sql } from 'kysely';
import type { Database, Sql } from './database.ts';

export interface DailyStore {
  /** A player's first result for a puzzle stands. Those of the days before `keptFrom` go. */
  addDailies(
    player: string,
    day: Day,
    results: readonly DailyResult[],
    when: { date: Millis; keptFrom: Day },
  ): Promise<void>;
  /** The best first, of those told since that date, without the players who are removed. */
  dailies(day: Day, game: string, since: Millis | null, most: number): Promise<DailyRow[]>;
}

/** Where both have a result for one puzzle, that of `into` stands. */
export async function mergeDailies(db: Sql, id: string, into: string): Promise<void> {
  const theirs = await db.deleteFrom('dailies').where('player', '=', id).returningAll().execute();
  if (theirs.length === 0) return;
  await db
    .insertInto('dailies')
    .values(theirs.map((row) => ({ ...row, player: into })))
    .onConflict((taken) => taken.doNothing())
    .execute();
}

export const dailiesIn = (database: Database): DailyStore => ({
  addDailies: (player, day, results, { date, keptFrom }) =>
    database.write(async (db) => {
      await db.deleteFrom('dailies').where('day', '<', keptFrom).execute();
      await db
        .insertInto('dailies')
        .values(results.map(({ game, verdict, score }) => ({ day, game, player, verdict, score, date })))
        .onConflict((taken) => taken.doNothing())
        .execute();
    }),
  dailies: (day, game, since, most) =>
    database.read
      .selectFrom('dailies')
      .innerJoin('players', 'players.id', 'dailies.player')
      .select(['game', 'verdict', 'score', 'id', 'name'])
      .where((row) => row.and({ day, game }))
      .where('removed', 'is', null)
      .where('date', '>=', since ?? 0)
      .orderBy(sql`case verdict when 'solved' then 0 when 'helped' then 1 else 2 end`)
      .orderBy('score')
      .orderBy('date')
      .orderBy('id')
      .limit(most)
      .execute(),
});
