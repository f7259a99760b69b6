import { likenessOf } from '@crosscade/core/protocol';
import type { SelectQueryBuilder } from 'kysely';
import { sql } from 'kysely';
import { batched, inKeyOrder, inserter } from './batches.ts';
import { mergeDailies } from './dailies.ts';
import type { Database, Sql } from './database.ts';
import { fromJson, inParts, readInParts } from './database.ts';
import type { MatchHeader } from './match-store.ts';
import type { Player, PlayerStore } from './player-store.ts';
import { mergeRatings } from './ratings.ts';
import type { Tables } from './tables.ts';
import { botMark, flag } from './tables.ts';
import { logForEntrant } from './tournament-log.ts';

function playerOf(row: Tables['players']): Player {
  const { id, name, token_hash, host, muted, admitted, address, seen, removed, bot } = row;
  const marks = { host: host === 1, muted: muted === 1, ...botMark(bot) };
  return { id, name, tokenHash: token_hash, ...marks, admitted, address, seen, removed };
}

async function takeName(db: Sql, player: string, name: string, instead: string | null): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('names')
    .values({ likeness: likenessOf(name), player })
    .onConflict((taken) =>
      taken
        .column('likeness')
        .doUpdateSet({ player })
        .where('names.player', 'in', [player, instead ?? player]),
    )
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

const insertNames = inserter<'names', 'player'>('names', 'on conflict do nothing returning player');
const insertPlayers = inserter('players');

function rowOf(player: Player): Tables['players'] {
  const { id, name, tokenHash, host, muted, admitted, address, seen, removed, bot = false } = player;
  const likeness = likenessOf(name);
  return {
    id,
    name,
    token_hash: tokenHash,
    likeness,
    host: flag(host),
    muted: flag(muted),
    admitted,
    address,
    seen,
    removed,
    bot: flag(bot),
  };
}

/** Each under a name that nobody has. */
async function addPlayers(db: Sql, players: readonly Player[]): Promise<boolean[]> {
  const rows = players.map(rowOf);
  const names = inKeyOrder(rows, ({ likeness }) => likeness).map(({ id, likeness }) => ({ likeness, player: id }));
  const named = new Set((await insertNames(db, names)).map(({ player }) => player));
  await insertPlayers(
    db,
    rows.filter(({ id }) => named.has(id)),
  );
  return players.map(({ id }) => named.has(id));
}

async function addInstead(db: Sql, player: Player, instead: string): Promise<boolean> {
  if (!(await takeName(db, player.id, player.name, instead))) return false;
  await insertPlayers(db, [rowOf(player)]);
  return true;
}

export async function deletePlayer(db: Sql, id: string): Promise<void> {
  await db.deleteFrom('names').where('player', '=', id).execute();
  await db.deleteFrom('players').where('id', '=', id).execute();
}

/** The match that a player has a seat at, and their slow ones. */
const matchesOf = (db: Sql, player: string): SelectQueryBuilder<Tables, 'seats', { match: string }> =>
  db
    .selectFrom('seats')
    .select('match')
    .where('player', '=', player)
    .union(db.selectFrom('slow_matches').select('match').where('player', '=', player).where('verdict', 'is', null));

async function renameInMatches(db: Sql, player: string, name: string): Promise<void> {
  const rows = await db.selectFrom('matches').select('header').where('id', 'in', matchesOf(db, player)).execute();
  for (const header of rows.flatMap((row) => (fromJson(row.header) as MatchHeader | null) ?? [])) {
    const players = header.players.map((person) => (person.id === player ? { ...person, name } : person));
    await db
      .updateTable('matches')
      .set({ header: JSON.stringify({ ...header, players }) })
      .where('id', '=', header.id)
      .execute();
  }
}

async function rename(db: Sql, id: string, name: string, instead: string | null): Promise<boolean> {
  if (!(await takeName(db, id, name, instead))) return false;
  const likeness = likenessOf(name);
  await db.deleteFrom('names').where('player', '=', id).where('likeness', '<>', likeness).execute();
  await db.updateTable('players').set({ name, likeness }).where('id', '=', id).execute();
  await db.updateTable('chat').set({ name }).where('player', '=', id).execute();
  // The results of a contest that is over keep the name as it was.
  const open = db.selectFrom('contests').select('id').where('over', '=', 0);
  await db.updateTable('entrants').set({ name }).where('player', '=', id).where('contest', 'in', open).execute();
  await renameInMatches(db, id, name);
  await logForEntrant(db, { type: 'renamed', players: [id], name }, 'open');
  return true;
}

async function remove(db: Sql, id: string, date: number): Promise<void> {
  await db.updateTable('players').set({ removed: date }).where('id', '=', id).execute();
  await db.deleteFrom('chat').where('player', '=', id).execute();
  await logForEntrant(db, { type: 'left', players: [id], status: 'removed' }, 'all');
}

