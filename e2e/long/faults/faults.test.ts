import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { takeTurns } from '../../../apps/lounge/src/testing/classroom.ts';
import { dial, enter, seatTogether } from '../../../apps/lounge/src/testing/harness.ts';
import { POSTGRES, usePostgres } from '../../../apps/lounge/src/testing/postgres.ts';
import { termsSchema, until } from '../../../packages/client/src/index.ts';
import { pick, seededRng } from '../../../packages/core/src/kernel/index.ts';
import { describeWith } from '../../needs.ts';
import { crosscade, loungeProcess, temporaryFolder } from '../../processes.ts';
import { badProxy } from './bad-proxy.ts';
import { league } from './league.ts';

/** `npm run test:faults` sets the long form. */
const KILLS = Number(process.env.FAULT_KILLS ?? 10);
const seed = process.env.FAULT_SEED ?? 'faults';

const LONG = { timeout: 600_000 + KILLS * 15_000 };

const UNSAVED = 'The lounge could not store that: try again, and tell its host if this goes on.';

const health = (lounge) => async () => (await fetch(`${lounge.url}healthz`)).status;
const sorted = (moves) => [...moves].sort();

async function expectExactly(play, place) {
  expect(play.tally.refusals).toEqual([]);
  expect(sorted(await play.stored(place))).toEqual(sorted(play.tally.acknowledged));
}

test(`${KILLS} kills under load lose no acknowledged move, and double none`, LONG, async () => {
  const [lounge, rng] = [await loungeProcess(), seededRng(seed)];
  const play = await league({ pairs: 10, route: () => lounge.url, seed });
  for (let kill = 0; kill < KILLS; kill++) {
    await play.moves(1 + rng.below(200));
    await lounge.kill();
    await lounge.restart();
  }
  await play.allMove();
  await play.stop();
  await lounge.kill();
  await expectExactly(play, lounge.place);
});

test('SIGTERM under load ends the lounge cleanly, and play goes on after it', async () => {
  const lounge = await loungeProcess();
  const play = await league({ pairs: 10, route: () => lounge.url, seed });
  await play.moves(100);
  expect(await lounge.kill('SIGTERM')).toMatchObject({ code: 0, stderr: expect.stringMatching(/"lounge closed"}\n$/) });
  await lounge.restart();
  await play.allMove();
  await play.stop();
  await lounge.kill();
  await expectExactly(play, lounge.place);
});

test('a backup taken under load holds every move acknowledged before it, and serves as a lounge', async () => {
  const [lounge, data] = [await loungeProcess(), join(temporaryFolder(), 'copy')];
  const play = await league({ pairs: 5, route: () => lounge.url, seed });
  await play.moves(100);
  const before = [...play.tally.acknowledged];
  expect((await crosscade(['backup', data, '--data', lounge.place.data]).ended).code).toBe(0);
  await play.stop();
  expect(await play.stored({ data })).toEqual(expect.arrayContaining(before));
  expect(await health(await loungeProcess({ data }))()).toBe(200);
});

test("behind a proxy that drops, delays and cuts, every client ends on the referee's view", LONG, async () => {
  const lounge = await loungeProcess();
  const proxy = await badProxy(lounge.port, seed);
  const play = await league({ pairs: 10, route: () => proxy.url, seed });
  proxy.rough = true;
  await expect.poll(() => Math.min(...Object.values(proxy.faults)), LONG).toBeGreaterThan(2 * KILLS);
  proxy.rough = false;
  await play.allMove();
  await play.stop();
  const referee = await enter({ localUrl: lounge.url }, 'Referee');
  for (const { table } of play.seats) {
    const { round, series, view } = (await referee.spectate(table.id)).value.current;
    await expect.poll(() => table.current).toMatchObject({ round, series, view, connected: true });
  }
  await lounge.kill();
  await expectExactly(play, lounge.place);
});

