// Format 1 kept totals, mutes and removals by name. Format 2 gives each to a player, and keeps a row for each round.
import { randomBytes } from 'node:crypto';
import type { Person } from '@crosscade/core/protocol';
import { likenessOf, nameKey } from '@crosscade/core/protocol';
import type { Kysely } from 'kysely';
import { sql } from 'kysely';
import { fromJson, inParts } from '../database.ts';
import type { Migration } from './dialect.ts';
import { tableMaker } from './dialect.ts';

interface Format1 {
  players: { id: string; token_hash: string; name: string; host: number; muted: number; admitted: string | null };
  passes: { hash: string; player: string | null; expires: number };
  matches: { id: string; header: string };
  seats: { player: string; match: string };
  standings: { name_key: string; game: string; name: string; won: number; lost: number; drawn: number };
  times: { name_key: string; game: string; title: string; name: string; ms: number };
  chat: { room: string; seq: number; player: string; name: string; said: string; date: number };
  house: { subject: string; value: string };
}

const REBUILT = ['players', 'passes', 'seats', 'standings', 'times', 'chat', 'house'] as const;

type Rows = { [Table in (typeof REBUILT)[number]]: Format1[Table][] };

/** A page at a time, since there may be millions. */
async function matchesPlayed(db: Kysely<Format1>): Promise<Map<string, number>> {
  const played = new Map<string, number>();
  for (let last: string | undefined = ''; last !== undefined;) {
    const page: Format1['matches'][] = await db
      .selectFrom('matches')
      .selectAll()
      .where('id', '>', last)
      .orderBy('id')
      .limit(5_000)
      .execute();
    for (const { header } of page)
      for (const { id } of (fromJson(header) as { players?: Person[] } | null)?.players ?? [])
        played.set(id, (played.get(id) ?? 0) + 1);
    last = page.at(-1)?.id;
  }
  return played;
}

/** Several players may have gone by one name. Its heir comes last: a host, or who played most, or else the newest. */
function byClaim({ players }: Rows, played: ReadonlyMap<string, number>): Format1['players'][] {
  const matches = ({ id }: Person): number => played.get(id) ?? 0;
  return players.toSorted((a, b) => a.host - b.host || matches(a) - matches(b) || (a.id < b.id ? -1 : 1));
}

function converted(old: Rows, played: ReadonlyMap<string, number>): Record<string, readonly object[]> {
  const now = Date.now();
  const players = byClaim(old, played);
  const heirs = new Map(players.map(({ id, name }) => [nameKey(name), id]));
  for (const { name_key, name } of [...old.standings, ...old.times]) {
    if (heirs.has(name_key)) continue;
    // No token leads to this player, but a host can join them with one.
    const id = randomBytes(12).toString('base64url');
    players.unshift({ id, token_hash: '', name, host: 0, muted: 0, admitted: null });
    heirs.set(name_key, id);
  }
  const hosts = new Set(players.filter(({ host }) => host).map(({ id }) => id));
  const subjects = new Set(old.house.map(({ subject }) => subject));
  const carried = ({ name_key, game }: { name_key: string; game: string }): object => {
    const player = heirs.get(name_key);
    return { match: `format 1 ${game} ${player}`, seat: 0, game, player, date: 0 };
  };
  const doorKey = { subject: 'door key', value: randomBytes(9).toString('hex').toUpperCase() };
  return {
    players: players.map((player) => {
      const barred = !player.host && subjects.has(`removed ${nameKey(player.name)}`);
      return { ...player, likeness: likenessOf(player.name), address: null, seen: now, removed: barred ? 0 : null };
    }),
    names: [...new Map(players.map(({ id, name }) => [likenessOf(name), id]))].map(([likeness, player]) => ({
      likeness,
      player,
    })),
    passes: old.passes.map((pass) => ({ ...pass, host: Number(pass.player === null), token_hash: null })),
    seats: old.seats.map(({ player, match }) => ({ player, match })),
    results: old.standings.flatMap((total) =>
      Object.entries({ won: total.won, lost: total.lost, draw: total.drawn })
        .flatMap(([verdict, rounds]) => Array<string>(rounds).fill(verdict))
        .map((verdict, index) => ({ ...carried(total), round: index + 1, verdict, score: null, counted: 1 })),
    ),
    times: old.times.map((best) => ({ ...carried(best), round: 0, title: best.title, ms: best.ms, struck: 0 })),
    chat: old.chat.map((line, index) => ({ ...line, id: `line${index}`, host: Number(hosts.has(line.player)) })),
    house: [
      ...old.house.filter(({ subject }) => !/^(muted|removed) /.test(subject)),
      ...(subjects.has('password') ? [doorKey] : []),
    ],
  };
}

