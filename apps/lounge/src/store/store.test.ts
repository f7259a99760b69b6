import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unwrap } from '@crosscade/core/kernel';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../testing/harness.ts';
import { describeWith } from '../testing/needs.ts';
import { POSTGRES, runSql, sharedPostgres } from '../testing/postgres.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { openStore } from './open.ts';
import { openPostgres } from './postgres.ts';
import { openSqlite } from './sqlite.ts';
import { backUpSqlite } from './sqlite-files.ts';
import { LOBBY } from './store.ts';

const [ANN, BO, CY] = ['Ann', 'Bo', 'Cy'].map((name) => ({ id: name.toLowerCase(), name }));
const player = (person) => ({
  ...person,
  tokenHash: `hash of ${person.id}`,
  host: false,
  muted: false,
  admitted: null,
  address: null,
  seen: 2 ** 41,
  removed: null,
});
const header = (id, ...players) => ({ id, code: 'CODE', rulesVersion: 1, terms: { game: 'tictactoe' }, players });
const entry = (match, seq, events = [{ seq }], more = {}) => ({ match, seq, events, stamp: 2 ** 40, at: seq, ...more });
const line = (from, text) => ({ id: text.replace(' ', '-'), from, text, date: 1_800_000_000_000 });
const won = (round, winner, loser, times = []) => ({
  game: 'tangram',
  round,
  date: 1_800_000_000_000,
  counted: true,
  seats: [
    { player: winner.id, verdict: 'won', score: 41_200 },
    { player: loser.id, verdict: 'lost', score: null },
  ],
  times: times.map((time) => ({ seat: 0, title: 'cat', time })),
});

async function opened(opening) {
  const value = unwrap(await opening);
  let closing;
  const close = value.close.bind(value);
  value.close = () => (closing ??= close());
  onTestFinished(value.close);
  return value;
}

const rows = (db, query) => db.write(async (inside) => (await sql.raw(query).execute(inside)).rows);

