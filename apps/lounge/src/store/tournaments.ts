import type { TournamentEvent } from '@crosscade/core/tournament';
import { bearsOn } from '@crosscade/core/tournament';
import type { StoredTournament, TournamentStep, TournamentStore } from './contest-store.ts';
import type { Database, Sql } from './database.ts';
import { fromJson } from './database.ts';
import { addMatches } from './match-writes.ts';
import { peopleIn, reserve, vacate } from './seats.ts';
import { insertEvents, takePlaces } from './tournament-log.ts';

async function readLog(db: Sql, id: string, from: number): ReturnType<TournamentStore['tournamentLog']> {
  const log = db.selectFrom('contest_events').select(['seq', 'event']).where('contest', '=', id);
  const rows = await log.where('seq', '>=', from).orderBy('seq').execute();
  return {
    events: rows.flatMap(({ event }) => (fromJson(event) as TournamentEvent | null) ?? []),
    next: (rows.at(-1)?.seq ?? from - 1) + 1,
  };
}

async function noteEntrant(
  db: Sql,
  contest: string,
  { players: [player], name }: TournamentEvent & { type: 'joined' },
): Promise<void> {
  await db
    .insertInto('entrants')
    .values({ contest, player, name, status: 'waiting', match: null })
    .onConflict((taken) => taken.doNothing())
    .execute();
}

async function extend(
  db: Sql,
  { id, version }: Pick<StoredTournament, 'id' | 'version'>,
  known: number,
  steps: readonly TournamentStep[],
): Promise<boolean[]> {
  const openings = steps.flatMap(({ opening }) => opening ?? []);
  const room = await reserve(db, openings);
  const place = await takePlaces(db, id, steps.length);
  const { events: since } = await readLog(db, id, known);
  const taken = steps.filter(
    ({ event, opening }) =>
      place &&
      !since.some((later) => bearsOn(later, event)) &&
      (!opening || (place.version === version && room[openings.indexOf(opening)])),
  );
  for (const { opening } of steps.filter((step) => !taken.includes(step)))
    if (opening && peopleIn(opening.header).length > 0) await vacate(db, opening.header.id, peopleIn(opening.header));
  if (place && taken.length > 0) {
    await addMatches(
      db,
      taken.flatMap(({ opening }) => opening ?? []),
    );
    for (const { event } of taken) if (event.type === 'joined') await noteEntrant(db, id, event);
    await insertEvents(
      db,
      id,
      place.seq,
      taken.map(({ event }) => event),
    );
  }
  return steps.map((step) => taken.includes(step));
}

export const tournamentsIn = (database: Database): TournamentStore => ({
  tournamentLog: (id, from) => readLog(database.read, id, from),
  extendTournament: (tournament, known, steps) => database.write((db) => extend(db, tournament, known, steps)),
});
