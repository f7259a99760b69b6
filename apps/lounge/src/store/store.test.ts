import { unwrap } from '@crosscade/core/kernel';
import { describe, expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../testing/harness.ts';
import { describeWith } from '../testing/needs.ts';
import { POSTGRES, sharedPostgres } from '../testing/postgres.ts';
import { openStore } from './open.ts';
import { openPostgres } from './postgres.ts';
import { MIGRATIONS } from './schema.ts';
import { backUpSqlite, openSqlite } from './sqlite.ts';
import { LOBBY } from './store.ts';

const [ANN, BO, CY] = ['Ann', 'Bo', 'Cy'].map((name) => ({ id: name.toLowerCase(), name }));
const player = (person) => ({ ...person, tokenHash: 'hash', host: false, muted: false, admitted: null });
const header = (id, ...players) => ({ id, code: 'CODE', rulesVersion: 1, terms: { game: 'tictactoe' }, players });
const entry = (match, seq, events = [{ seq }], more = {}) => ({ match, seq, events, stamp: 2 ** 40, at: seq, ...more });
const line = (from, text) => ({ from, text, date: 1_800_000_000_000 });
const won = (winner, loser, times = []) => ({
  game: 'tangram',
  verdicts: [
    { name: winner, verdict: 'won' },
    { name: loser, verdict: 'lost' },
  ],
  times,
});

async function opened(opening) {
  const value = unwrap(await opening);
  let closing;
  const close = value.close.bind(value);
  value.close = () => (closing ??= close());
  onTestFinished(value.close);
  return value;
}

function contract(newPlace, openDatabase) {
  const fresh = async () => opened(openStore(await newPlace()));
  const open = (store, id, ...players) => store.openMatch(header(id, ...players), entry(id, 0), false);

  test('all that is written is there when the store is opened again', async () => {
    const place = await newPlace();
    const first = await opened(openStore(place));
    const events = [{ text: 'nul \u0000, half \ud83d, whole 🚢, \'quotes" ? $1 \\' }];
    await first.addPlayer(player(ANN));
    await open(first, 'm', ANN, BO);
    await Promise.all([first.append(entry('m', 1, events)), first.settle({ chat: 'off' }), first.saveUptime(2 ** 40)]);
    await first.close();
    const again = await opened(openStore(place));
    expect(await again.player('ann')).toEqual(player(ANN));
    expect(await again.match('m')).toEqual({
      ...header('m', ANN, BO),
      stamp: 2 ** 40,
      at: 1,
      events: [{ seq: 0 }, ...events],
    });
    expect([await again.settled(), await again.uptime()]).toEqual([new Map([['chat', 'off']]), 2 ** 40]);
    expect([await again.player('bo'), await again.match('other')]).toEqual([null, null]);
  });

  test('the end of a log is read alone', async () => {
    const store = await fresh();
    await open(store, 'm', ANN, BO);
    await store.append(entry('m', 1, ['one', 'two']));
    expect(await store.tail('m', 2)).toEqual({ events: ['two'], stamp: 2 ** 40, at: 1 });
    expect([await store.tail('m', 3), await store.tail('other', 0)]).toEqual([null, null]);
  });

  test('of several appends at one place, exactly one is taken, with all that comes with it', async () => {
    const store = await fresh();
    await open(store, 'm', ANN, BO);
    const rivals = [
      entry('m', 1, ['one']),
      entry('m', 1, ['other']),
      entry('m', 1, ['two', 'events'], { vacates: 'ann', results: won('Ann', 'Bo') }),
    ];
    const taken = await Promise.all(rivals.map((rival) => store.append(rival)));
    expect(taken.filter(Boolean)).toHaveLength(1);
    expect((await store.match('m')).events.slice(1)).toEqual(rivals[taken.indexOf(true)].events);
    expect([(await store.seatNamed('ann')) === null, (await store.boards()).leaders.length > 0]).toEqual([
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

  test('a name has one seat, in any case, and a match that loses the race leaves nothing', async () => {
    const store = await fresh();
    const taken = await Promise.all([open(store, 'a', ANN, BO), open(store, 'b', CY, { id: 'other', name: 'BO' })]);
    expect(taken.filter(Boolean)).toHaveLength(1);
    const [winner, loser] = taken[0] ? ['a', 'b'] : ['b', 'a'];
    expect((await store.seatsOf(['ann', 'bo', 'cy', 'other'])).map(({ match }) => match)).toEqual([winner, winner]);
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
    expect(await store.openMatch(header('a', ANN), entry('a', 0), true)).toBe(true);
    expect(await store.openMatch(header('b', BO), entry('b', 0), true)).toBe(false);
    expect([await store.invites(), await store.seatNamed('Bo')]).toEqual([[], null]);
  });

  test('a pass is used once, and a new one ends the last', async () => {
    const store = await fresh();
    for (const hash of ['old', 'new']) await store.addPass({ hash, player: 'ann', expires: 2 ** 41 }, 0);
    expect([await store.pass('old'), await store.pass('new')]).toEqual([
      null,
      { hash: 'new', player: 'ann', expires: 2 ** 41 },
    ]);
    expect((await Promise.all([store.usePass('new'), store.usePass('new')])).sort()).toEqual([false, true]);
  });

  test('the boards count wins and keep best times', async () => {
    const store = await fresh();
    const time = (name, ms) => ({ name, title: 'cat', time: ms });
    const rounds = [
      won('Bo', 'Ann', [time('Bo', 90)]),
      won('ann', 'Bo', [time('ann', 70)]),
      won('Ann', 'Cy', [time('Ann', 80)]),
    ];
    for (const [seq, results] of rounds.entries()) await store.append(entry('m', seq, [{}], { results }));
    const { leaders, times } = await store.boards();
    expect(leaders.map((row) => Object.values(row).join(' '))).toEqual([
      'tangram Ann 2 1 0',
      'tangram Bo 1 1 0',
      'tangram Cy 0 1 0',
    ]);
    expect(times).toEqual([
      { game: 'tangram', ...time('ann', 70) },
      { game: 'tangram', ...time('Bo', 90) },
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

  test('a new name goes everywhere that the old one stood, unless it is seated', async () => {
    const store = await fresh();
    await store.addPlayer(player(ANN));
    await open(store, 'm', ANN, BO);
    await store.append(entry('m', 1, [{}], { results: won('Ann', 'Bo') }));
    await store.addLine(LOBBY, line(ANN, 'hello'));
    expect([await store.rename(ANN, 'BO'), await store.rename(ANN, 'Di')]).toEqual([false, true]);
    const everything = [store.player('ann'), store.match('m'), store.lines(LOBBY), store.boards()];
    for (const found of await Promise.all(everything)) expect(JSON.stringify(found)).toMatch(/^(?!.*Ann).*"Di"/);
    expect([await store.seatNamed('Ann'), await store.seatNamed('di')]).toEqual([null, { player: 'ann', match: 'm' }]);
  });

  test('migrations run once each and keep the data, one that fails changes nothing, and newer data is refused', async () => {
    const place = await newPlace();
    const store = await opened(openStore(place));
    await store.addPlayer(player(ANN));
    await store.close();
    const step = "ALTER TABLE players ADD COLUMN colour TEXT; UPDATE players SET name = name || '!'";
    expect((await openDatabase(place, [...MIGRATIONS, `${step}; SELECT missing FROM players`])).reason).toMatch(
      /missing/,
    );
    for (let times = 0; times < 2; times++) {
      const db = await opened(openDatabase(place, [...MIGRATIONS, step]));
      expect(await db.read('SELECT name, colour FROM players')).toEqual([{ name: 'Ann!', colour: null }]);
      await db.close();
    }
    expect((await openStore(place)).reason).toMatch(/a newer Crosscade wrote it/);
  });
}

describe('SQLite', () => {
  contract(
    () => ({ data: temporaryFolder() }),
    ({ data }, steps) => openSqlite(data, steps),
  );

  test('is backed up while open, into a folder that opens in its place', async () => {
    const [data, copy] = [temporaryFolder(), `${temporaryFolder()}/it's new`];
    await (await opened(openStore({ data }))).addPlayer(player(ANN));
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
    ({ database }, steps) => openPostgres(database, steps),
  );

  test('is set up once by nodes that start together', async () => {
    const database = await server.newDatabase();
    const [db] = await Promise.all([1, 2, 3, 4].map(() => opened(openPostgres(database))));
    expect(await db.read('SELECT ms FROM uptime')).toEqual([{ ms: 0 }]);
  });

  test('carries text of any length between nodes, whole and in order', async () => {
    const database = await server.newDatabase();
    const [from, to] = await Promise.all([1, 2].map(() => opened(openPostgres(database))));
    const [texts, heard] = [['short', 'x'.repeat(79_000), `a${'🚢'.repeat(20_000)}`, '€'.repeat(9_000), 'short'], []];
    to.wire.listen((text) => heard.push(text));
    for (const text of texts) await from.wire.send(text);
    await expect.poll(() => heard).toEqual(texts);
  });

  test('that cannot be used is refused with the cause, and without the password', async () => {
    const database = (await server.newDatabase()).replace('@', ':hunter2@');
    expect((await openPostgres(`${database}_absent`)).reason).toMatch(
      /^(?!.*hunter2).*does not exist.*check --database/,
    );
    expect((await openPostgres('mysql://localhost')).reason).toMatch(/no PostgreSQL address/);
  });
});
