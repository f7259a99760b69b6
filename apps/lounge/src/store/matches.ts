import type { Offer } from '@crosscade/core/protocol';
import { sql } from 'kysely';
import { batched, inKeyOrder, inserter } from './batches.ts';
import type { Database, EventRow, Sql } from './database.ts';
import { fromJson, readInParts } from './database.ts';
import type { Appended, LogAppend, MatchHeader, MatchStore, StoredMatch, Tail } from './match-store.ts';
import { appendAll, appendSeating, dropOffers, openAll } from './match-writes.ts';
import { vacate } from './seats.ts';

const APPENDED: Appended = {};

const upsertOffers = inserter('invites', 'on conflict (code) do update set offer = excluded.offer');

async function addOffers(db: Sql, offers: readonly Offer[]): Promise<undefined[]> {
  const rows = new Map(offers.map((offer) => [offer.code, { code: offer.code, offer: JSON.stringify(offer) }]));
  await upsertOffers(
    db,
    inKeyOrder([...rows.values()], ({ code }) => code),
  );
  return [];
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
  const [openLive, openSlow, append] = [
    batched(database, openAll),
    batched(database, openAll),
    batched(database, appendAll),
  ];
  return {
    addInvite: batched(database, addOffers),
    dropInvite: async (code) => void (await database.write((db) => dropOffers(db, [code]))),
    invite: async (code) => offersIn(await invites.where('code', '=', code).execute())[0] ?? null,
    invites: async () => offersIn(await invites.execute()),

    openMatch: (opening, offered) => (opening.first.slow ? openSlow : openLive)({ ...opening, offered }),
    append(entry) {
      const { seats: returning } = entry;
      if (returning !== undefined) return database.write((db) => appendSeating(db, entry, returning));
      return isOneEvent(entry)
        ? database.addEvent(firstRow(entry)).then((added) => (added ? APPENDED : null))
        : append(entry);
    },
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
