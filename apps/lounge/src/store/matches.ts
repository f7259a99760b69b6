import { must } from '@crosscade/core/kernel';
import type { Offer } from '@crosscade/core/protocol';
import { sql } from 'kysely';
import { seatEntrant } from './contests.ts';
import type { Database, EventRow, Sql } from './database.ts';
import { fromJson, readInParts } from './database.ts';
import { addSeries } from './ratings.ts';
import { addResults } from './results.ts';
import type { LogAppend, MatchHeader, MatchStore, StoredMatch, Tail } from './store.ts';

const vacate = (db: Sql, match: string, players: readonly string[]): Promise<unknown> =>
  db.deleteFrom('seats').where('player', 'in', players).where('match', '=', match).execute();

const dropInvite = async (db: Sql, code: string): Promise<boolean> =>
  (await db.deleteFrom('invites').where('code', '=', code).executeTakeFirstOrThrow()).numDeletedRows === 1n;

/** Whether all of them got one. Transactions that take their rows in one order cannot deadlock. */
async function takeSeats(db: Sql, match: string, players: readonly string[]): Promise<boolean> {
  const seating = db.insertInto('seats').values(players.toSorted().map((player) => ({ player, match })));
  const { numInsertedOrUpdatedRows } = await seating.onConflict((taken) => taken.doNothing()).executeTakeFirstOrThrow();
  return Number(numInsertedOrUpdatedRows) === players.length;
}

async function append(db: Sql, entry: LogAppend): Promise<boolean> {
  const { match, seq, stamp, at, events, seats, vacates, results, series, entrant } = entry;
  if (seats !== undefined && !(await takeSeats(db, match, [seats]))) return false;
  // A log has no gaps, so only the first event can find its place taken.
  for (const [index, event] of events.entries()) {
    const adding = db.insertInto('events').values({ match, seq: seq + index, stamp, at, event: JSON.stringify(event) });
    if ((await adding.onConflict((taken) => taken.doNothing()).executeTakeFirstOrThrow()).numInsertedOrUpdatedRows)
      continue;
    if (seats !== undefined) await vacate(db, match, [seats]);
    return false;
  }
  if (vacates !== undefined) await vacate(db, match, [vacates]);
  if (results) await addResults(db, match, results);
  if (series) await addSeries(db, match, seq + events.length, series);
  if (entrant) {
    const { contest, player, status } = entrant;
    await db
      .updateTable('entrants')
      .set({ status })
      .where((row) => row.and({ contest, player }))
      .execute();
  }
  return true;
}

/** The seats' key decides between two matches that want one player, on whichever nodes they open. */
async function openMatch(db: Sql, header: MatchHeader, first: LogAppend, invited: boolean): Promise<boolean> {
  const { id: match, code, contest } = header;
  const people = header.players.filter(({ level }) => !level);
  const players = people.map(({ id }) => id);
  const free = (await takeSeats(db, match, players)) && (!invited || (await dropInvite(db, code)));
  if (!free || (contest && !(await seatEntrant(db, contest.id, must(people[0], 'a pupil'), match)))) {
    await vacate(db, match, players);
    return false;
  }
  await db
    .insertInto('matches')
    .values({ id: match, header: JSON.stringify(header) })
    .execute();
  return append(db, first);
}

export async function readHeader(db: Sql, id: string): Promise<MatchHeader | null> {
  const found = await db.selectFrom('matches').select('header').where('id', '=', id).executeTakeFirst();
  return fromJson(found?.header) as MatchHeader | null;
}

async function readTail(db: Sql, id: string, seq: number): Promise<Tail | null> {
  const log = db.selectFrom('events').select(['stamp', 'at', 'event']).where('match', '=', id);
  const rows = await log.where('seq', '>=', seq).orderBy('seq').execute();
  const last = rows.at(-1);
  return last ? { stamp: last.stamp, at: last.at, events: rows.map(({ event }) => fromJson(event)) } : null;
}

async function readMatch(db: Sql, id: string): Promise<StoredMatch | null> {
  const [header, log] = await Promise.all([readHeader(db, id), readTail(db, id, 0)]);
  return header && log && { ...header, ...log };
}

const offersIn = (rows: readonly { readonly offer: string }[]): Offer[] =>
  rows.flatMap(({ offer }) => (fromJson(offer) as Offer | null) ?? []);

const firstRow = ({ match, seq, stamp, at, events }: LogAppend): EventRow => [
  match,
  seq,
  stamp,
  at,
  JSON.stringify(events[0]),
];

export function matchesIn(database: Database): MatchStore {
  const { read } = database;
  const [invites, seats] = [read.selectFrom('invites').select('offer'), read.selectFrom('seats').selectAll()];
  return {
    addInvite: (invite) =>
      database.write(async (db) => {
        const row = { code: invite.code, offer: JSON.stringify(invite) };
        await db
          .insertInto('invites')
          .values(row)
          .onConflict((taken) => taken.column('code').doUpdateSet(row))
          .execute();
      }),
    dropInvite: async (code) => void (await database.write((db) => dropInvite(db, code))),
    invite: async (code) => offersIn(await invites.where('code', '=', code).execute())[0] ?? null,
    invites: async () => offersIn(await invites.execute()),

    openMatch: (header, first, invited) => database.write((db) => openMatch(db, header, first, invited)),
    append: (entry) =>
      entry.events.length === 1 && entry.vacates === undefined && !entry.results && !entry.series && !entry.entrant
        ? database.addEvent(firstRow(entry))
        : database.write((db) => append(db, entry)),
    match: (id) => readMatch(read, id),
    tail: (id, seq) => readTail(read, id, seq),
    async isOpen(id) {
      const players = (await readHeader(read, id))?.players.map((player) => player.id);
      return !!players && !!(await seats.where('player', 'in', players).where('match', '=', id).executeTakeFirst());
    },
    async movedOn(heads) {
      const moved = await readInParts(heads, (part) => {
        const places = sql.join(part.map(({ match, seq }) => sql`(${match}, cast(${seq} as bigint))`));
        return read
          .selectFrom('events')
          .select('match')
          .where(sql<boolean>`(match, seq) in (values ${places})`)
          .execute();
      });
      return moved.map(({ match }) => match);
    },

    seatsOf: (players) => readInParts(players, (part) => seats.where('player', 'in', part).execute()),
    vacate: async ({ player, match }) => void (await database.write((db) => vacate(db, match, [player]))),
  };
}
