// Deleting for good: the logs of old matches, and all that is one player's.
import type { TournamentEvent } from '@crosscade/core/tournament';
import type { Database, Sql } from './database.ts';
import { fromJson, inParts } from './database.ts';
import { deletePlayer } from './players.ts';
import type { ErasingStore } from './store.ts';

const A_PAGE = { ofIds: 200, ofHeaders: 5_000 };

async function oldMatches(db: Sql, since: number, after: string): ReturnType<ErasingStore['oldMatches']> {
  const page = await db
    .selectFrom('matches')
    .select(['id', 'date'])
    .where('id', '>', after)
    .orderBy('id')
    .limit(A_PAGE.ofIds)
    .execute();
  const ids = page.filter(({ date }) => date < since).map(({ id }) => id);
  if (ids.length === 0) return { matches: [], next: null };
  const open = db.selectFrom('contests').select('id').where('over', '=', 0);
  const kept = await db
    .selectFrom('results')
    .select('match')
    .where('match', 'in', ids)
    .where((row) => row.or([row('date', '>=', since), row('contest', 'in', open)]))
    .union(db.selectFrom('slow_matches').select('match').where('match', 'in', ids).where('verdict', 'is', null))
    .execute();
  const seats = await db.selectFrom('seats').select('match').where('match', 'in', ids).execute();
  const among = (rows: readonly { readonly match: string }[], id: string): boolean =>
    rows.some(({ match }) => match === id);
  return {
    matches: ids.filter((id) => !among(kept, id)).map((id) => ({ id, seated: among(seats, id) })),
    next: page.at(-1)?.id ?? null,
  };
}

async function dropMatches(db: Sql, ids: readonly string[]): Promise<void> {
  for (const table of ['events', 'seats', 'slow_matches'] as const)
    await db.deleteFrom(table).where('match', 'in', ids).execute();
  await db.deleteFrom('chat').where('room', 'in', ids).execute();
  await db.deleteFrom('matches').where('id', 'in', ids).execute();
}

/** Nothing leads from a player to all their matches, since this is all that would use it. So the headers are read through. */
async function matchesNaming(db: Sql, player: string): Promise<string[]> {
  const own = await db.selectFrom('results').select('match').distinct().where('player', '=', player).execute();
  const found = new Set(own.map(({ match }) => match));
  for (let after: string | undefined = ''; after !== undefined; await new Promise(setImmediate)) {
    const page: { id: string; header: string }[] = await db
      .selectFrom('matches')
      .select(['id', 'header'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(A_PAGE.ofHeaders)
      .execute();
    for (const { id, header } of page) if (header.includes(`"id":"${player}"`)) found.add(id);
    after = page.at(-1)?.id;
  }
  return [...found];
}

async function blankInTournaments(db: Sql, player: string): Promise<void> {
  const entered = db.selectFrom('entrants').select('contest').where('player', '=', player);
  const named = await db
    .selectFrom('contest_events')
    .selectAll()
    .where('contest', 'in', entered)
    .where('event', 'like', '%"name":%')
    .execute();
  const events = named.map((row) => ({ ...row, read: fromJson(row.event) as TournamentEvent | null }));
  // They may have entered as somebody who has since been merged into them.
  const ids = new Set([player]);
  for (const { read } of events.toSorted((a, b) => b.seq - a.seq))
    if (read?.type === 'merged' && ids.has(read.players[1])) ids.add(read.players[0]);
  for (const { contest, seq, read } of events)
    if (read?.players.some((id) => ids.has(id)))
      await db
        .updateTable('contest_events')
        .set({ event: JSON.stringify({ ...read, name: '' }) })
        .where((row) => row.and({ contest, seq }))
        .execute();
}

/** Every table that has a row for a player. */
const OWN = ['passes', 'seats', 'slow_matches', 'results', 'series', 'ratings', 'times', 'entrants', 'chat'] as const;

/** What they kept here as a visitor over ssh. Their token, which a visitor holds as its hash, leads to their key. */
async function eraseVisitor(db: Sql, player: string): Promise<void> {
  const found = await db.selectFrom('players').select('token_hash').where('id', '=', player).executeTakeFirst();
  if (!found) return;
  const holders = await db
    .selectFrom('visitor_documents')
    .select('visitor')
    .where('key', 'like', 'token/%')
    .where('text', 'like', `%"${found.token_hash}"%`)
    .execute();
  for (const { visitor } of holders) {
    await db.deleteFrom('visitor_documents').where('visitor', '=', visitor).execute();
    await db.deleteFrom('visitors').where('id', '=', visitor).execute();
  }
}

async function erasePlayer(db: Sql, player: string): Promise<void> {
  await eraseVisitor(db, player);
  await blankInTournaments(db, player);
  for (const table of OWN) await db.deleteFrom(table).where('player', '=', player).execute();
  await deletePlayer(db, player);
}

export const erasingIn = (database: Database): ErasingStore => ({
  oldMatches: (since, after) => oldMatches(database.read, since, after),
  async dropMatches(ids) {
    for (const part of inParts(ids)) await database.write((db) => dropMatches(db, part));
  },
  matchesNaming: (player) => matchesNaming(database.read, player),
  async erasePlayer(player) {
    await database.write((db) => erasePlayer(db, player));
    await database.scrub?.();
  },
});
