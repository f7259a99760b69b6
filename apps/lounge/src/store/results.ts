import { LEVELS, must } from '@crosscade/core/kernel';
import type { Boards } from '@crosscade/core/protocol';
import { computerId } from '@crosscade/core/protocol';
import type { RawBuilder } from 'kysely';
import { sql } from 'kysely';
import { NEWCOMER, strengthAt } from '../ratings/glicko.ts';
import { inserter } from './batches.ts';
import type { Database, Sql } from './database.ts';
import type { Results, ResultStore } from './result-store.ts';
import type { Tables } from './tables.ts';
import { botMark, flag } from './tables.ts';

const LEADERS = 10;
const BEST_TIMES = 3;

const insertResults = inserter('results');
const insertTimes = inserter('times');

export async function addResults(db: Sql, ended: readonly (readonly [match: string, Results])[]): Promise<void> {
  const [results, best]: [Tables['results'][], Tables['times'][]] = [[], []];
  for (const [match, { game, round, date, counted, seats, times, contest: inContest }] of ended) {
    const { id: contest = null, item = null, mistakes = null, ms = null } = inContest ?? {};
    for (const [seat, { player, verdict, score }] of seats.entries())
      results.push({
        match,
        round,
        seat,
        game,
        player,
        date,
        verdict,
        score,
        counted: flag(counted),
        contest,
        item,
        mistakes,
        ms,
      });
    for (const { seat, title, time } of times)
      best.push({
        match,
        round,
        seat,
        game,
        player: must(seats[seat], 'a player').player,
        date,
        title,
        ms: time,
        struck: 0,
      });
  }
  await insertResults(db, results);
  await insertTimes(db, best);
}

const BY_WINS = sql`won desc, lost, drawn desc, likeness, id`;

/** Settled ratings rank above provisional ones. */
const byRating = (date: number): RawBuilder<unknown> =>
  sql`coalesce(settled_until, 0) > ${Math.max(0, date)} desc, coalesce(rating, ${NEWCOMER.rating}) desc, ${BY_WINS}`;

async function leaders(db: Sql, since: number, ratedAt?: number): Promise<Boards['leaders']> {
  const order = ratedAt === undefined ? BY_WINS : byRating(ratedAt);
  const withComputer = db.selectFrom('results').select('match').where('player', 'in', LEVELS.map(computerId));
  const rows = await db
    .with('totals', (query) =>
      query
        .selectFrom('results')
        .where('counted', '=', 1)
        .where('date', '>', since)
        // Where wins alone rank, the Beginner would hand out any number of them.
        .$if(ratedAt === undefined, (rounds) => rounds.where('match', 'not in', withComputer))
        .groupBy(['game', 'player'])
        .select(({ fn }) => [
          'game',
          'player',
          fn.countAll<number>().filterWhere('verdict', '=', 'won').as('won'),
          fn.countAll<number>().filterWhere('verdict', 'in', ['lost', 'quit']).as('lost'),
          fn.countAll<number>().filterWhere('verdict', '=', 'draw').as('drawn'),
        ]),
    )
    .with('ranked', (query) =>
      query
        .selectFrom('totals')
        .innerJoin('players', 'players.id', 'totals.player')
        .leftJoin('ratings', (join) =>
          join.onRef('ratings.game', '=', 'totals.game').onRef('ratings.player', '=', 'totals.player'),
        )
        .where('removed', 'is', null)
        .select([
          'totals.game',
          'id',
          'name',
          'bot',
          'won',
          'lost',
          'drawn',
          'rating',
          'deviation',
          'volatility',
          'date',
        ])
        .select(sql<number>`row_number() over (partition by totals.game order by ${order})`.as('place')),
    )
    .selectFrom('ranked')
    .select(['game', 'id', 'name', 'bot', 'won', 'lost', 'drawn', 'rating', 'deviation', 'volatility', 'date'])
    .where('place', '<=', LEADERS)
    .orderBy('game')
    .orderBy('place')
    .execute();
  return rows.map(({ rating, deviation, volatility, date, bot, ...tally }) => {
    const leader = { ...tally, ...botMark(bot) };
    const unrated = rating === null || deviation === null || volatility === null || date === null;
    const last = unrated ? NEWCOMER : { rating, deviation, volatility, date };
    return ratedAt === undefined ? leader : { ...leader, ...strengthAt(last, ratedAt) };
  });
}

const bestTimes = (db: Sql, since: number): Promise<Boards['times']> =>
  db
    .with('best', (query) =>
      query
        .selectFrom('times')
        .where('struck', '=', 0)
        .where('date', '>', since)
        .groupBy(['game', 'title', 'player'])
        .select(({ fn }) => ['game', 'title', 'player', fn.min('ms').as('ms')]),
    )
    .with('ranked', (query) =>
      query
        .selectFrom('best')
        .innerJoin('players', 'players.id', 'best.player')
        .where('removed', 'is', null)
        .select(['game', 'id', 'name', 'title', 'ms'])
        .select(sql<number>`row_number() over (partition by game, title order by ms, likeness, id)`.as('place')),
    )
    .selectFrom('ranked')
    .select(['game', 'id', 'name', 'title', 'ms as time'])
    .where('place', '<=', BEST_TIMES)
    .orderBy('game')
    .orderBy('title')
    .orderBy('place')
    .execute();

export const resultsIn = (database: Database): ResultStore => ({
  // What format 1 stored has the date 0.
  boards: async (since, ratedAt) => ({
    leaders: await leaders(database.read, since ?? -1, ratedAt),
    times: await bestTimes(database.read, since ?? -1),
  }),
  strike: ({ id, game, title, time }) =>
    database.write(async (db) => {
      const struck = db
        .updateTable('times')
        .set({ struck: 1 })
        .where((row) => row.and({ player: id, game, title, ms: time }));
      return (await struck.executeTakeFirstOrThrow()).numUpdatedRows > 0n;
    }),
});
