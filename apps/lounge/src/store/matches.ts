import { must } from '@crosscade/core/kernel';
import type { Offer } from '@crosscade/core/protocol';
import { sql } from 'kysely';
import { seatEntrant } from './contests.ts';
import type { Database, EventRow, Sql } from './database.ts';
import { fromJson, readInParts } from './database.ts';
import { addSeries } from './ratings.ts';
import { addResults } from './results.ts';
import { peopleIn, reserve, takeSeats, vacate } from './seats.ts';
import { saveTurn } from './slow-matches.ts';
import type { LogAppend, MatchHeader, MatchStore, Opening, StoredMatch, Tail } from './store.ts';
import { logEvent } from './tournament-log.ts';

const dropInvite = async (db: Sql, code: string): Promise<boolean> =>
  (await db.deleteFrom('invites').where('code', '=', code).executeTakeFirstOrThrow()).numDeletedRows === 1n;

async function append(db: Sql, entry: LogAppend): Promise<boolean> {
  const { match, seq, stamp, at, events, seats, vacates, results, series, entrant, tournament, slow } = entry;
  if (seats !== undefined && (await takeSeats(db, [{ player: seats, match }])).size === 0) return false;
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
  if (slow) await saveTurn(db, match, slow);
  if (tournament) await logEvent(db, tournament.id, tournament.event);
  return true;
}

export async function addMatches(db: Sql, openings: readonly Opening[]): Promise<void> {
  if (openings.length === 0) return;
  const headers = openings.map(({ header }) => ({ id: header.id, header: JSON.stringify(header) }));
  const deals = openings.map(({ first: { match, seq, stamp, at, events } }) => ({
    match,
    seq,
    stamp,
    at,
    event: JSON.stringify(events[0]),
  }));
  await db.insertInto('matches').values(headers).execute();
  await db.insertInto('events').values(deals).execute();
  for (const { first } of openings) if (first.slow) await saveTurn(db, first.match, first.slow);
}

async function openMatch(db: Sql, opening: Opening, invited: boolean): Promise<boolean> {
  const { id: match, code, contest, players } = opening.header;
  const free = (await reserve(db, [opening]))[0] && (!invited || (await dropInvite(db, code)));
  if (!free || (contest && !(await seatEntrant(db, contest.id, must(players[0], 'a pupil'), match)))) {
    await vacate(db, match, peopleIn(opening.header));
    return false;
  }
  await addMatches(db, [opening]);
  return true;
}

const isOneEvent = ({ events, vacates, results, series, entrant, tournament, slow }: LogAppend): boolean =>
  events.length === 1 && !(vacates ?? results ?? series ?? entrant ?? tournament ?? slow);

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

    openMatch: (opening, invited) => database.write((db) => openMatch(db, opening, invited)),
    append: (entry) =>
      isOneEvent(entry) ? database.addEvent(firstRow(entry)) : database.write((db) => append(db, entry)),
    header: (id) => readHeader(read, id),
    match: (id) => readMatch(read, id),
    tail: (id, seq) => readTail(read, id, seq),
    async isOpen(id) {
      const header = await readHeader(read, id);
      const held =
        header?.terms.days === undefined
          ? seats.where('player', 'in', header?.players.map((player) => player.id) ?? ['']).where('match', '=', id)
          : read.selectFrom('slow_matches').select('match').where('match', '=', id).where('verdict', 'is', null);
      return !!(await held.executeTakeFirst());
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
