// Players have files like these. When a test here fails, mend the code that reads them, and never the sample.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { enter, knock, openLounge } from '../apps/lounge/src/testing/harness.ts';
import { POSTGRES, runSql, sharedPostgres } from '../apps/lounge/src/testing/postgres.ts';
import { fileStorage } from '../apps/tui/src/platform/file-storage.ts';
import {
  DocumentStore,
  loadChoices,
  loadHistory,
  loadSettings,
  loadToken,
  until,
} from '../packages/client/src/index.ts';
import { unwrap } from '../packages/core/src/kernel/index.ts';
import { FakeClock } from '../packages/core/src/testing/index.ts';
import { describeWith } from './needs.ts';
import { crosscade } from './processes.ts';
import { comeBack as comeBackWith, samplesOf } from './samples/released.ts';

const ENDINGS = {
  battleship: /Ann wins/,
  hangman: /giraffe/,
  tangram: /solved "cat"/,
  tictactoe: /Ann wins/,
};

async function output(args, { home, input = '' } = {}) {
  const { code, stdout, stderr } = await crosscade(args, { home, input }).ended;
  expect([code, stderr]).toEqual([0, '']);
  return stdout;
}

const documentsIn = (home) => new DocumentStore(fileStorage(join(home, 'player')));

// With the clock stopped, no invite expires and no seat is forfeited.
const openAt = (place) => openLounge({ clock: new FakeClock() }, place);

function opensWhole(newPlace, { invite, tokens }, bestTime) {
  const open = async () => openAt(await newPlace());
  const comeBack = (lounge, name) => comeBackWith(lounge, name, tokens[name]);

  test('keeps its host, house rules, chat and leaderboards', async () => {
    const host = await comeBack(await open(), 'Host');
    host.watchLobby(true);
    expect(await until(host, ({ chat }) => chat.length > 0)).toMatchObject({
      me: { host: true },
      house: { chat: 'phrases', gentle: true, locked: true, list: { title: 'River', count: 2 } },
      chat: [{ from: { name: 'Dee' }, text: 'Good game!' }],
    });
    expect(unwrap(await host.boards())).toMatchObject({
      leaders: [
        { game: 'tictactoe', name: 'Dee', won: 1, lost: 0 },
        { game: 'tictactoe', name: 'Eli', won: 0, lost: 1 },
      ],
      times: [{ game: 'tangram', name: 'Dee', ...bestTime }],
    });
  });

  test('seats its players again, who finish their match', async () => {
    const lounge = await open();
    const players = [await comeBack(lounge, 'Dee'), await comeBack(lounge, 'Eli')];
    expect(players.map(({ current }) => current.me.muted)).toEqual([false, true]);
    for (const [turn, cell] of [4, 2, 6].entries()) {
      const { table } = players[turn % 2].current;
      await until(table, ({ actors, seat }) => actors.includes(seat));
      unwrap(await table.play({ cell }));
    }
    expect(players[0].current.table.current.ending.verdicts).toEqual(['won', 'lost']);
  });

  test('asks for its password, and honours its invite', async () => {
    const lounge = await open();
    await comeBack(lounge, 'Host');
    expect(await knock(lounge, 'Flo')).toMatchObject({ why: 'password' });
    const table = unwrap(await (await enter(lounge, 'Flo', { password: 'sesame' })).accept(invite));
    expect(table.current.players.map(({ name }) => name)).toEqual(['Host', 'Flo']);
  });
}

/** What chance and time put into each recording. */
const RELEASES = [
  {
    format: 1,
    annsId: 'my2s2yewPtNwTGrn',
    bestTime: { title: 'flag', time: 32 },
    bestOnPostgres: { title: 'shovel', time: 80 },
    knownOnPostgres: 'postgres.json',
  },
  { format: 2, annsId: 'my9vhzbyrPZHbcIC', bestTime: { title: 'lamp', time: 1125 } },
];

describe.each(RELEASES)(
  'format $format',
  ({ format, annsId, bestTime, bestOnPostgres = bestTime, knownOnPostgres = 'lounge.json' }) => {
    const { sample, sampleJson, copyOfSamples } = samplesOf(format);

    describe("a terminal's folder", () => {
      test('keeps its settings and choices', async () => {
        const documents = documentsIn(copyOfSamples());
        expect(await loadSettings(documents)).toMatchObject({ name: 'Ann', drawing: 'balloons' });
        expect(await loadChoices(documents, 'tictactoe', ['computer', 'device'])).toMatchObject({ level: 'hard' });
        expect(documents.warning.current).toBeNull();
      });

      test('counts its rounds', async () => {
        expect(JSON.parse(await output(['stats', '--json'], { home: copyOfSamples() })).games).toMatchObject({
          battleship: { played: 1, won: 1 },
          hangman: { played: 1, lost: 1 },
          tangram: { played: 1, won: 1 },
          tictactoe: { played: 2, won: 1, quit: 1 },
        });
      });

      test.each(Object.entries(ENDINGS))('replays its round of %s', async (game, ending) => {
        const home = copyOfSamples();
        const { match } = (await loadHistory(documentsIn(home), 'Ann')).find((entry) => entry.game === game);
        expect(await output(['replay', match, '--plain'], { home })).toMatch(ending);
      });

      test('continues its match', async () => {
        const played = await output(['--plain'], { home: copyOfSamples(), input: 'continue\n1\n4\n2\n6\n' });
        expect(played).toMatch('O O 3\nX X X');
      });
    });

    test.each(Object.entries(ENDINGS))('a replay file plays %s to its end', async (game, ending) => {
      expect(await output(['replay', sample('replays', `${game}.json`), '--plain'])).toMatch(ending);
    });

    describe("a lounge's SQLite database", () => {
      const known = sampleJson('lounge.json');
      opensWhole(() => ({ data: join(copyOfSamples(), 'lounge') }), known, bestTime);

      test("knows the token in the terminal's folder", async () => {
        const home = copyOfSamples();
        const token = await loadToken(documentsIn(home), known.url, 'Ann');
        const ann = await comeBackWith(await openAt({ data: join(home, 'lounge') }), 'Ann', token, {
          password: 'sesame',
        });
        expect(ann.current.me.id).toBe(annsId);
      });
    });

    describeWith({ postgresql: POSTGRES }, "a lounge's PostgreSQL database", () => {
      const server = sharedPostgres();
      async function restored() {
        const database = await server.newDatabase();
        await runSql(database, readFileSync(sample('postgres.sql'), 'utf8'));
        return { database };
      }
      opensWhole(restored, sampleJson(knownOnPostgres), bestOnPostgres);
    });
  },
);
