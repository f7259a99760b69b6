// What can be read back of a player's finished series.
import type { Millis } from '@crosscade/core/kernel';
import { LEVELS } from '@crosscade/core/kernel';
import type { Profile } from '@crosscade/core/protocol';
import type { SelectQueryBuilder } from 'kysely';
import { sql } from 'kysely';
import { computerAt } from '../matches/computer-player.ts';
import type { Database, Sql } from './database.ts';
import { fromJson } from './database.ts';
import type { Contestant } from './match-store.ts';
import { readHeader } from './matches.ts';
import { changeIn, lastRated, ratingsOf } from './ratings.ts';
import type { RatingStore, StoredSeries } from './rating-store.ts';
import type { Tables } from './tables.ts';
import { botMark } from './tables.ts';

const PLOTTED = 100;
const RIVALS = 20;
const LISTED = 30;

type Sides = SelectQueryBuilder<Tables, 'series', object>;

const TALLY = [
  sql<number>`count(*) filter (where verdict = 'won')`.as('won'),
  sql<number>`count(*) filter (where verdict = 'lost')`.as('lost'),
  sql<number>`count(*) filter (where verdict = 'draw')`.as('drawn'),
] as const;

const latest = (sides: Sides, most: number): Promise<Tables['series'][]> =>
  sides.selectAll().orderBy('date', 'desc').orderBy('match', 'desc').orderBy('round', 'desc').limit(most).execute();

/** By id, with the computer's levels and without those who are removed. */
async function contestants(db: Sql, ids: readonly string[]): Promise<Map<string, Contestant>> {
  const people = db.selectFrom('players').select(['id', 'name', 'bot']).where('removed', 'is', null);
  const found = ids.length > 0 ? await people.where('id', 'in', ids).execute() : [];
  const marked = found.map(({ bot, ...person }) => ({ ...person, ...botMark(bot) }));
  return new Map([...marked, ...LEVELS.map(computerAt)].map((one) => [one.id, one]));
}

async function historyIn(sides: Sides, game: string): Promise<Profile['games'][number]['history']> {
  const rated = await latest(sides.where('game', '=', game).where('rating', 'is not', null), PLOTTED);
  return rated.toReversed().flatMap((side, index) => {
    const change = changeIn(side);
    const ratings = !change ? [] : index === 0 ? [change.before, change.rating] : [change.rating];
    return ratings.map((rating) => ({ date: side.date, rating }));
  });
}

async function profile(db: Sql, player: string, asker: string, now: Millis): Promise<Profile | null> {
  const who = (await contestants(db, [player])).get(player);
  if (!who) return null;
  const sides = db.selectFrom('series').where('player', '=', player);
  const shown = sides.where('rival', 'not in', db.selectFrom('players').select('id').where('removed', 'is not', null));
  const games: Profile['games'] = [];
  for (const tally of await sides
    .select(['game', ...TALLY])
    .groupBy('game')
    .orderBy('game')
    .execute()) {
    const history = await historyIn(sides, tally.game);
    const [strength] = history.length > 0 ? await ratingsOf(db, tally.game, [player], now) : [];
    games.push({ ...tally, ...strength, history });
  }
  const met = await shown
    .select(['rival', ...TALLY])
    .groupBy('rival')
    .orderBy(sql`rival = ${asker}`, 'desc')
    .orderBy(sql`count(*)`, 'desc')
    .orderBy('rival')
    .limit(RIVALS)
    .execute();
  const recent = await latest(shown, LISTED);
  const known = await contestants(
    db,
    [...met, ...recent].map(({ rival }) => rival),
  );
  return {
    ...who,
    games,
    rivals: met.flatMap(({ rival: id, ...tally }) => {
      const rival = known.get(id);
      return rival ? { ...rival, ...tally } : [];
    }),
    series: recent.flatMap((side) => {
      const { match, round, game, date, verdict, won, lost } = side;
      const rival = known.get(side.rival);
      return rival
        ? { match, round, game, date, rival, verdict, wins: [won, lost] as const, change: changeIn(side) }
        : [];
    }),
  };
}

async function series(db: Sql, match: string, round: number, mostEvents: number): Promise<StoredSeries | null> {
  const side = await db
    .selectFrom('series')
    .selectAll()
    .where((row) => row.and({ match, round, seat: 0 }))
    .executeTakeFirst();
  const header = side && (await readHeader(db, match));
  if (!header) return null;
  const known = await contestants(db, [side.player, side.rival]);
  const players = [side.player, side.rival].flatMap((id) => known.get(id) ?? []);
  if (players.length < 2) return null;
  const log = db.selectFrom('events').select('event').where('match', '=', match).orderBy('seq');
  const rows = await log
    .where('seq', '<', side.seq)
    .where('seq', '>=', side.seq - mostEvents)
    .execute();
  return { header, players, date: side.date, rounds: side.rounds, events: rows.map(({ event }) => fromJson(event)) };
}

export const ratingsIn = ({ read }: Database): RatingStore => ({
  ratingsOf: (game, players, date) => ratingsOf(read, game, players, date),
  lastRated: (match) => lastRated(read, match),
  profile: (player, asker, date) => profile(read, player, asker, date),
  series: (match, round, mostEvents) => series(read, match, round, mostEvents),
});
