import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import {
  clearHistory,
  describeTerms,
  DocumentStore,
  loadHistory,
  loadReplay,
  newLocalMatch,
  openLocalTable,
  openReplay,
  pastMatches,
  playersHere,
  statsCsv,
  statsJson,
  statsOf,
  termsSchema,
} from '../index.ts';
import { memoryStorage } from '../testing/index.ts';

const [WIN, LOSS, DRAW] = ['14253', '142596', '123546879'];

let tables = 0;

/** Ann starts, and Bo sits opposite at the same device. A round that is not played out is left. */
async function play(documents, cells, { names = ['Ann', 'Bo'], id = `table-${++tables}` } = {}) {
  const terms = termsSchema.parse({ game: 'tictactoe', options: {}, first: 0 });
  const match = newLocalMatch(
    terms,
    names.map((name) => ({ name })),
    'one seed for all',
  );
  const table = unwrap(openLocalTable(match, { clock: new FakeClock(), keep: { documents, id } }));
  for (const cell of cells) unwrap(await table.play({ cell: Number(cell) }));
  await table.command('leave');
  await documents.settled();
}

const verdicts = async (documents, name = 'Ann') => (await loadHistory(documents, name)).map(({ verdict }) => verdict);

const journalIn = (texts) => [...texts.keys()].find((key) => key.startsWith('history/'));

describe('the history', () => {
  test('has every round under the name of each who played it, in any case', async () => {
    const documents = new DocumentStore(memoryStorage());
    for (const cells of [WIN, LOSS, DRAW, '']) await play(documents, cells);
    expect(await verdicts(documents, 'ANN')).toEqual(['won', 'lost', 'draw', 'quit']);
    expect(await verdicts(documents, 'Bo')).toEqual(['lost', 'won', 'draw', 'won']);
    expect(await playersHere(documents)).toEqual(['Ann', 'Bo']);
  });

  test("keeps the title of the player's own words for a replay, and only the word that was dealt", async () => {
    const documents = new DocumentStore(memoryStorage());
    const list = { title: 'Week 3', words: ['otter', 'heron'].map((text) => ({ text, clue: null })) };
    const terms = termsSchema.parse({ game: 'hangman', options: { players: 1, theme: 'own', list } });
    const match = newLocalMatch(terms, [{ name: 'Ann' }], 'seed');
    await unwrap(openLocalTable(match, { clock: new FakeClock(), keep: { documents, id: 'table' } })).command('leave');
    await documents.settled();
    const replay = unwrap(await loadReplay(documents, 'Ann'));
    expect(describeTerms('hangman', replay.terms)).toContain('Week 3');
    expect(new Set(JSON.stringify(replay).match(/otter|heron/g)).size).toBe(1);
    expect(openReplay(replay, new FakeClock()).ok).toBe(true);
  });

  test('counts a round once, though a reload or a second tab sees it end again', async () => {
    const port = memoryStorage();
    await Promise.all([
      play(new DocumentStore(port), WIN, { id: 'same' }),
      play(new DocumentStore(port), WIN, { id: 'same' }),
    ]);
    expect(await verdicts(new DocumentStore(port))).toEqual(['won']);
  });

  test('loses nothing to a write that a crash tore, which is set aside and reported once', async () => {
    const texts = new Map();
    await play(new DocumentStore(memoryStorage(texts)), WIN);
    texts.set(journalIn(texts), `${texts.get(journalIn(texts))}\n{"format":1,"data":{"mat`);
    const [next, later] = [new DocumentStore(memoryStorage(texts)), new DocumentStore(memoryStorage(texts))];
    await play(next, DRAW);
    expect(await verdicts(next)).toEqual(['won', 'draw']);
    const [, aside] = /^One entry of your history could not be read, and is set aside as "(.*)"/.exec(
      next.warning.current,
    );
    expect(texts.get(aside)).toBe('{"format":1,"data":{"mat');
    expect([await verdicts(later), later.warning.current]).toEqual([['won', 'draw'], null]);
  });

  test("leaves a newer version's entries as they are, and says so", async () => {
    const texts = new Map();
    const documents = new DocumentStore(memoryStorage(texts));
    await play(documents, WIN);
    texts.set(journalIn(texts), '{"format":2,"data":7}\n');
    await play(documents, DRAW);
    expect([await verdicts(documents), documents.warning.current]).toEqual([
      ['draw'],
      expect.stringMatching(/newer Crosscade/),
    ]);
    expect(texts.get(journalIn(texts))).toMatch(/^\{"format":2,"data":7\}\n/);
  });

  test('lasts for the run on a full disk, and is stored once there is room again', async () => {
    const port = memoryStorage();
    let full = true;
    const guarded = (call) => (key, text) =>
      full ? Promise.reject(new Error('no space left')) : port[call](key, text);
    const documents = new DocumentStore({ ...port, write: guarded('write'), append: guarded('append') });
    await play(documents, WIN);
    expect([await verdicts(documents), documents.warning.current]).toEqual([
      ['won'],
      'Nothing is being saved: no space left',
    ]);
    expect((await loadReplay(documents, 'Ann')).ok).toBe(true);
    full = false;
    await play(documents, DRAW);
    expect(await verdicts(new DocumentStore(port))).toEqual(['won', 'draw']);
  });

  test('is cleared for one player, with their replays', async () => {
    const texts = new Map();
    const documents = new DocumentStore(memoryStorage(texts));
    await play(documents, WIN);
    unwrap(await clearHistory(documents, 'Ann'));
    expect([await verdicts(documents), await playersHere(documents), texts.size]).toEqual([[], ['Bo'], 4]);
    expect((await loadReplay(documents, 'Ann')).reason).toMatch(/Ann has no match to replay/);
  });

  test('lists matches newest first, and any player can open one by its id', async () => {
    const documents = new DocumentStore(memoryStorage());
    for (const cells of [WIN, DRAW]) await play(documents, cells);
    const matches = pastMatches(await loadHistory(documents, 'Ann'));
    expect(matches.map(({ result, against }) => `${result} ${against}`)).toEqual(['Drawn v Bo', 'Won v Bo']);
    expect(unwrap(await loadReplay(documents, 'Cy', matches[1].id)).rounds[0].events).toHaveLength(WIN.length);
    expect((await loadReplay(documents, 'Ann', 'nope')).reason).toMatch(/No match on this device has the id "nope"/);
  });
});