export const format2: Migration = async (given, dialect) => {
  const db = given as unknown as Kysely<Format1>;
  const old: Partial<Record<keyof Rows, unknown>> = {};
  for (const name of REBUILT) {
    old[name] = await db.selectFrom(name).selectAll().execute();
    await db.schema.dropTable(name).execute();
  }

  const table = tableMaker(db, dialect);
  const [text, integer, someText, someInteger] = ['text', 'integer', 'text or null', 'integer or null'] as const;
  const person = { id: text, token_hash: text, name: text, likeness: text, host: integer, muted: integer };
  const seatInRound = { match: text, round: integer, seat: integer, game: text, player: text, date: integer };
  const inContest = { contest: someText, item: someInteger, mistakes: someInteger, ms: someInteger };
  const visits = { admitted: someText, address: someText, seen: integer, removed: someInteger, bot: someInteger };
  await table('players', { ...person, ...visits }, ['id']);
  await table('names', { likeness: text, player: text }, ['likeness']);
  await table('passes', { hash: text, host: integer, player: someText, token_hash: someText, expires: integer }, [
    'hash',
  ]);
  await table('seats', { player: text, match: text }, ['player']);
  await table('results', { ...seatInRound, verdict: text, score: someInteger, counted: integer, ...inContest }, [
    'match',
    'round',
    'seat',
  ]);
  await table('times', { ...seatInRound, title: text, ms: integer, struck: integer }, [
    'match',
    'round',
    'seat',
    'title',
  ]);
  const [real, someReal] = ['real', 'real or null'] as const;
  await table(
    'series',
    {
      ...seatInRound,
      ...{ seq: integer, rounds: integer, rival: text, verdict: text, won: integer, lost: integer },
      ...{ before: someReal, rating: someReal, deviation: someReal, rival_rating: someReal, rival_deviation: someReal },
    },
    ['match', 'round', 'seat'],
  );
  await table(
    'ratings',
    {
      game: text,
      player: text,
      rating: real,
      deviation: real,
      volatility: real,
      date: integer,
      settled_until: integer,
    },
    ['game', 'player'],
  );
  await table('chat', {
    room: text,
    seq: integer,
    id: text,
    player: text,
    name: text,
    host: integer,
    said: text,
    date: integer,
  });
  await table(
    'contests',
    { id: text, kind: text, logged: integer, date: integer, over: integer, version: integer, state: text, deal: text },
    ['id'],
  );
  await table('entrants', { contest: text, player: text, name: text, status: text, match: someText }, [
    'contest',
    'player',
  ]);
  await db.schema
    .alterTable('matches')
    .addColumn('date', dialect.integer, (column) => column.notNull().defaultTo(Date.now()))
    .execute();
  await table('contest_events', { contest: text, seq: integer, event: text }, ['contest', 'seq']);
  await table(
    'slow_matches',
    { player: text, match: text, to_move: integer, due: integer, wake: someInteger, verdict: someText },
    ['match', 'player'],
  );
  await table('dailies', { day: text, game: text, player: text, verdict: text, score: integer, date: integer }, [
    'day',
    'game',
    'player',
  ]);
  await table('house', { subject: text, value: text }, ['subject']);
  await table('visitors', { id: text, bytes: integer }, ['id']);
  await table('visitor_documents', { visitor: text, key: text, bytes: integer, text }, ['visitor', 'key']);

  const anyTable = given as unknown as Kysely<Record<string, Record<string, unknown>>>;
  for (const [name, rows] of Object.entries(converted(old as Rows, await matchesPlayed(db))))
    for (const part of inParts(rows)) await anyTable.insertInto(name).values(part).execute();

  const index = (name: string, on: string): ReturnType<typeof db.schema.createIndex> =>
    db.schema.createIndex(name).on(on);
  await index('players_by_token', 'players').column('token_hash').execute();
  await index('players_removed', 'players').column('removed').where(sql.ref('removed'), 'is not', null).execute();
  await index('results_by_player', 'results').column('player').execute();
  await index('results_by_contest', 'results').column('contest').where(sql.ref('contest'), 'is not', null).execute();
  await index('contests_by_date', 'contests').columns(['date', 'id']).execute();
  await index('contests_open', 'contests').column('over').execute();
  await index('entrants_by_player', 'entrants').column('player').execute();
  await index('seats_by_match', 'seats').column('match').execute();
  await index('slow_by_player', 'slow_matches').column('player').execute();
  await index('slow_by_wake', 'slow_matches').column('wake').where(sql.ref('wake'), 'is not', null).execute();
  await index('times_by_player', 'times').column('player').execute();
  await index('series_by_player', 'series').columns(['player', 'date']).execute();
  await index('chat_in_order', 'chat').columns(['room', 'seq']).execute();
};