async function merge(db: Sql, id: string, into: string): Promise<boolean> {
  const both = await db.selectFrom('players').selectAll().where('id', 'in', [id, into]).execute();
  const [newer, older] = [id, into].map((wanted) => both.find((player) => player.id === wanted));
  const seat = await matchesOf(db, id).executeTakeFirst();
  if (!newer || !older || seat) return false;
  const { token_hash, admitted, address, seen } = newer;
  const host = flag(newer.host + older.host > 0);
  const muted = flag(newer.muted + older.muted > 0 && !host);
  await deletePlayer(db, id);
  await db
    .updateTable('players')
    .set({ token_hash, admitted, address, seen, host, muted })
    .where('id', '=', into)
    .execute();
  // A link that the old device has made would lead back in.
  await db.deleteFrom('passes').where('player', 'in', [id, into]).execute();
  await db.updateTable('chat').set({ player: into, name: older.name }).where('player', '=', id).execute();
  const matches = db.selectFrom('results').select('match');
  const shared = matches.where('player', '=', id).intersect(matches.where('player', '=', into));
  // Nobody wins against themselves.
  await db.updateTable('results').set({ counted: 0 }).where('match', 'in', shared).execute();
  for (const table of ['results', 'times'] as const)
    await db.updateTable(table).set({ player: into }).where('player', '=', id).execute();
  await mergeRatings(db, id, into);
  await mergeDailies(db, id, into);
  await db.deleteFrom('slow_matches').where('player', '=', id).execute();
  await logForEntrant(db, { type: 'merged', players: [id, into], name: older.name }, 'all');
  // Where both have entered one contest, its results go on showing the two.
  const entered = db.selectFrom('entrants').select('contest').where('player', '=', into);
  await db
    .updateTable('entrants')
    .set({ player: into })
    .where('player', '=', id)
    .where('contest', 'not in', entered)
    .execute();
  return true;
}

/** A class's results reserve no name, and nor does a seat at a class round that the pupil is done with. */
async function hasResultOrSeat(db: Sql, id: string): Promise<boolean> {
  const done = db.selectFrom('entrants').select('match').where('player', '=', id).where('status', '=', 'finished');
  const queries = [
    db.selectFrom('results').select('player').where('player', '=', id).where('item', 'is', null).limit(1),
    db.selectFrom('times').select('player').where('player', '=', id).limit(1),
    db.selectFrom('slow_matches').select('player').where('player', '=', id).limit(1),
    db
      .selectFrom('entrants')
      .innerJoin('contests', 'contests.id', 'entrants.contest')
      .select('player')
      .where((row) => row.and({ player: id, over: 0 }))
      .where('kind', '<>', 'class'),
    db
      .selectFrom('seats')
      .select('player')
      .where('player', '=', id)
      .where('match', 'not in', done.$castTo<{ match: string }>()),
  ];
  for (const query of queries) if (await query.executeTakeFirst()) return true;
  return false;
}

async function findPlayers(db: Sql, part: string, most: number): Promise<Player[]> {
  const wanted = likenessOf(part);
  const rows = await db
    .selectFrom('players')
    .selectAll()
    .where(sql<boolean>`likeness like ${`%${wanted.replace(/[%_!]/g, '!$&')}%`} escape '!'`)
    .orderBy(sql`likeness = ${wanted}`, 'desc')
    .orderBy(sql`(host + muted > 0 or removed is not null)`, 'desc')
    .orderBy('seen', 'desc')
    .limit(most)
    .execute();
  return rows.map(playerOf);
}

export function playersIn(database: Database): PlayerStore {
  const { read } = database;
  const players = read.selectFrom('players').selectAll('players');
  const addPlayer = batched(database, addPlayers);
  const having = async (column: 'id' | 'token_hash', values: readonly string[]): Promise<Player[]> =>
    (await readInParts(values, (part) => players.where(column, 'in', part).execute())).map(playerOf);
  return {
    addPlayer: (player, instead) =>
      instead === null ? addPlayer(player) : database.write((db) => addInstead(db, player, instead)),
    rename: (id, name, instead) => database.write((db) => rename(db, id, name, instead)),
    async changePlayer(id, { host, muted, bot, ...rest }) {
      const changes = {
        ...rest,
        ...(host !== undefined && { host: flag(host) }),
        ...(muted !== undefined && { muted: flag(muted) }),
        ...(bot !== undefined && { bot: flag(bot) }),
      };
      await database.write((db) => db.updateTable('players').set(changes).where('id', '=', id).execute());
    },
    changePlayers: (ids, changes) =>
      database.write(async (db) => {
        for (const part of inParts(ids.toSorted()))
          await db.updateTable('players').set(changes).where('id', 'in', part).execute();
      }),
    remove: (id, date) => database.write((db) => remove(db, id, date)),
    readmit: (id) =>
      database.write(async (db) => {
        const all = db.updateTable('players').set({ removed: null }).where('removed', 'is not', null);
        await (id === undefined ? all : all.where('id', '=', id)).execute();
      }),
    merge: (id, into) => database.write((db) => merge(db, id, into)),

    player: async (id) => (await having('id', [id]))[0] ?? null,
    players: (ids) => having('id', ids),
    playersWithTokens: (hashes) => having('token_hash', hashes),
    async holderOf(name) {
      const holders = players.innerJoin('names', 'names.player', 'players.id');
      const row = await holders.where('names.likeness', '=', likenessOf(name)).executeTakeFirst();
      return row ? playerOf(row) : null;
    },
    hasResultOrSeat: (id) => hasResultOrSeat(read, id),
    findPlayers: (part, most) => findPlayers(read, part, most),
    removals: () =>
      read.selectFrom('players').select(['id', 'address', 'removed']).where('removed', 'is not', null).execute(),
  };
}
