// What format 2 holds beyond format 1. When a test here fails, mend the code that reads the sample, and never the sample.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openLounge } from '../apps/lounge/src/testing/harness.ts';
import { POSTGRES, runSql, sharedPostgres } from '../apps/lounge/src/testing/postgres.ts';
import { fileStorage } from '../apps/tui/src/platform/file-storage.ts';
import { loadOwnFigures } from '../packages/client/src/games/tangram/index.ts';
import { DocumentStore, keptLists, loadResults, until } from '../packages/client/src/index.ts';
import { unwrap } from '../packages/core/src/kernel/index.ts';
import { FakeClock } from '../packages/core/src/testing/index.ts';
import { describeWith } from './needs.ts';
import { crosscade, temporaryFolder } from './processes.ts';
import { comeBack, samplesOf } from './samples/released.ts';

const { sample, sampleJson, copyOfSamples } = samplesOf(2);

function keepsItsClub(newPlace) {
  test('keeps its class round, ratings and visitors, and plays on in its slow league', async () => {
    const { tokens, lesson, league, match, dee, toMove } = sampleJson('club.json');
    const clock = new FakeClock();
    const lounge = await openLounge({ clock }, await newPlace());
    const [host, mover] = [await comeBack(lounge, 'Host', tokens.Host), await comeBack(lounge, toMove, tokens[toMove])];
    const points = async (contest) =>
      unwrap(await loadResults(host, contest)).standings.map(({ name, points }) => `${name} ${points}`);
    expect(await points(lesson)).toEqual(['Dee 1', 'Eli 0']);
    expect(unwrap(await host.boards()).leaders[0]).toMatchObject({ id: dee, won: 1, rating: expect.closeTo(1662.31) });
    expect([await lounge.desk.hostKey('another'), await lounge.desk.read('a visitor', 'settings')].map(unwrap)).toEqual(
      ['the host key', '{"format":1,"data":{"name":"Flo"}}'],
    );
    const table = unwrap(await mover.sit(match));
    unwrap(await table.play({ cell: 3 }));
    await until(table, ({ series }) => series.over);
    await expect.poll(async () => (clock.advance(500), (await points(league))[0])).toBe(`${toMove} 1`);
  });
}

describe("a club's SQLite database", () => keepsItsClub(() => ({ data: join(copyOfSamples(), 'club') })));

describeWith({ postgresql: POSTGRES }, "a club's PostgreSQL database", () => {
  const server = sharedPostgres();
  keepsItsClub(async () => {
    const database = await server.newDatabase();
    await runSql(database, readFileSync(sample('club.sql'), 'utf8'));
    return { database };
  });
});

test.each(['fourinarow', 'salvo'])('a replay file plays %s to its end', async (name) => {
  expect((await crosscade(['replay', sample('replays', `${name}.json`), '--plain']).ended).stdout).toMatch(/Gus wins/);
});

test('an export brings its rounds, figure, word list and daily result', async () => {
  const home = temporaryFolder();
  expect(await crosscade(['import', sample('export.json')], { home }).ended).toMatchObject({ code: 0 });
  expect(JSON.parse((await crosscade(['stats', '--json'], { home }).ended).stdout).games).toMatchObject({
    fourinarow: { played: 1, won: 1 },
    battleship: { played: 1, won: 1 },
  });
  const documents = new DocumentStore(fileStorage(join(home, 'player')));
  expect([await loadOwnFigures(documents), await keptLists(documents)]).toMatchObject([
    [{ name: 'my house' }],
    [{ title: 'Week 1', text: 'otter\nheron' }],
  ]);
  expect((await crosscade(['--plain'], { home, input: 'daily 2026-12-01\n' }).ended).stdout).toMatch(
    /Word: (\d miss|Not solved)/i,
  );
  expect(documents.warning.current).toBeNull();
});