describe('the stats', () => {
  const entry = (verdict, more = {}) => ({
    match: 'm',
    date: 0,
    game: 'battleship',
    opponent: 'computer',
    level: 'hard',
    verdict,
    ...more,
  });

  test('count each game and level', () => {
    const history = [entry('won'), entry('quit', { level: 'beginner' }), entry('draw', { game: 'tictactoe' })];
    expect(statsJson('Ann', history).games).toEqual({
      battleship: { played: 2, won: 1, lost: 0, drawn: 0, quit: 1 },
      tictactoe: { played: 1, won: 0, lost: 0, drawn: 1, quit: 0 },
    });
    expect(statsOf(history).games[0].rows.map(({ label }) => label)).toEqual(['Computer, Beginner', 'Computer, Hard']);
  });

  test('leave a win with help out of a streak', () => {
    const history = ['won', 'won', 'won', 'lost', 'won'].map((verdict) => entry(verdict));
    expect(statsOf([...history, entry('won', { assisted: true }), entry('won')]).streak).toEqual({
      current: 2,
      best: 3,
    });
  });

  test('take accuracy over all shots', () => {
    const history = [
      entry('won', { shots: { fired: 40, hit: 17 } }),
      entry('quit', { shots: { fired: 0, hit: 0 } }),
      entry('lost', { shots: { fired: 10, hit: 3 } }),
    ];
    expect(statsOf(history).games[0].highlights).toEqual([
      { kind: 'rate', label: 'Accuracy', share: 0.4, count: 20, outOf: '50 shots', recent: [17 / 40, 0.3] },
    ]);
    expect(statsJson('Ann', history).battleship).toEqual({ shots: 50, hits: 20, accuracy: 0.4 });
  });

  test('keep a name as text in a CSV', () => {
    expect(statsCsv('=1+"1",', [entry('won')])).toBe(
      `name,game,opponent,level,played,won,lost,drawn,quit\n"'=1+""1"",",battleship,computer,hard,1,1,0,0,0\n`,
    );
  });
});
