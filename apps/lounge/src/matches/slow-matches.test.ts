import { myOffer, slowItems, termsSchema, until, yourMoveLabel } from '@crosscade/client';
import { unwrap } from '@crosscade/core/kernel';
import { DAY } from '@crosscade/core/match';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { beats, classroom, id, newDevice, TICTACTOE } from '../testing/classroom.ts';
import { enter, openLounge, RawClient } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

const SLOW = { ...TICTACTOE, days: 3 };

const listed = (client, clock) => slowItems(client, clock.now()).map(({ title, status }) => `${title}: ${status}`);

async function begin(ann, bo, terms = SLOW) {
  unwrap(await ann.challenge(id(bo), terms));
  const [offer] = (await until(bo, ({ offers }) => offers.length > 0)).offers;
  const table = unwrap(await bo.accept(offer.code));
  await until(ann, ({ slow }) => slow.some(({ match }) => match === table.id));
  return table.id;
}

async function move(client, match, cell) {
  const table = unwrap(await client.sit(match));
  unwrap(await table.play({ cell }));
  unwrap(await table.command('leave'));
}

describeLayouts((open) => {
  async function office(limits) {
    const clock = new FakeClock();
    const room = await classroom(open, { clock, limits });
    const devices = [newDevice(), newDevice()];
    const [ann, bo] = [await room.arrive('Ann', devices[0]), await enter(room.desk, 'Bo', devices[1])];
    const soon = (read, step) => expect.poll(async () => (clock.jump(step), read()), { interval: 2 });
    return { ...room, clock, devices, ann, bo, soon };
  }

  test('a challenge waits for somebody who is away, and the match holds no seat and cannot be claimed', async () => {
    const { ann, bo, depart, desk, devices, clock, host } = await office();
    await depart(bo);
    await expect.poll(() => ann.search('bo', true)).toEqual([{ id: id(bo), name: 'Bo', status: 'away' }]);
    expect(await ann.challenge(id(bo), TICTACTOE)).toMatchObject({ ok: false });
    unwrap(await ann.challenge(id(bo), SLOW));
    await beats(ann, host);
    clock.jump(2 * DAY);
    const back = await enter(desk, 'Bo', devices[1]);
    expect([yourMoveLabel(back.current), myOffer(ann.current)]).toEqual(['Challenges (1)', null]);
    const table = unwrap(await back.accept(back.current.offers[0].code));
    await until(ann, (lobby) => yourMoveLabel(lobby) === 'Your move (1)');
    await beats(ann, host);
    await depart(ann);
    clock.jump(DAY);
    expect(unwrap(await back.sit(table.id)).current).toMatchObject({
      away: [false, false],
      commands: ['resign', 'leave'],
    });
    expect(listed(back, clock)).toEqual(['Ann · Tic-tac-toe: Their move · 2 days left']);
    expect(await host.sit(table.id)).toMatchObject({ code: 'no-seat' });
  });

  test('is played to its end by getting up after each move, is rated, and is listed until its end has been seen', async () => {
    const { ann, bo, clock, desk, devices } = await office();
    const match = await begin(ann, bo);
    unwrap(await bo.say('Good luck', match));
    for (const [turn, cell] of [1, 4, 2, 5, 3].entries()) {
      clock.jump(2 * DAY);
      await move([ann, bo][turn % 2], match, cell);
    }
    await expect.poll(() => listed(bo, clock)).toEqual(['Ann · Tic-tac-toe: You lost']);
    expect([listed(ann, clock), listed(await enter(desk, 'Bo', devices[1]), clock).length]).toEqual([[], 1]);
    const { ratings, commands } = unwrap(await bo.sit(match)).current;
    expect([ratings[1].rating < 1500, commands, bo.current.tableChat.length]).toEqual([true, ['leave'], 1]);
    await expect.poll(async () => (await enter(desk, 'Bo', devices[1])).current.slow).toEqual([]);
  });

  test('a deadline loses the whole series with nobody connected, between two rounds too', async () => {
    const { ann, bo, host, depart, clock, soon } = await office();
    const match = await begin(ann, bo, { ...SLOW, rounds: 3 });
    for (const [turn, cell] of [1, 4, 2, 5, 3].entries()) await move([ann, bo][turn % 2], match, cell);
    clock.jump(DAY);
    unwrap(await unwrap(await bo.sit(match)).command('ready'));
    await depart(ann, bo);
    const series = async () => unwrap(await host.profile(id(bo))).series;
    await soon(series, DAY / 24).toMatchObject([{ verdict: 'won', wins: [0, 1] }]);
    expect(((await series())[0].date - 1_000_000) / DAY).toBeGreaterThanOrEqual(3);
  });

  test('the computer answers after the player has got up', async () => {
    const { ann, soon } = await office();
    unwrap(await ann.challenge('computer-hard', SLOW));
    await move(ann, ann.current.table.id, 5);
    expect(yourMoveLabel(ann.current)).toBeNull();
    await soon(() => yourMoveLabel(ann.current), 6_000).toBe('Your move (1)');
  });

  test('a player has only so many, loses them all when removed, and is renamed in them', async () => {
    const { ann, bo, host, clock } = await office({ slowMatches: 2 });
    const [match] = [await begin(ann, bo), await begin(ann, bo)];
    expect(await ann.challenge(id(host), SLOW)).toMatchObject({ code: 'too-many-slow' });
    expect(await host.challenge(id(bo), SLOW)).toMatchObject({ reason: 'Bo has 2 slow matches, which is the most.' });
    const table = unwrap(await ann.sit(match));
    unwrap(await host.order({ act: 'rename', player: id(bo), name: 'Bob' }));
    await until(table, ({ players }) => players[1].name === 'Bob');
    unwrap(await host.order({ act: 'remove', player: id(bo) }));
    await until(table, ({ series }) => series.winner === 0);
    await expect.poll(() => listed(ann, clock)).toEqual(['Bob · Tic-tac-toe: You won']);
  });
});

