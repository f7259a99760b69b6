// Writing to a tournament's log. Its row in `contests` is the lock that puts events in order, so a transaction takes
// it after any seat, rating or player: it is then held briefly, and none can deadlock.
import type { TournamentEvent } from '@crosscade/core/tournament';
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

export const insertEvents = (
  db: Sql,
  contest: string,
  seq: number,
  events: readonly TournamentEvent[],
): Promise<unknown> =>
  db
    .insertInto('contest_events')
    .values(events.map((event, index) => ({ contest, seq: seq + index, event: JSON.stringify(event) })))
    .execute();

/** For what has happened whatever else has: a result, or a change to a player. */
export async function logEvent(db: Sql, id: string, event: TournamentEvent): Promise<void> {
  const place = await takePlaces(db, id, 1);
  if (place) await insertEvents(db, id, place.seq, [event]);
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
    .orderBy('contests.id')
    .execute();
  for (const { id } of entered) await logEvent(db, id, event);
}
