import type { Offer } from '@crosscade/core/protocol';
import { nameKey } from '@crosscade/core/protocol';
import type { Database, EventRow, Transaction, Value } from './database.ts';
import { ADD_EVENT, change, fromJson, inParts } from './database.ts';
import type { Entry, HeldSeat, MatchHeader, MatchStore, Results, StoredMatch, Tail } from './store.ts';

const ADD_STANDINGS = `
  INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?), (?, ?, ?, ?, ?, ?)
  ON CONFLICT (name_key, game) DO UPDATE SET name = excluded.name,
  won = standings.won + excluded.won, lost = standings.lost + excluded.lost, drawn = standings.drawn + excluded.drawn`;

const ADD_TIME = `
  INSERT INTO times VALUES (?, ?, ?, ?, ?) ON CONFLICT (name_key, game, title)
  DO UPDATE SET name = excluded.name, ms = excluded.ms WHERE excluded.ms < times.ms`;

const ADD_SEAT = 'INSERT INTO seats VALUES (?, ?, ?) ON CONFLICT DO NOTHING';
const ADD_SEATS = 'INSERT INTO seats VALUES (?, ?, ?), (?, ?, ?) ON CONFLICT DO NOTHING';
const DROP_INVITE = 'DELETE FROM invites WHERE code = ?';
const DROP_SEAT = 'DELETE FROM seats WHERE player = ? AND match = ?';

/** Transactions that take their rows in one order cannot deadlock. */
const inKeyOrder = <T extends { readonly name: string }>(named: readonly T[]): (readonly [string, T])[] =>
  named.map((item) => [nameKey(item.name), item] as const).sort(([a], [b]) => (a === b ? 0 : a < b ? -1 : 1));

const rowOf = ({ match, seq, stamp, at, events }: Entry, index: number): EventRow => [
  match,
  seq + index,
  stamp,
  at,
  JSON.stringify(events[index]),
];

function* addResults({ game, verdicts, times }: Results): Transaction<void> {
  const values: Value[] = [];
  for (const [key, { name, verdict }] of inKeyOrder(verdicts))
    values.push(key, game, name, Number(verdict === 'won'), Number(verdict === 'lost'), Number(verdict === 'draw'));
  if (verdicts.length === 2) yield* change(ADD_STANDINGS, ...values);
  for (const [key, { name, title, time }] of inKeyOrder(times)) yield* change(ADD_TIME, key, game, title, name, time);
}

function* append(entry: Entry): Transaction<boolean> {
  // A log has no gaps, so only the first event can find its place taken.
  for (const index of entry.events.keys()) if ((yield* change(ADD_EVENT, ...rowOf(entry, index))) === 0) return false;
  if (entry.vacates !== undefined) yield* change(DROP_SEAT, entry.vacates, entry.match);
  if (entry.results) yield* addResults(entry.results);
  return true;
}

/** The seats' unique keys decide between two matches that want one player, on whichever nodes they open. */
function* openMatch(header: MatchHeader, first: Entry, invited: boolean): Transaction<boolean> {
  const { id, code, players } = header;
  const seats: Value[] = [];
  for (const [key, player] of inKeyOrder(players)) seats.push(key, player.id, id);
  const sql = players.length === 1 ? ADD_SEAT : ADD_SEATS;
  const seated = (yield* change(sql, ...seats)) === players.length;
  if (!seated || (invited && (yield* change(DROP_INVITE, code)) === 0)) {
    for (const player of players) yield* change(DROP_SEAT, player.id, id);
    return false;
  }
  yield* change('INSERT INTO matches VALUES (?, ?)', id, JSON.stringify(header));
  return yield* append(first);
}

async function readHeader(db: Database, id: string): Promise<MatchHeader | null> {
  const found = await db.find<{ header: string }>('SELECT header FROM matches WHERE id = ?', id);
  return fromJson(found?.header) as MatchHeader | null;
}

async function readTail(db: Database, id: string, seq: number): Promise<Tail | null> {
  const sql = 'SELECT stamp, at, event FROM events WHERE match = ? AND seq >= ? ORDER BY seq';
  const rows = await db.read<{ stamp: number; at: number; event: string }>(sql, id, seq);
  const last = rows.at(-1);
  return last ? { stamp: last.stamp, at: last.at, events: rows.map(({ event }) => fromJson(event)) } : null;
}

async function readMatch(db: Database, id: string): Promise<StoredMatch | null> {
  const [header, log] = await Promise.all([readHeader(db, id), readTail(db, id, 0)]);
  return header && log && { ...header, ...log };
}

const offersIn = (rows: readonly { readonly offer: string }[]): Offer[] =>
  rows.flatMap(({ offer }) => (fromJson(offer) as Offer | null) ?? []);

export const matchesIn = (db: Database): MatchStore => ({
  async addInvite(invite) {
    const sql = 'INSERT INTO invites VALUES (?, ?) ON CONFLICT (code) DO UPDATE SET offer = excluded.offer';
    await db.write(change(sql, invite.code, JSON.stringify(invite)));
  },
  dropInvite: async (code) => void (await db.write(change(DROP_INVITE, code))),
  invite: async (code) => offersIn(await db.read('SELECT offer FROM invites WHERE code = ?', code))[0] ?? null,
  invites: async () => offersIn(await db.read('SELECT offer FROM invites')),

  openMatch: (header, first, invited) => db.write(openMatch(header, first, invited)),
  append: (entry) =>
    entry.events.length === 1 && entry.vacates === undefined && !entry.results
      ? db.addEvent(rowOf(entry, 0))
      : db.write(append(entry)),
  match: (id) => readMatch(db, id),
  tail: (id, seq) => readTail(db, id, seq),
  async isOpen(id) {
    const [first, last = first] = (await readHeader(db, id))?.players ?? [];
    const sql = 'SELECT match FROM seats WHERE player IN (?, ?) AND match = ? LIMIT 1';
    return (await db.find(sql, first?.id ?? null, last?.id ?? null, id)) !== null;
  },
  async movedOn(heads) {
    const reads = inParts(heads, '(?, CAST(? AS BIGINT))').map(({ part, marks }) =>
      db.read<{ match: string }>(
        `SELECT match FROM events WHERE (match, seq) IN (VALUES ${marks})`,
        ...part.flatMap(({ match, seq }) => [match, seq]),
      ),
    );
    return (await Promise.all(reads)).flat().map(({ match }) => match);
  },

  seatNamed: (name) => db.find<HeldSeat>('SELECT player, match FROM seats WHERE name_key = ?', nameKey(name)),
  async seatsOf(players) {
    const reads = inParts(players).map(({ part, marks }) =>
      db.read<HeldSeat>(`SELECT player, match FROM seats WHERE player IN (${marks})`, ...part),
    );
    return (await Promise.all(reads)).flat();
  },
  vacate: async ({ player, match }) => void (await db.write(change(DROP_SEAT, player, match))),
});
