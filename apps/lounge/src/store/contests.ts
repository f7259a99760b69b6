import type { Person } from '@crosscade/core/protocol';
import { sql } from 'kysely';
import { inKeyOrder } from './batches.ts';
import type { Contest, ContestStore } from './contest-store.ts';
import type { Database, Sql } from './database.ts';
import { fromJson, inParts } from './database.ts';
import { flag } from './tables.ts';

const rowOf = (contest: Contest): { over: 0 | 1; version: number; state: string } => ({
  over: flag(contest.ended !== null),
  version: contest.version,
  state: JSON.stringify(contest),
});

const contestsOf = (rows: readonly { readonly state: string }[]): Contest[] =>
  rows.flatMap(({ state }) => (fromJson(state) as Contest | null) ?? []);

/** False if the player has had a match in it already. */
export async function seatEntrant(db: Sql, contest: string, { id, name }: Person, match: string): Promise<boolean> {
  const seated = { name, match, status: 'playing' } as const;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('entrants')
    .values({ contest, player: id, ...seated })
    .onConflict((taken) => taken.columns(['contest', 'player']).doUpdateSet(seated).where('entrants.match', 'is', null))
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

async function deleteContest(db: Sql, id: string): Promise<void> {
  const entrants = db.selectFrom('entrants').where('contest', '=', id);
  const matches = entrants.select('match').where('match', 'is not', null).$castTo<{ match: string }>();
  await db.deleteFrom('seats').where('player', 'in', entrants.select('player')).where('match', 'in', matches).execute();
  await db.deleteFrom('events').where('match', 'in', matches).execute();
  await db.deleteFrom('matches').where('id', 'in', matches).execute();
  for (const table of ['results', 'entrants', 'contest_events'] as const)
    await db.deleteFrom(table).where('contest', '=', id).execute();
  await db.deleteFrom('contests').where('id', '=', id).execute();
}

export function contestsIn(database: Database): ContestStore {
  const { read } = database;
  const contests = read.selectFrom('contests').select('state');
  const write = async (work: (db: Sql) => Promise<unknown>): Promise<void> => void (await database.write(work));
  return {
    addContest: (contest, deal) =>
      write((db) =>
        db
          .insertInto('contests')
          .values({
            id: contest.id,
            kind: contest.kind,
            logged: 0,
            date: contest.date,
            deal: JSON.stringify(deal),
            ...rowOf(contest),
          })
          .execute(),
      ),
    changeContest: (contest) =>
      database.write(async (db) => {
        const before = db
          .updateTable('contests')
          .where('id', '=', contest.id)
          .where('version', '=', contest.version - 1);
        return (await before.set(rowOf(contest)).executeTakeFirstOrThrow()).numUpdatedRows > 0n;
      }),
    deleteContest: (id) => write((db) => deleteContest(db, id)),
    contest: async (id) => contestsOf(await contests.where('id', '=', id).execute())[0] ?? null,
    async dealOf(id) {
      const row = await read.selectFrom('contests').select('deal').where('id', '=', id).executeTakeFirst();
      return (fromJson(row?.deal) as unknown[] | null) ?? [];
    },
    openContests: async () => contestsOf(await contests.where('over', '=', 0).execute()),
    contests: async (most, before = Number.MAX_SAFE_INTEGER, only) =>
      contestsOf(
        await contests
          .where('date', '<', before)
          .$if(!!only, (all) => all.where('kind', only === 'classes' ? '=' : '<>', 'class'))
          .orderBy('date', 'desc')
          .orderBy('id', 'desc')
          .limit(most)
          .execute(),
      ),

    addEntrants: (contest, players) =>
      write(async (db) => {
        for (const part of inParts(inKeyOrder(players, ({ id }) => id))) {
          const rows = part.map(
            ({ id, name }) => ({ contest, player: id, name, status: 'waiting', match: null }) as const,
          );
          await db
            .insertInto('entrants')
            .values(rows)
            .onConflict((taken) => taken.doNothing())
            .execute();
        }
      }),
    dropEntrant: (contest, player) =>
      write((db) =>
        db
          .deleteFrom('entrants')
          .where((row) => row.and({ contest, player, status: 'waiting' }))
          .execute(),
      ),
    entrants: (contest, player) =>
      read
        .selectFrom('entrants')
        .leftJoin('players', 'players.id', 'entrants.player')
        .select(['player as id', 'entrants.name', 'status', 'match'])
        .where('contest', '=', contest)
        .where('removed', 'is', null)
        .$if(player !== undefined, (query) => query.where('player', '=', player ?? ''))
        .execute(),
    hasEntrant: async (contest, status) =>
      !!(await read
        .selectFrom('entrants')
        .select('player')
        .where((row) => row.and({ contest, status }))
        .limit(1)
        .executeTakeFirst()),
    async countAhead(contest, { points, mistakes, time }) {
      const score = sql`(-count(*) filter (where verdict = 'won'), coalesce(sum(mistakes), 0), coalesce(sum(ms), 0))`;
      const ahead = read
        .selectFrom('entrants')
        .leftJoin('results', 'results.match', 'entrants.match')
        .leftJoin('players', 'players.id', 'entrants.player')
        .select('entrants.match')
        .where('entrants.contest', '=', contest)
        .where('entrants.match', 'is not', null)
        .where('removed', 'is', null)
        .groupBy('entrants.match')
        .having(score, '<', sql`(${-points}, ${mistakes}, ${time})`);
      const counted = read.selectFrom(ahead.as('ahead')).select(({ fn }) => fn.countAll<number>().as('count'));
      return (await counted.executeTakeFirstOrThrow()).count;
    },
    attempts: (contest, match) =>
      read
        .selectFrom('results')
        .select(['match', 'round', 'item', 'verdict', 'mistakes', 'ms as time'])
        .where('contest', '=', contest)
        .$if(match !== undefined, (query) => query.where('match', '=', match ?? ''))
        .orderBy('round')
        .$narrowType<{ item: number; mistakes: number; time: number }>()
        .execute(),
  };
}