function contract(newPlace, openDatabase) {
  async function fresh() {
    const store = await opened(openStore(await newPlace()));
    for (const person of [ANN, BO, CY]) await store.addPlayer(player(person), null);
    return store;
  }
  const open = (store, id, ...players) =>
    store.openMatch({ header: header(id, ...players), first: entry(id, 0), date: 0 }, false);

  test('all that is written is there when the store is opened again', async () => {
    const place = await newPlace();
    const first = await opened(openStore(place));
    const events = [{ text: 'nul \u0000, half \ud83d, whole 🚢, \'quotes" ? $1 \\' }];
    await first.addPlayer(player(ANN), null);
    await open(first, 'm', ANN, BO);
    await Promise.all([
      first.append(entry('m', 1, events)),
      first.saveSettings({ chat: 'off' }),
      first.saveUptime(2 ** 40),
    ]);
    await first.close();
    const again = await opened(openStore(place));
    expect(await again.player('ann')).toEqual(player(ANN));
    expect(await again.match('m')).toEqual({
      ...header('m', ANN, BO),
      stamp: 2 ** 40,
      at: 1,
      events: [{ seq: 0 }, ...events],
    });
    expect([await again.settings(), await again.uptime()]).toEqual([new Map([['chat', 'off']]), 2 ** 40]);
    expect([await again.player('bo'), await again.match('other')]).toEqual([null, null]);
  });

  test('the end of a log is read alone', async () => {
    const store = await fresh();
    await open(store, 'm', ANN, BO);
    await store.append(entry('m', 1, ['one', 'two']));
    expect(await store.tail('m', 2)).toEqual({ events: ['two'], stamp: 2 ** 40, at: 1 });
    expect([await store.tail('m', 3), await store.tail('other', 0)]).toEqual([null, null]);
  });

  test('the end of a series that is stored twice, as by two nodes, is rated once', async () => {
    const store = await fresh();
    await open(store, 'm', ANN, BO);
    const ending = { round: 1, rounds: 1, date: 1, players: ['ann', 'bo'], wins: [1, 0], winner: 0 };
    const end = entry('m', 1, ['end'], { series: { game: 'tangram', rated: true, ...ending } });
    await Promise.all([store.append(end), store.append(end)]);
    const ratings = await store.ratingsOf('tangram', ['bo', 'cy', 'ann'], 1);
    expect(ratings.map(({ rating }) => Math.round(rating))).toEqual([1338, 1500, 1662]);
  });

  test('of several appends at one place, exactly one is taken, with all that comes with it', async () => {
    const store = await fresh();
    await open(store, 'm', ANN, BO);
    const rivals = [
      entry('m', 1, ['one']),
      entry('m', 1, ['other']),
      entry('m', 1, ['two', 'events'], { vacates: 'ann', results: won(1, ANN, BO) }),
    ];
    const taken = (await Promise.all(rivals.map((rival) => store.append(rival)))).map(Boolean);
    expect(taken.filter(Boolean)).toHaveLength(1);
    expect((await store.match('m')).events.slice(1)).toEqual(rivals[taken.indexOf(true)].events);
    expect([(await store.seatsOf(['ann'])).length === 0, (await store.boards(null)).leaders.length > 0]).toEqual([
      taken[2],
      taken[2],
    ]);
    expect(
      await store.movedOn([
        { match: 'm', seq: 1 },
        { match: 'm', seq: 9 },
        { match: 'x', seq: 0 },
      ]),
    ).toEqual(['m']);
  });

  test('a player has one seat, and a match that loses the race leaves nothing', async () => {
    const store = await fresh();
    const taken = await Promise.all([open(store, 'a', ANN, BO), open(store, 'b', CY, BO)]);
    expect(taken.filter(Boolean)).toHaveLength(1);
    const [winner, loser] = taken[0] ? ['a', 'b'] : ['b', 'a'];
    expect((await store.seatsOf(['ann', 'bo', 'cy'])).map(({ match }) => match)).toEqual([winner, winner]);
    expect([await store.match(loser), await store.isOpen(loser), await store.isOpen(winner)]).toEqual([
      null,
      false,
      true,
    ]);
  });

  test('an invite opens one match', async () => {
    const store = await fresh();
    const invite = { code: 'CODE', from: ANN, to: null, terms: {} };
    await store.addInvite(invite);
    expect([await store.invite('CODE'), await store.invites()]).toEqual([invite, [invite]]);
    expect(await store.openMatch({ header: header('a', ANN), first: entry('a', 0), date: 0 }, true)).toBe(true);
    expect(await store.openMatch({ header: header('b', BO), first: entry('b', 0), date: 0 }, true)).toBe(false);
    expect([await store.invites(), await store.seatsOf(['bo'])]).toEqual([[], []]);
  });

  test('a pass is spent once, and a new one ends the last', async () => {
    const store = await fresh();
    const pass = { host: false, player: 'ann', expires: 2 ** 41 };
    for (const hash of ['old', 'new']) await store.addPass({ ...pass, hash });
    const found = await store.pass('new');
    expect([await store.pass('old'), found]).toEqual([null, { ...pass, hash: 'new', tokenHash: null }]);
    expect(await store.openPass(found, { player: 'ann', tokenHash: 'next' })).toBe(true);
    expect((await Promise.all([1, 2].map(() => store.spendPass(found, 'ann', 'next')))).sort()).toEqual([false, true]);
    expect(await store.playersWithTokens(['hash of ann', 'next'])).toMatchObject([{ id: 'ann', tokenHash: 'next' }]);
  });

  test('the boards count wins and keep best times', async () => {
    const store = await fresh();
    const rounds = [won(1, BO, ANN, [90]), won(2, ANN, BO, [70]), won(3, ANN, CY, [80])];
    for (const [seq, results] of rounds.entries()) await store.append(entry('m', seq, [{}], { results }));
    const { leaders, times } = await store.boards(null);
    expect([...leaders, ...times].map((row) => Object.values(row).join(' '))).toEqual([
      'tangram ann Ann 2 1 0',
      'tangram bo Bo 1 1 0',
      'tangram cy Cy 0 1 0',
      'tangram ann Ann cat 70',
      'tangram bo Bo cat 90',
    ]);
  });

  test('each round leaves a row for each player', async () => {
    const place = await newPlace();
    const store = await opened(openStore(place));
    await store.append(entry('m', 0, [{}], { results: won(3, BO, ANN) }));
    await store.close();
    const query = 'SELECT match, round, game, player, verdict, score, date FROM results ORDER BY seat';
    expect((await rows(await opened(openDatabase(place)), query)).map(Object.values)).toEqual([
      ['m', 3, 'tangram', 'bo', 'won', 41_200, 1_800_000_000_000],
      ['m', 3, 'tangram', 'ann', 'lost', null, 1_800_000_000_000],
    ]);
  });

  test('a chat keeps its last hundred lines, in order', async () => {
    const store = await fresh();
    const texts = Array.from({ length: 103 }, (_, index) => `line ${index}`);
    for (const text of texts) await store.addLine(LOBBY, line(ANN, text));
    await store.addLine('m', line(BO, 'private'));
    expect((await store.lines(LOBBY)).map(({ text }) => text)).toEqual(texts.slice(3));
    expect(await store.lines('m')).toEqual([line(BO, 'private')]);
  });

  test("a new name goes everywhere that the old one stood, unless it is another's", async () => {
    const store = await fresh();
    await open(store, 'm', ANN, BO);
    await store.append(entry('m', 1, [{}], { results: won(1, ANN, BO) }));
    await store.addLine(LOBBY, line(ANN, 'hello'));
    expect([await store.rename('ann', 'BO', null), await store.rename('ann', 'Di', null)]).toEqual([false, true]);
    const everything = [store.player('ann'), store.match('m'), store.lines(LOBBY), store.boards(null)];
    for (const found of await Promise.all(everything)) expect(JSON.stringify(found)).toMatch(/^(?!.*Ann).*"Di"/);
    expect([await store.holderOf('Ann'), (await store.holderOf('di')).id]).toEqual([null, 'ann']);
  });

  test('format 1 keeps every standing and time, whoever has had its name', async () => {
    const place = await newPlace();
    const old = await opened(openDatabase(place, MIGRATIONS.slice(0, 1)));
    const match = JSON.stringify(header('m', { id: 'real', name: 'Bo' }));
    for (const values of [
      "players VALUES ('real', 'a', 'Bo', 0, 0, NULL), ('second', 'b', 'bo', 0, 0, NULL), ('wide', 'c', 'Ｂ o', 0, 0, NULL)",
      "players VALUES ('eve', 'd', 'Eve', 0, 0, NULL)",
      `matches VALUES ('m', '${match}')`,
      "standings VALUES ('bo', 'tangram', 'Bo', 3, 2, 1), ('ｂ o', 'tangram', 'Ｂ o', 2, 0, 0), ('lost', 'tangram', 'Lost', 1, 0, 0)",
      "times VALUES ('bo', 'tangram', 'cat', 'Bo', 500)",
      "house VALUES ('removed eve', 'Eve')",
    ])
      await rows(old, `INSERT INTO ${values}`);
    await old.close();
    const store = await opened(openStore(place));
    expect(await store.boards(null)).toMatchObject({
      leaders: [
        { id: 'real', won: 3, lost: 2, drawn: 1 },
        { name: 'Ｂ o', won: 2 },
        { name: 'Lost', won: 1 },
      ],
      times: [{ id: 'real', title: 'cat', time: 500 }],
    });
    expect([(await store.holderOf('BO')).id, await store.removals()]).toMatchObject(['real', [{ id: 'eve' }]]);
  });

  test('migrations run once each and keep the data, one that fails changes nothing, and newer data is refused', async () => {
    const place = await newPlace();
    const store = await opened(openStore(place));
    await store.addPlayer(player(ANN), null);
    await store.close();
    async function step(db) {
      await sql`ALTER TABLE players ADD COLUMN colour TEXT`.execute(db);
      await sql`UPDATE players SET name = name || '!'`.execute(db);
    }
    const failing = (db) => step(db).then(() => sql`SELECT missing FROM players`.execute(db));
    expect((await openDatabase(place, [...MIGRATIONS, failing])).reason).toMatch(/missing/);
    for (let times = 0; times < 2; times++) {
      const db = await opened(openDatabase(place, [...MIGRATIONS, step]));
      expect(await rows(db, 'SELECT name, colour FROM players')).toEqual([{ name: 'Ann!', colour: null }]);
      await db.close();
    }
    expect((await openStore(place)).reason).toMatch(/a newer Crosscade wrote it/);
  });
}

