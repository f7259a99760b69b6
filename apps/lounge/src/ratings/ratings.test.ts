import { openReplay, profileCalled, profileOf, until } from '@crosscade/client';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { beats, classroom, id, newDevice, takeTurns, TICTACTOE } from '../testing/classroom.ts';
import { enter, seatTogether } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';
import { afterPeriod, NEWCOMER } from './glicko.ts';

const X_WINS = [1, 4, 2, 5, 3];
const DAY = 86_400_000;

const ranks = async (client) =>
  unwrap(await client.boards()).leaders.map(({ name, rating }) => `${name} ${rating && Math.round(rating)}`);
const profile = async (client, of = id(client)) => unwrap(await client.profile(of));
const shownAt = async (table) =>
  (await until(table, ({ series }) => series.over)).ratings?.map(({ rating }) => Math.round(rating));

/** Each wins by turns, which settles both near 1500. */
async function spar(one, another, series) {
  for (let played = 0; played < series; played++) await (played % 2 ? beats(another, one) : beats(one, another));
}

async function loseToComputer(client) {
  unwrap(await client.challenge('computer-hard', { ...TICTACTOE, first: 1 }));
  const { table } = client.current;
  await until(table, ({ view }) => view.moves.length === 1);
  unwrap(await table.play({ cell: table.current.view.moves[0] === 1 ? 2 : 1 }));
  return table;
}

