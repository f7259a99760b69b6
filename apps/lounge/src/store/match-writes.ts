// Opening matches and adding to their logs, many at a time.
import { must } from '@crosscade/core/kernel';
import { inKeyOrder, inserter } from './batches.ts';
import { seatEntrant } from './contests.ts';
import type { Sql } from './database.ts';
import type { Appended, LogAppend, Opening } from './match-store.ts';
import { addSeries } from './ratings.ts';
import { addResults } from './results.ts';
import { peopleIn, reserve, takeSeats, vacate } from './seats.ts';
import { saveTurns } from './slow-matches.ts';
import type { Tables } from './tables.ts';
import { logEvents } from './tournament-log.ts';

const insertMatches = inserter('matches');
const insertEvents = inserter('events');
const tryEvents = inserter<'events', 'match' | 'seq'>('events', 'on conflict do nothing returning match, seq');

const rowsOf = ({ match, seq, stamp, at, events }: LogAppend): Tables['events'][] =>
  events.map((event, index) => ({ match, seq: seq + index, stamp, at, event: JSON.stringify(event) }));

export async function appendAll(db: Sql, entries: readonly LogAppend[]): Promise<(Appended | null)[]> {
  const rows = new Map(inKeyOrder(entries, ({ match }) => match).map((entry) => [entry, rowsOf(entry)]));
  // A log has no gaps, so only the first event can find its place taken.
  const added = await tryEvents(
    db,
    [...rows.values()].flatMap((own) => own.slice(0, 1)),
  );
  const places = new Set(added.map(({ match, seq }) => `${match} ${seq}`));
  const taken = entries.filter(({ match, seq }) => places.delete(`${match} ${seq}`));
  await insertEvents(
    db,
    taken.flatMap((entry) => rows.get(entry)?.slice(1) ?? []),
  );
  const leavers = inKeyOrder(
    taken.filter(({ vacates }) => vacates !== undefined),
    ({ vacates = '' }) => vacates,
  );
  for (const { match, vacates = '' } of leavers) await vacate(db, match, [vacates]);
  await addResults(
    db,
    taken.flatMap(({ match, results }) => (results ? [[match, results] as const] : [])),
  );
  const rated = await addSeries(
    db,
    taken.flatMap(({ match, seq, events, series }) => (series ? { match, seq: seq + events.length, series } : [])),
  );
  for (const { contest, player, status } of taken.flatMap(({ entrant }) => entrant ?? []))
    await db
      .updateTable('entrants')
      .set({ status })
      .where((row) => row.and({ contest, player }))
      .execute();
  await saveTurns(db, taken);
  await logEvents(
    db,
    taken.flatMap(({ tournament }) => tournament ?? []),
  );
  const stored = new Set(taken);
  return entries.map((entry) => (stored.has(entry) ? { rated: rated.get(entry.match) } : null));
}

/** For events that seat a player again. */
export async function appendSeating(db: Sql, entry: LogAppend, player: string): Promise<Appended | null> {
  if ((await takeSeats(db, [{ player, match: entry.match }])).size === 0) return null;
  const [appended = null] = await appendAll(db, [entry]);
  if (!appended) await vacate(db, entry.match, [player]);
  return appended;
}

export async function addMatches(db: Sql, openings: readonly Opening[]): Promise<void> {
  const firsts = openings.map(({ first }) => first);
  await insertMatches(
    db,
    openings.map(({ header, date }) => ({ id: header.id, header: JSON.stringify(header), date })),
  );
  await insertEvents(db, firsts.flatMap(rowsOf));
  await saveTurns(db, firsts);
}

/** Gives the codes of those that were still there. */
export async function dropOffers(db: Sql, codes: readonly string[]): Promise<Set<string>> {
  const rows =
    codes.length > 0 ? await db.deleteFrom('invites').where('code', 'in', codes).returning('code').execute() : [];
  return new Set(rows.map(({ code }) => code));
}

export interface WantedMatch extends Opening {
  /** It uses up the stored offer that it comes of. */
  readonly offered: boolean;
}

/** They are all slow, or none is. */
export async function openAll(db: Sql, wanted: readonly WantedMatch[]): Promise<boolean[]> {
  const room = await reserve(db, wanted);
  const offers = await dropOffers(
    db,
    wanted.flatMap(({ header, offered }, index) => (offered && room[index] ? header.code : [])),
  );
  const opened: boolean[] = [];
  for (const [index, { header, offered }] of wanted.entries()) {
    const { id, code, contest, players } = header;
    const free = !!room[index] && (!offered || offers.delete(code));
    opened.push(free && (!contest || (await seatEntrant(db, contest.id, must(players[0], 'a pupil'), id))));
    if (!opened[index]) await vacate(db, id, peopleIn(header));
  }
  await addMatches(
    db,
    wanted.filter((_, index) => opened[index]),
  );
  // One may have lost a seat only to another that has failed.
  for (const [index, one] of wanted.entries())
    if (!room[index] && wanted.length > 1) opened[index] = !!(await openAll(db, [one]))[0];
  return opened;
}
