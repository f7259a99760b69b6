// Room at a match: a player has one seat, and so many slow matches.
import { inKeyOrder, inserter } from './batches.ts';
import type { Sql } from './database.ts';
import type { HeldSeat, MatchHeader, Opening } from './match-store.ts';

export const peopleIn = ({ players }: MatchHeader): string[] => players.flatMap(({ id, level }) => (level ? [] : id));

export const vacate = (db: Sql, match: string, players: readonly string[]): Promise<unknown> =>
  db.deleteFrom('seats').where('player', 'in', players).where('match', '=', match).execute();

const insertSeats = inserter<'seats', 'match'>('seats', 'on conflict do nothing returning match');

/** Gives how many were taken at each match. */
export async function takeSeats(db: Sql, seats: readonly HeldSeat[]): Promise<Map<string, number>> {
  const taken = new Map<string, number>();
  for (const { match } of await insertSeats(
    db,
    inKeyOrder(seats, ({ player }) => player),
  ))
    taken.set(match, (taken.get(match) ?? 0) + 1);
  return taken;
}

/** How many each of these players has in play. */
export async function countSlow(db: Sql, players: readonly string[]): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('slow_matches')
    .select(({ fn }) => ['player', fn.countAll<number>().as('count')])
    .where('player', 'in', players)
    .where('verdict', 'is', null)
    .groupBy('player')
    .execute();
  return new Map(rows.map(({ player, count }) => [player, count]));
}

/** Holds the players' rows until the commit, so that two nodes cannot both give somebody their last slow match. */
async function withRoom(db: Sql, openings: readonly Opening[]): Promise<boolean[]> {
  const players = [...new Set(openings.flatMap(({ header }) => peopleIn(header)))].sort();
  for (const id of players) await db.updateTable('players').set({ id }).where('id', '=', id).execute();
  const counts = players.length > 0 ? await countSlow(db, players) : new Map<string, number>();
  return openings.map(({ header, mostSlow = 0 }) => {
    const fits = peopleIn(header).every((id) => (counts.get(id) ?? 0) < mostSlow);
    if (fits) for (const id of peopleIn(header)) counts.set(id, (counts.get(id) ?? 0) + 1);
    return fits;
  });
}

/**
 * Whether each match has room for all its players. They are all slow, or none is. The seats' key decides between two
 * matches that want one player, on whichever nodes they open. Whoever does not open one then has to `vacate` it.
 */
export async function reserve(db: Sql, openings: readonly Opening[]): Promise<boolean[]> {
  if (openings.some(({ first }) => first.slow)) return withRoom(db, openings);
  const wanted = openings.flatMap(({ header }) => peopleIn(header).map((player) => ({ player, match: header.id })));
  const seated = await takeSeats(db, wanted);
  return openings.map(({ header }) => peopleIn(header).length === (seated.get(header.id) ?? 0));
}