describeLayouts((open) => {
  test('a series is rated once, at its end, and each player sees the change, also after a restart', async () => {
    const { host: ann, arrive, door, depart } = await classroom(open);
    const device = newDevice();
    const bo = await arrive('Bo', device);
    const tables = await seatTogether(ann, bo, { ...TICTACTOE, rounds: 2 });
    await takeTurns(tables, X_WINS);
    expect([tables[0].current.ratings, await ranks(ann)]).toEqual([undefined, ['Teacher 1500', 'Bo 1500']]);
    for (const table of tables) await until(table, ({ ending }) => ending !== null).then(() => table.command('ready'));
    await until(tables[1], ({ round }) => round === 2);
    await tables[1].command('resign');
    for (const table of tables) expect(await shownAt(table)).toEqual([1662, 1338]);
    await depart(bo);
    const back = (await enter(await door.restart(), 'Bo', device)).current.table;
    expect(await shownAt(back)).toEqual([1662, 1338]);

    await until(ann, ({ connection }) => connection === 'live');
    for (const table of [tables[0], back]) await table.command('rematch');
    expect((await until(back, ({ round }) => round === 3)).ratings).toBeUndefined();
    await back.command('leave');
    expect(await ranks(ann)).toEqual(['Teacher 1662', 'Bo 1338']);
  });

  test('a profile has the history, the score against each rival, and a replay of each series alone', async () => {
    const { arrive, host, depart } = await classroom(open);
    const [ann, bo] = [await arrive('Ann'), await arrive('Bo')];
    const tables = await seatTogether(ann, bo, TICTACTOE);
    await takeTurns(tables, X_WINS);
    for (const table of tables)
      await until(table, ({ ending }) => ending !== null).then(() => table.command('rematch'));
    await takeTurns(tables, [5, 1, 2, 8, 4, 6, 3, 7, 9]);
    for (const table of tables) await table.command('leave');
    await depart(ann);

    const shown = profileOf(unwrap(await profileCalled(bo, 'ann')), bo.current.me);
    expect(shown).toMatchObject({
      games: [{ tally: '1 won, 0 lost, 1 drawn', plot: { low: 1500, high: 1700 }, rating: { figure: '1577?' } }],
      rivals: [{ name: 'Bo (you)', figures: [1, 0, 1] }],
      series: [
        { result: 'Drawn', rival: 'Bo', change: '-85' },
        { result: 'Won', rival: 'Bo', change: '+162' },
      ],
    });
    const replays = await Promise.all(shown.series.map(async (series) => unwrap(await host.replay(series))));
    expect(replays.map((replay) => unwrap(openReplay(replay, new FakeClock())).current.playback.steps)).toEqual([
      10, 6,
    ]);
    expect([await host.replay({ ...shown.series[0], round: 3 }), await host.profile('nobody')]).toMatchObject([
      { code: 'no-replay' },
      { code: 'no-such-player' },
    ]);
  });

  test('a provisional rating ranks below the settled ones, and absence unsettles one', async () => {
    let date = DAY;
    const { arrive, host } = await classroom(open, { date: () => date });
    const [ann, bo, cy] = [await arrive('Ann'), await arrive('Bo'), await arrive('Cy')];
    const names = async () => (await ranks(host)).map((line) => line.split(' ')[0]);
    await spar(ann, bo, 14);
    await beats(cy, ann);
    expect(await names()).toEqual(['Bo', 'Ann', 'Cy']);
    date += 100 * DAY;
    expect(await names()).toEqual(['Cy', 'Bo', 'Ann']);
  });

  test('a quick match holds out for a near rating, but not for long', async () => {
    const clock = new FakeClock();
    const { arrive } = await classroom(open, { clock, limits: { nearRatingSeconds: 1, messageBurst: 1_000 } });
    const [ann, bo, cy] = [await arrive('Ann'), await arrive('Bo'), await arrive('Cy')];
    for (let series = 0; series < 10; series++) await beats(ann, bo);
    const rivals = async (client) =>
      (await until(client, ({ table }) => table !== null)).table.current.players.map(({ name }) => name);
    for (const client of [bo, ann]) await client.quick(TICTACTOE);
    expect([ann.current.table, bo.current.table]).toEqual([null, null]);
    clock.advance(1_000);
    expect((await rivals(ann)).sort()).toEqual(['Ann', 'Bo']);
    for (const client of [ann, bo]) await (await until(client, ({ table }) => table !== null)).table.command('leave');

    await beats(cy, bo);
    for (const client of [bo, ann, cy]) await client.quick(TICTACTOE);
    expect(await rivals(cy)).toEqual(['Ann', 'Cy']);
  });

  test('a match is unrated if either player has asked for that', async () => {
    const { arrive } = await classroom(open);
    const [ann, bo] = [await arrive('Ann'), await arrive('Bo')];
    await ann.quick(TICTACTOE);
    await bo.quick({ ...TICTACTOE, rated: false });
    const tables = [ann, bo].map(({ current }) => current.table);
    await takeTurns(tables, X_WINS);
    expect([await shownAt(tables[0]), await ranks(ann)]).toEqual([undefined, ['Ann 1500', 'Bo 1500']]);
    expect(await profile(ann)).toMatchObject({ games: [{ won: 1, history: [] }], rivals: [{ name: 'Bo', won: 1 }] });
  });

  test('hidden ratings reach nobody, and go on being kept', async () => {
    const { arrive, host } = await classroom(open);
    await host.order({ act: 'ratings', shown: false });
    const bo = await arrive('Bo');
    await until(bo, ({ house }) => !house.ratings);
    const tables = await seatTogether(host, bo, TICTACTOE);
    await takeTurns(tables, X_WINS);
    expect(await Promise.all(tables.map(shownAt))).toEqual([undefined, undefined]);
    expect(JSON.stringify([await bo.boards(), await profile(bo)])).not.toMatch(/rating|deviation|change/);
    await host.order({ act: 'ratings', shown: true });
    expect(await ranks(host)).toEqual(['Teacher 1662', 'Bo 1338']);
  });

  test("the computer's level has a rating of its own, which loses no series that end together", async () => {
    const { arrive, host } = await classroom(open, { date: () => DAY });
    const tables = await Promise.all([host, await arrive('Bo'), await arrive('Cy')].map(loseToComputer));
    await Promise.all(tables.map((table) => table.command('resign')));
    let expected = NEWCOMER;
    for (const table of tables) {
      expect((await shownAt(table))[0]).toBeLessThan(1500);
      expected = afterPeriod(expected, [{ ...NEWCOMER, score: 1 }], DAY);
    }
    expect(await profile(host, 'computer-hard')).toMatchObject({
      level: 'hard',
      games: [{ won: 3, rating: expect.closeTo(expected.rating) }],
    });
    expect(await ranks(host)).toHaveLength(3);
    await host.order({ act: 'ratings', shown: false });
    expect(await ranks(host)).toEqual([]);
  });

  test('a merged player is rated on the series of both, but for those between the two', async () => {
    let date = 0;
    const { arrive, host, depart } = await classroom(open, { date: () => ++date });
    const [old, young, cy, di] = [await arrive('Ann'), await arrive('An'), await arrive('Cy'), await arrive('Di')];
    await beats(young, cy);
    await beats(di, old);
    await beats(old, young);
    const others = async () => (await ranks(host)).filter((line) => !line.startsWith('An'));
    const before = await others();
    await depart(old);
    unwrap(await host.order({ act: 'merge', player: id(young), into: id(old) }));
    const { rating } = [1, 0].reduce((last, score) => afterPeriod(last, [{ ...NEWCOMER, score }], 0), NEWCOMER);
    expect((await profile(host, id(old))).games).toMatchObject([{ won: 1, lost: 1, rating: expect.closeTo(rating) }]);
    expect([await others(), (await profile(cy)).rivals]).toMatchObject([before, [{ id: id(old), lost: 1 }]]);
  });

  test('a removal hides a profile, leaves earlier changes standing, and rates no series that it ends', async () => {
    const { arrive, host } = await classroom(open);
    const [ann, bo] = [await arrive('Ann'), await arrive('Bo')];
    await beats(ann, bo);
    const [series] = (await profile(ann)).series;
    const tables = await seatTogether(ann, bo, TICTACTOE);
    await takeTurns(tables, [1, 4]);
    await host.order({ act: 'remove', player: id(bo) });
    expect([await shownAt(tables[0]), await ranks(host)]).toEqual([undefined, ['Ann 1662']]);
    expect([await profile(ann), await ann.profile(id(bo)), await ann.replay(series)]).toMatchObject([
      { rivals: [], series: [] },
      { code: 'no-such-player' },
      { code: 'no-replay' },
    ]);
    await host.order({ act: 'readmit' });
    expect(await ranks(host)).toEqual(['Ann 1662', 'Bo 1338']);
  });
});