describe('SQLite', () => {
  contract(
    () => ({ data: temporaryFolder() }),
    ({ data }, steps) => openSqlite(data, false, steps),
  );

  test.skipIf(process.platform === 'win32')('and its backups are for their owner alone, old data too', async () => {
    const [data, copy] = [join(temporaryFolder(), 'lounge'), join(temporaryFolder(), 'copy')];
    const files = (folder) => [folder, ...readdirSync(folder).map((name) => join(folder, name))];
    const openToOthers = (folder) => files(folder).filter((path) => statSync(path).mode & 0o077);
    const store = await opened(openStore({ data }));
    await store.addPlayer(player(ANN), null);
    unwrap(backUpSqlite(data, copy));
    expect([...openToOthers(data), ...openToOthers(copy)]).toEqual([]);
    for (const path of files(copy)) chmodSync(path, 0o755);
    await (await opened(openStore({ data: copy }))).addPlayer(player(BO), null);
    expect(openToOthers(copy)).toEqual([]);
  });

  test("flushes each commit past the drive's cache", async () => {
    const db = await opened(openSqlite(temporaryFolder()));
    expect([await rows(db, 'PRAGMA synchronous'), await rows(db, 'PRAGMA fullfsync')]).toEqual([
      [{ synchronous: 2 }],
      [{ fullfsync: 1 }],
    ]);
  });

  test("waits for another program's short lock", async () => {
    const data = temporaryFolder();
    const store = await opened(openStore({ data }));
    const locker = `const db = new (require('libsql'))(process.argv[1]);
      db.exec('BEGIN IMMEDIATE'); console.log('locked'); setTimeout(() => db.exec('COMMIT'), 300);`;
    const other = spawn(process.execPath, ['-e', locker, join(data, 'lounge.db')], { cwd: import.meta.dirname });
    await once(other.stdout, 'data');
    expect(await store.append(entry('m', 0))).toEqual({});
    await once(other, 'close');
  });

  test('is backed up while open, into a folder that opens in its place', async () => {
    const [data, copy] = [temporaryFolder(), `${temporaryFolder()}/it's new`];
    await (await opened(openStore({ data }))).addPlayer(player(ANN), null);
    expect(backUpSqlite(data, copy).ok).toBe(true);
    expect(await (await opened(openStore({ data: copy }))).player('ann')).toEqual(player(ANN));
    expect(backUpSqlite(data, copy).reason).toMatch(/holds a lounge already/);
    expect(backUpSqlite(temporaryFolder(), copy).reason).toMatch(/There is no lounge in/);
  });
});

