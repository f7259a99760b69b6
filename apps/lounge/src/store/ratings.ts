// Finished series, and the ratings that they add up to.
import type { Millis, Pair, Seat } from '@crosscade/core/kernel';
import { must, other, perSeat } from '@crosscade/core/kernel';
import type { RatingChange } from '@crosscade/core/protocol';
import type { Rating, Strength } from '../ratings/glicko.ts';
import { afterPeriod, NEWCOMER, settledUntil, strengthAt } from '../ratings/glicko.ts';
import { inKeyOrder, inserter } from './batches.ts';
import type { Sql } from './database.ts';
import { readInParts } from './database.ts';
import type { RatedSeries, SeriesResult } from './store.ts';
import type { Tables } from './tables.ts';

type Side = Tables['series'];

const SCORES = { won: 1, draw: 0.5, lost: 0 };

type Row = Tables['ratings'];

const insertSeries = inserter('series');
const lockRatings = inserter<'ratings', keyof Row>(
  'ratings',
  'on conflict (game, player) do update set game = excluded.game returning *',
);
const upsertRatings = inserter(
  'ratings',
  `on conflict (game, player) do update set ${[...Object.keys(NEWCOMER), 'settled_until'].map((column) => `${column} = excluded.${column}`).join()}`,
);

const keyOf = ({ game, player }: Pick<Row, 'game' | 'player'>): string => `${game} ${player}`;

function rowOf(game: string, player: string, last: Rating): Row {
  const { rating, deviation, volatility, date } = last;
  return {
    game,
    player,
    rating,
    deviation,
    volatility,
    date,
    settled_until: last === NEWCOMER ? 0 : settledUntil(last),
  };
}

export const changeIn = ({ before, rating, deviation }: Side): RatingChange | undefined =>
  before === null || rating === null || deviation === null ? undefined : { before, rating, deviation };

/** Locks their rows until the commit, since the computer ends series on several nodes at once. */
async function holdRatings(db: Sql, wanted: readonly Pick<Row, 'game' | 'player'>[]): Promise<Map<string, Row>> {
  const rows = new Map(wanted.map((one) => [keyOf(one), rowOf(one.game, one.player, NEWCOMER)]));
  return new Map((await lockRatings(db, inKeyOrder([...rows.values()], keyOf))).map((row) => [keyOf(row), row]));
}

function rate(side: Side, last: Rating, rival: Strength): [Side, Rating] {
  const next = afterPeriod(last, [{ ...rival, score: SCORES[side.verdict] }], side.date);
  const change = { before: last.rating, rating: next.rating, deviation: next.deviation };
  return [{ ...side, ...change, rival_rating: rival.rating, rival_deviation: rival.deviation }, next];
}

function sideOf({ match, seq, series }: EndedSeries, seat: Seat): Side {
  const { game, round, rounds, date, players, wins, winner } = series;
  const verdict = winner === null ? 'draw' : winner === seat ? 'won' : 'lost';
  const [player, rival, won, lost] = [players[seat], players[other(seat)], wins[seat], wins[other(seat)]];
  return {
    match,
    round,
    seat,
    game,
    player,
    date,
    seq,
    rounds,
    rival,
    verdict,
    won,
    lost,
    before: null,
    rating: null,
    deviation: null,
    rival_rating: null,
    rival_deviation: null,
  };
}

/** `seq` is the end of the match's log. */
export interface EndedSeries {
  readonly match: string;
  readonly seq: number;
  readonly series: SeriesResult;
}

/**
 * For the transaction that stores the events that end them. The log takes those once, so a series is rated once. Gives
 * the changes, by match.
 */
export async function addSeries(db: Sql, ended: readonly EndedSeries[]): Promise<Map<string, RatedSeries>> {
  const rated = ended.flatMap(({ series }) => (series.rated ? series : []));
  const held = await holdRatings(
    db,
    rated.flatMap(({ game, players }) => players.map((player) => ({ game, player }))),
  );
  const changes = new Map<string, RatedSeries>();
  const sides = ended.flatMap((one): Pair<Side> => {
    const unrated = perSeat((seat) => sideOf(one, seat));
    if (!one.series.rated) return unrated;
    const before = perSeat((seat) => must(held.get(keyOf(unrated[seat])), 'a rating'));
    const after = perSeat((seat) =>
      rate(unrated[seat], before[seat], strengthAt(before[other(seat)], one.series.date)),
    );
    for (const [side, next] of after) held.set(keyOf(side), rowOf(side.game, side.player, next));
    changes.set(one.match, {
      round: one.series.round,
      changes: perSeat((seat) => must(changeIn(after[seat][0]), 'a change')),
    });
    return perSeat((seat) => after[seat][0]);
  });
  await insertSeries(db, sides);
  await upsertRatings(db, [...held.values()]);
  return changes;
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
  await insertSeries(db, sides);
  await upsertRatings(db, [rowOf(game, player, rating)]);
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
  await holdRatings(
    db,
    own.flatMap(({ game }) => [id, into].map((player) => ({ game, player }))),
  );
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
