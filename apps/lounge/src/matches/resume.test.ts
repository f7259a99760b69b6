import { join } from 'node:path';
import { DocumentStore, termsSchema, until } from '@crosscade/client';
import { memoryStorage } from '@crosscade/client/testing';
import { DONE, ok, unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { openStore as openRealStore } from '../store/open.ts';
import { dial, enter, inviteFrom, openLounge, seatTogether } from '../testing/harness.ts';

const terms = (more = {}) => termsSchema.parse({ game: 'tictactoe', options: {}, first: 0, ...more });

async function match({ world, annsDevice, more } = {}) {
  const lounge = await openLounge(world);
  const documents = new DocumentStore(memoryStorage());
  const [ann, bo] = [await enter(lounge, 'Ann', { documents, ...annsDevice }), await enter(lounge, 'Bo')];
  const [hers, his] = await seatTogether(ann, bo, terms(more));
  return { lounge, ann, bo, hers, his, annAgain: (again = lounge) => enter(again, 'ann', { documents }) };
}

const moves = (table, count) => until(table, ({ view }) => view.moves.length === count).then(({ view }) => view.moves);

/** The real store, with a hand on its appends. */
const storeWith = (append) => async (place) => {
  const store = unwrap(await openRealStore(place));
  return ok({ ...store, append: (entry) => append(entry, store) });
};

describe('a restart', () => {
  test('loses nothing, and a move made while the lounge was down arrives once', async () => {
    const { lounge, hers, his } = await match();
    await hers.play({ cell: 5 });
    let answer;
    await lounge.restart(async () => {
      await until(his, ({ connected }) => !connected);
      answer = his.play({ cell: 1 });
    });
    expect(await answer).toEqual(DONE);
    expect(await moves(hers, 2)).toEqual([5, 1]);
    expect(await hers.play({ cell: 9 })).toEqual(DONE);
  });

  test('costs no time on the move clock', async () => {
    const clock = new FakeClock();
    const { lounge, hers, annAgain } = await match({ world: { clock }, more: { clock: 30 } });
    await hers.play({ cell: 5 });
    clock.advance(10_000);
    const { table } = (await annAgain(await lounge.restart(() => clock.advance(3_600_000)))).current;
    expect(table.current).toMatchObject({ at: 10_000, deadline: 30_000, ending: null });
    clock.advance(20_000);
    expect((await until(table, ({ ending }) => ending !== null)).ending).toEqual({
      by: 'timeout',
      verdicts: ['won', 'lost'],
    });
  });

  test('keeps an invite good', async () => {
    const lounge = await openLounge();
    const ann = await enter(lounge, 'Ann');
    const code = await inviteFrom(ann, terms());
    const bo = await enter(await lounge.restart(), 'Bo');
    expect((await bo.accept(code)).ok).toBe(true);
    expect((await until(ann, ({ table }) => table !== null)).table.current.seat).toBe(0);
  });

  test('with a damaged log frees the seat, and the player can go on', async () => {
    const { lounge, hers, annAgain } = await match();
    await hers.play({ cell: 5 });
    const damage = () =>
      new Database(join(lounge.data, 'lounge.db')).exec("UPDATE events SET event = '{' WHERE seq = 1");
    const ann = await annAgain(await lounge.restart(damage));
    expect(ann.current.table).toBeNull();
    expect(await ann.invite(terms())).toEqual(DONE);
  });
});

describe('the log', () => {
  test('has a move before anybody hears of it', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    let reached = false;
    const openStore = storeWith((entry, store) => ((reached = true), held.then(() => store.append(entry))));
    const { hers, his, bo, annAgain } = await match({ world: { openStore } });
    const answer = hers.play({ cell: 5 });
    await expect.poll(() => reached).toBe(true);
    const secondTab = (await annAgain()).current.table;
    await bo.search('a round trip');
    expect([hers, his, secondTab].map(({ current }) => current.view.moves)).toEqual([[], [], []]);
    release();
    expect([await answer, await moves(his, 1)]).toEqual([DONE, [5]]);
  });

  test('that cannot be written refuses the move, and play resumes when it can', async () => {
    let full = true;
    const openStore = storeWith((entry, store) =>
      full ? Promise.reject(new Error('disk full')) : store.append(entry),
    );
    const { hers } = await match({ world: { openStore } });
    expect((await hers.play({ cell: 5 })).reason).toMatch(/could not store that/);
    full = false;
    expect([await hers.play({ cell: 1 }), hers.current.view.moves]).toEqual([DONE, [1]]);
  });

  test('that has moved on is read again, and the request judged on what is there', async () => {
    const elsewhere = [{ type: 'move', seat: 0, move: { cell: 9 }, at: 0 }];
    const openStore = storeWith(async (entry, store) => {
      if (elsewhere.length > 0) await store.append({ ...entry, events: elsewhere.splice(0) });
      return store.append(entry);
    });
    const { hers, his } = await match({ world: { openStore } });
    expect((await hers.play({ cell: 5 })).reason).toBe('It is not your turn.');
    expect(await moves(his, 1)).toEqual([9]);
  });
});