describeWith({ postgresql: POSTGRES }, 'PostgreSQL', () => {
  const server = sharedPostgres();
  contract(
    async () => ({ database: await server.newDatabase() }),
    ({ database }, steps) => openPostgres(database, false, steps),
  );

  test('is set up once by nodes that start together', async () => {
    const database = await server.newDatabase();
    const [db] = await Promise.all([1, 2, 3, 4].map(() => opened(openPostgres(database))));
    expect(await rows(db, 'SELECT ms FROM uptime')).toEqual([{ ms: 0 }]);
  });

  test('carries text of any length between nodes, whole and in order', async () => {
    const database = await server.newDatabase();
    const [from, to] = await Promise.all([1, 2].map(() => opened(openPostgres(database))));
    const [texts, heard] = [['short', 'x'.repeat(79_000), `a${'🚢'.repeat(20_000)}`, '€'.repeat(9_000), 'short'], []];
    await to.wire.listen('node', (text) => heard.push(text));
    for (const text of texts) await from.wire.send([{ text }]);
    await expect.poll(() => heard).toEqual(texts);
  });

  test("commits to the disk, whatever the database's default", async () => {
    const database = await server.newDatabase();
    await runSql(database, `ALTER DATABASE ${database.split('/').at(-1)} SET synchronous_commit = off`);
    const db = await opened(openPostgres(database));
    expect(await rows(db, 'SHOW synchronous_commit')).toEqual([{ synchronous_commit: 'on' }]);
  });

  test('that is not UTF-8 is refused by name', async () => {
    const database = await server.newDatabase();
    const name = `${database.split('/').at(-1)}_latin`;
    await runSql(database, `CREATE DATABASE ${name} ENCODING 'LATIN1' TEMPLATE template0`);
    expect((await openPostgres(`${database}_latin`)).reason).toMatch(`"${name}" is encoded in LATIN1`);
  });

  test('that cannot be used is refused with the cause, and without the password', async () => {
    const database = (await server.newDatabase()).replace('@', ':hunter2@');
    expect((await openPostgres(`${database}_absent`)).reason).toMatch(
      /^(?!.*hunter2).*does not exist.*check --database/,
    );
    expect((await openPostgres('mysql://localhost')).reason).toMatch(/no PostgreSQL address/);
  });
});
