// Finished series, and the ratings that they add up to.
import type { Millis, Pair, Seat } from '@crosscade/core/kernel';
import { must, other, perSeat } from '@crosscade/core/kernel';
import type { RatingChange } from '@crosscade/core/protocol';
import type { Rating, Strength } from '../ratings/glicko.ts';
import { afterPeriod, NEWCOMER, settledUntil, strengthAt } from '../ratings/glicko.ts';
import { inKeyOrder, inserter } from './batches.ts';
import type { Sql } from './database.ts';
import { readInParts } from './database.ts';
import type { RatedSeries, SeriesResult } from './result-store.ts';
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

/** Locks their rows until the commit, since the computer ends series on several nodes at once. One that is missing is added as given. */
async function holdRatings(db: Sql, wanted: readonly Row[]): Promise<Map<string, Row>> {
  const rows = new Map(wanted.map((row) => [keyOf(row), row]));
  return new Map((await lockRatings(db, inKeyOrder([...rows.values()], keyOf))).map((row) => [keyOf(row), row]));
}

/** A player's rating before and after a series, and how strong the rival was. */
interface Step {
  readonly last: Rating;
  readonly next: Rating;
  readonly rival: Strength;
}

const stepOf = (last: Rating, rival: Strength, verdict: Side['verdict'], date: Millis): Step => ({
  last,
  rival,
  next: afterPeriod(last, [{ rating: rival.rating, deviation: rival.deviation, score: SCORES[verdict] }], date),
});

const verdictFor = ({ winner }: SeriesResult, seat: Seat): Side['verdict'] =>
  winner === null ? 'draw' : winner === seat ? 'won' : 'lost';

/** Without a step, the series is unrated. */
function sideOf({ match, seq, series }: EndedSeries, seat: Seat, step?: Step): Side {
  const { game, round, rounds, date, players, wins } = series;
  return {
    match,
    round,
    seat,
    game,
    player: players[seat],
    date,
    seq,
    rounds,
    rival: players[other(seat)],
    verdict: verdictFor(series, seat),
    won: wins[seat],
    lost: wins[other(seat)],
    before: step?.last.rating ?? null,
    rating: step?.next.rating ?? null,
    deviation: step?.next.deviation ?? null,
    rival_rating: step?.rival.rating ?? null,
    rival_deviation: step?.rival.deviation ?? null,
  };
}

/** Leaves the new ratings in `held`, since a player may end several series in one batch. */
function rateBoth(series: SeriesResult, held: Map<string, Row>): Pair<Step> {
  const { game, players, date } = series;
  const keys = perSeat((seat) => keyOf({ game, player: players[seat] }));
  const before = perSeat((seat) => must(held.get(keys[seat]), 'a rating'));
  return perSeat((seat) => {
    const step = stepOf(before[seat], strengthAt(before[other(seat)], date), verdictFor(series, seat), date);
    held.set(keys[seat], rowOf(game, players[seat], step.next));
    return step;
  });
}

function ratedBy(sides: readonly Side[]): RatedSeries | null {
  const [first, second] = perSeat((seat) => sides[seat] && changeIn(sides[seat]));
  return first && second ? { round: must(sides[0], 'a side').round, changes: [first, second] } : null;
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
  const wanted: Row[] = [];
  for (const { series } of ended)
    if (series.rated) wanted.push(...series.players.map((player) => rowOf(series.game, player, NEWCOMER)));
  const held = await holdRatings(db, wanted);
  const changes = new Map<string, RatedSeries>();
  const sides: Side[] = [];
  for (const one of ended) {
    const steps = one.series.rated ? rateBoth(one.series, held) : null;
    const both = perSeat((seat) => sideOf(one, seat, steps?.[seat]));
    const rated = ratedBy(both);
    if (rated) changes.set(one.match, rated);
    sides.push(...both);
  }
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
  for (const [index, side] of sides.entries()) {
    if (side.rival_rating === null || side.rival_deviation === null) continue;
    const rival = { rating: side.rival_rating, deviation: side.rival_deviation };
    const { next } = stepOf(rating, rival, side.verdict, side.date);
    sides[index] = { ...side, before: rating.rating, rating: next.rating, deviation: next.deviation };
    rating = next;
  }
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
    own.flatMap(({ game }) => [id, into].map((player) => rowOf(game, player, NEWCOMER))),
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
  return ratedBy(await inMatch.orderBy('round', 'desc').orderBy('seat').limit(2).execute());
}