// A cap on the size of the process's files stands in for a full disk, which only root could arrange.
describeWith({ prlimit: spawnSync('prlimit', ['--version']).status === 0 }, 'a disk with no room', () => {
  test('refuses moves clearly, acknowledges none unsaved, and play resumes', async () => {
    const lounge = await loungeProcess();
    const capFiles = (bytes) => execFileSync('prlimit', ['--pid', String(lounge.pid()), `--fsize=${bytes}:`]);
    const play = await league({ pairs: 5, route: () => lounge.url, seed });
    await play.moves(100);
    capFiles(1);
    await expect.poll(() => play.tally.refusals.length).toBeGreaterThan(20);
    expect(await health(lounge)()).toBe(503);
    capFiles('unlimited');
    await play.allMove();
    expect(await health(lounge)()).toBe(200);
    await play.stop();
    await lounge.kill();
    expect(new Set(play.tally.refusals)).toEqual(new Set([UNSAVED]));
    expect(sorted(await play.stored(lounge.place))).toEqual(sorted(play.tally.acknowledged));
  });
});

describeWith({ postgresql: POSTGRES }, 'on PostgreSQL', () => {
  const server = usePostgres();

  async function cluster() {
    const place = { database: await server.newDatabase() };
    const [nodes, rng] = [await Promise.all([1, 2, 3].map(() => loungeProcess(place))), seededRng(seed)];
    return { place, nodes, rng, route: () => pick(rng, nodes).url };
  }

  test(`${KILLS} kills of any node lose no acknowledged move, and double none`, LONG, async () => {
    const { place, nodes, rng, route } = await cluster();
    const play = await league({ pairs: 10, route, seed });
    for (let kill = 0; kill < KILLS; kill++) {
      await play.moves(1 + rng.below(200));
      const node = pick(rng, nodes);
      await node.kill();
      await node.restart();
    }
    await nodes[0].kill();
    await play.allMove();
    await play.stop();
    await expectExactly(play, place);
  });

  test("a dead node's player shows as away, the clock runs out once, and they resume on another", async () => {
    const { nodes } = await cluster();
    let annsNode = nodes[0];
    const ann = await enter({ localUrl: annsNode.url }, 'Ann', { dial: (_url, events) => dial(annsNode.url, events) });
    const [bo, cy] = [await enter({ localUrl: nodes[1].url }, 'Bo'), await enter({ localUrl: nodes[2].url }, 'Cy')];
    const [hers, his] = await seatTogether(
      ann,
      bo,
      termsSchema.parse({ game: 'tictactoe', options: {}, first: 0, clock: 5 }),
    );
    await takeTurns([hers, his], [5, 1]);
    const watched = (await cy.spectate(his.id)).value;
    await nodes[0].kill();
    await until(his, ({ away, ending }) => away[0] && ending !== null);
    annsNode = nodes[2];
    for (const table of [hers, his, watched]) {
      const { transcript } = await until(table, ({ away, ending }) => !away[0] && ending !== null);
      expect(transcript.events.slice(2)).toMatchObject([{ type: 'timeout', at: transcript.events[1].at + 5_000 }]);
    }
    expect((await ann.boards()).value.leaders.map(({ won, lost }) => won + lost)).toEqual([1, 1]);
    expect((await ann.boards()).value.leaders.map(({ rating }) => Math.round(rating))).toEqual([1662, 1338]);
  });

  test('a crash of the database refuses moves clearly, loses none, and play resumes with it', async () => {
    const { place, nodes, route } = await cluster();
    const play = await league({ pairs: 10, route, seed });
    await play.moves(100);
    await server.crash();
    for (const node of nodes) await expect.poll(health(node)).toBe(503);
    await expect.poll(() => play.tally.refusals).toContain(UNSAVED);
    await server.start();
    await play.allMove();
    for (const node of nodes) await expect.poll(health(node)).toBe(200);
    await play.stop();
    for (const { table } of play.seats) await expect.poll(() => table.current.away).toEqual([false, false]);
    // A commit whose answer was lost in the crash counts, though its mover was told to try again.
    const stored = await play.stored(place);
    expect(stored).toEqual(expect.arrayContaining(play.tally.acknowledged));
    expect([new Set(stored).size, new Set(play.tally.acknowledged).size]).toEqual([
      stored.length,
      play.tally.acknowledged.length,
    ]);
  });
});
