// Finished series, and the ratings that they add up to.
import type { Millis } from '@crosscade/core/kernel';
import { must, other, SEATS } from '@crosscade/core/kernel';
import type { RatingChange } from '@crosscade/core/protocol';
import { sql } from 'kysely';
import type { Rating, Strength } from '../ratings/glicko.ts';
import { afterPeriod, NEWCOMER, settledUntil, strengthAt } from '../ratings/glicko.ts';
import type { Sql } from './database.ts';
import { inParts, readInParts } from './database.ts';
import type { RatedSeries, SeriesResult } from './store.ts';
import type { Tables } from './tables.ts';

type Side = Tables['series'];

const SCORES = { won: 1, draw: 0.5, lost: 0 };

const UNRATED = { before: null, rating: null, deviation: null, rival_rating: null, rival_deviation: null };

const NEW_RATING = Object.fromEntries(
  [...Object.keys(NEWCOMER), 'settled_until'].map((column) => [column, sql.ref<number>(`excluded.${column}`)]),
);

export const changeIn = ({ before, rating, deviation }: Side): RatingChange | undefined =>
  before === null || rating === null || deviation === null ? undefined : { before, rating, deviation };

/**
 * Locks their rows until the commit, since the computer ends series on several nodes at once. Transactions that take
 * their rows in one order cannot deadlock.
 */
async function holdRatings(db: Sql, game: string, players: readonly string[]): Promise<Map<string, Rating>> {
  const rows = await db
    .insertInto('ratings')
    .values(players.toSorted().map((player) => ({ game, player, ...NEWCOMER, settled_until: 0 })))
    .onConflict((taken) => taken.columns(['game', 'player']).doUpdateSet({ game }))
    .returningAll()
    .execute();
  return new Map(rows.map((row) => [row.player, row]));
}

async function saveRatings(
  db: Sql,
  game: string,
  ratings: readonly (readonly [player: string, Rating])[],
): Promise<void> {
  await db
    .insertInto('ratings')
    .values(ratings.map(([player, rating]) => ({ ...rating, game, player, settled_until: settledUntil(rating) })))
    .onConflict((taken) => taken.columns(['game', 'player']).doUpdateSet(NEW_RATING))
    .execute();
}

function rate(side: Side, last: Rating, rival: Strength): [Side, Rating] {
  const next = afterPeriod(last, [{ ...rival, score: SCORES[side.verdict] }], side.date);
  const change = { before: last.rating, rating: next.rating, deviation: next.deviation };
  return [{ ...side, ...change, rival_rating: rival.rating, rival_deviation: rival.deviation }, next];
}

/** For the transaction that stores the events that end it. The log takes those once, so a series is rated once. */
export async function addSeries(db: Sql, match: string, seq: number, series: SeriesResult): Promise<void> {
  const { rated, players, wins, winner, ...common } = series;
  const held = rated ? await holdRatings(db, common.game, players) : null;
  const sides = SEATS.map((seat): [Side, Rating?] => {
    const [player, rival] = [players[seat], players[other(seat)]];
    const verdict = winner === null ? 'draw' : winner === seat ? 'won' : 'lost';
    const score = { verdict, won: wins[seat], lost: wins[other(seat)] } as const;
    const side: Side = { ...common, match, seq, seat, player, rival, ...score, ...UNRATED };
    const [mine, theirs] = [held?.get(player), held?.get(rival)];
    return mine && theirs ? rate(side, mine, strengthAt(theirs, side.date)) : [side];
  });
  await db
    .insertInto('series')
    .values(sides.map(([side]) => side))
    .execute();
  const ratings = sides.flatMap(([{ player }, next]) => (next ? [[player, next] as const] : []));
  if (ratings.length > 0) await saveRatings(db, common.game, ratings);
}

/** From the start, with each rival as strong as they were at the time. */
async function rateAgain(db: Sql, game: string, player: string): Promise<void> {
  const sides = await db
    .deleteFrom('series')
    .where((row) => row.and({ game, player }))
    .returningAll()
    .execute();
  sides.sort((a, b) => a.date - b.date || (a.match === b.match ? a.round - b.round : a.match < b.match ? -1 : 1));
  let rating = NEWCOMER;
  for (const [index, side] of sides.entries())
    if (side.rival_rating !== null && side.rival_deviation !== null)
      [sides[index], rating] = rate(side, rating, { rating: side.rival_rating, deviation: side.rival_deviation });
  for (const part of inParts(sides)) await db.insertInto('series').values(part).execute();
  await saveRatings(db, game, [[player, rating]]);
}

/** `into` is rated as if they had played the series of both, but for those between the two. No rival's rating changes. */
export async function mergeRatings(db: Sql, id: string, into: string): Promise<void> {
  const own = await db
    .selectFrom('series')
    .select('game')
    .distinct()
    .where('player', '=', id)
    .orderBy('game')
    .execute();
  for (const { game } of own) await holdRatings(db, game, [id, into]);
  await db.deleteFrom('series').where('player', 'in', [id, into]).where('rival', 'in', [id, into]).execute();
  const played = db.selectFrom('series').select('match').where('player', '=', id);
  await db.updateTable('series').set({ rival: into }).where('match', 'in', played).where('rival', '=', id).execute();
  await db.updateTable('series').set({ player: into }).where('player', '=', id).execute();
  for (const { game } of own) {
    await db
      .deleteFrom('ratings')
      .where((row) => row.and({ game, player: id }))
      .execute();
    await rateAgain(db, game, into);
  }
}

export async function ratingsOf(db: Sql, game: string, players: readonly string[], date: Millis): Promise<Strength[]> {
  const inGame = db.selectFrom('ratings').selectAll().where('game', '=', game);
  const rows = await readInParts(players, (part) => inGame.where('player', 'in', part).execute());
  const known = new Map(rows.map((row) => [row.player, row]));
  return players.map((player) => strengthAt(known.get(player) ?? NEWCOMER, date));
}

export async function lastRated(db: Sql, match: string): Promise<RatedSeries | null> {
  const inMatch = db.selectFrom('series').selectAll().where('match', '=', match);
  const sides = await inMatch.orderBy('round', 'desc').orderBy('seat').limit(2).execute();
  const [first, second] = sides.map(changeIn);
  return first && second ? { round: must(sides[0], 'a side').round, changes: [first, second] } : null;
}
