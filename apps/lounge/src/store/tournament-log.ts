// Writing to a tournament's log. Its row in `contests` is the lock that puts events in order, so a transaction takes
// it after any seat, rating or player: it is then held briefly, and none can deadlock.
import type { TournamentEvent } from '@crosscade/core/tournament';
import { inserter } from './batches.ts';
import type { Sql } from './database.ts';

/** Takes the lock, and the next places in the log. A place may stay empty. Undefined for one that has been deleted. */
export async function takePlaces(
  db: Sql,
  id: string,
  count: number,
): Promise<{ seq: number; version: number } | undefined> {
  const row = await db
    .updateTable('contests')
    .set((column) => ({ logged: column('logged', '+', count) }))
    .where('id', '=', id)
    .returning(['logged', 'version'])
    .executeTakeFirst();
  return row && { seq: row.logged - count, version: row.version };
}

const insertRows = inserter('contest_events');

export const insertEvents = (
  db: Sql,
  contest: string,
  seq: number,
  events: readonly TournamentEvent[],
): Promise<unknown> =>
  insertRows(
    db,
    events.map((event, index) => ({ contest, seq: seq + index, event: JSON.stringify(event) })),
  );

/** For what has happened whatever else has: results, or a change to a player. */
export async function logEvents(
  db: Sql,
  news: readonly { readonly id: string; readonly event: TournamentEvent }[],
): Promise<void> {
  for (const id of [...new Set(news.map((one) => one.id))].sort()) {
    const events = news.flatMap((one) => (one.id === id ? one.event : []));
    const place = await takePlaces(db, id, events.length);
    if (place) await insertEvents(db, id, place.seq, events);
  }
}

/** Tells each tournament that its first player has entered, or only those that are not over. */
export async function logForEntrant(db: Sql, event: TournamentEvent, which: 'open' | 'all'): Promise<void> {
  const entered = await db
    .selectFrom('entrants')
    .innerJoin('contests', 'contests.id', 'entrants.contest')
    .select('contests.id')
    .where('player', '=', event.players[0] ?? '')
    .where('kind', '<>', 'class')
    .$if(which === 'open', (all) => all.where('over', '=', 0))
    .execute();
  await logEvents(
    db,
    entered.map(({ id }) => ({ id, event })),
  );
}