test('time during which the lounge is down counts against nobody, and a challenge outlasts that', async () => {
  const clock = new FakeClock();
  const lounge = await openLounge({ clock });
  const [ann, bo] = [await RawClient.connect(lounge), await RawClient.connect(lounge)];
  const [hers, his] = [await ann.hello('Ann'), await bo.hello('Bo')];
  const challenge = async (terms) => (await ann.ask({ type: 'challenge', to: his.you.id, terms }, 'offer')).offer;
  const { match } = await bo.ask({ type: 'accept', code: (await challenge(SLOW)).code }, 'seated');
  const { code } = await challenge(SLOW);
  clock.jump(DAY);
  const again = await RawClient.connect(await lounge.restart(() => clock.jump(10 * DAY)));
  expect(await again.hello('Ann', hers.token)).toMatchObject({ seating: null, offers: [{ code }] });
  const { matches } = await again.ask({ type: 'my-matches', ref: 1 }, 'done');
  expect(matches).toMatchObject([{ match, game: 'tictactoe', yourMove: true, due: clock.now() + 2 * DAY }]);
  expect((await again.ask({ type: 'sit', match }, 'seated')).state).toMatchObject({ at: DAY, deadline: 3 * DAY });
  clock.jump(2 * DAY);
  await expect.poll(async () => (await again.ask({ type: 'my-matches', ref: 2 }, 'done')).matches).toEqual([]);
});

test.each([
  [{ ...SLOW, days: 15 }, 'A slow match gives from 1 to 14 days for a move.'],
  [{ ...SLOW, clock: 30 }, 'A move has either seconds or days: leave out the clock, or the days.'],
  [{ game: 'tangram', options: { players: 2 }, days: 1 }, 'A slow match needs two players who take turns.'],
])('refuses the terms %j', (terms, message) => {
  expect(termsSchema.safeParse(terms).error.issues).toMatchObject([{ message }]);
});