describe('a dropped connection', () => {
  test('that swallows the answer is noticed on waking, and the move is not doubled', async () => {
    let silent = null;
    let newest;
    const lossy = (url, events) => {
      const socket = dial(url, { ...events, received: (text) => socket !== silent && events.received(text) });
      return (newest = socket);
    };
    const clock = new FakeClock();
    const { ann, hers, his } = await match({ annsDevice: { dial: lossy, clock } });
    silent = newest;
    const answer = hers.play({ cell: 5 });
    await moves(his, 1);
    await his.play({ cell: 1 });
    ann.wake();
    clock.advance(2_200);
    expect([await answer, await moves(hers, 2)]).toEqual([DONE, [5, 1]]);
  });

  test('shows as away, keeps the seat and the name, and the token leads back', async () => {
    const { lounge, ann, his, annAgain } = await match();
    ann.close();
    await until(his, ({ away }) => away[0]);
    expect((await enter(lounge, 'ANN')).current).toMatchObject({ me: { name: 'Ann 2' }, table: null });
    const back = await annAgain();
    expect([back.current.me.name, back.current.table.current.seat]).toEqual(['Ann', 0]);
    expect((await until(his, ({ away }) => !away[0])).commands).toEqual(['resign', 'leave']);
  });

  test('lets the other claim the win after the grace time', async () => {
    const clock = new FakeClock();
    const { ann, his } = await match({ world: { clock, limits: { graceSeconds: 5 } } });
    ann.close();
    await until(his, ({ away }) => away[0]);
    clock.advance(5_000);
    await until(his, ({ commands }) => commands.includes('claim'));
    await his.command('claim');
    expect(his.current.ending).toEqual({ by: 'claim', verdicts: ['quit', 'won'] });
  });

  test('of both players takes the match out of memory, and keeps their names for 90 days', async () => {
    const clock = new FakeClock();
    const { lounge, ann, bo } = await match({ world: { clock } });
    const metrics = () => fetch(`${lounge.localUrl}metrics`).then((response) => response.text());
    ann.close();
    bo.close();
    await expect.poll(metrics).toContain('crosscade_players 0');
    clock.advance(10_000);
    expect(await metrics()).toContain('crosscade_matches 0');
    expect((await enter(lounge, 'Bo')).current.me.name).toBe('Bo 2');
    clock.advance(LIMITS.abandonedSeconds * 1000);
    expect((await enter(lounge, 'Ann')).current).toMatchObject({ me: { name: 'Ann' }, table: null });
  });
});

test('a second tab has the same seat and one entry in the list, and both tabs can move', async () => {
  const { bo, hers, his, annAgain } = await match();
  const secondTab = (await annAgain()).current.table;
  await hers.play({ cell: 5 });
  await moves(his, 1);
  await his.play({ cell: 1 });
  await moves(secondTab, 2);
  expect(await secondTab.play({ cell: 9 })).toEqual(DONE);
  expect(await moves(hers, 3)).toEqual([5, 1, 9]);
  expect(await bo.search('ann')).toHaveLength(1);
});
