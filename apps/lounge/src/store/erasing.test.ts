import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadResults, until } from '@crosscade/client';
import { DONE, unwrap } from '@crosscade/core/kernel';
import { DAY } from '@crosscade/core/match';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { beats, classroom, id, newDevice, takeTurns, TICTACTOE } from '../testing/classroom.ts';
import { enter, openLounge, seatTogether } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

async function replays(client) {
  const { series } = unwrap(await client.profile(id(client)));
  return Promise.all(series.map(async (one) => (await client.replay(one)).code ?? 'kept'));
}

describeLayouts((open) => {
  test('erasing a player leaves nothing of them, frees their name, and keeps what their rivals won', async () => {
    const { host, desk, arrive, standings } = await classroom(open);
    const device = newDevice();
    const [ann, zed, cy] = [await arrive('Ann'), await arrive('Zedekiah', device), await arrive('Cy')];
    await beats(ann, zed);
    await beats(ann, cy);
    unwrap(await zed.say('My secret is Zedsecret'));
    unwrap(await zed.challenge(id(cy), { ...TICTACTOE, days: 1 }));
    const { contest } = unwrap(
      await ann.contest({
        type: 'contest',
        act: 'create',
        contest: { kind: 'league', terms: TICTACTOE, closingDays: 7 },
      }),
    );
    for (const player of [ann, zed]) unwrap(await player.contest({ type: 'contest', act: 'join', id: contest }));
    unwrap(await ann.contest({ type: 'contest', act: 'start', id: contest }));
    await seatTogether(zed, ann, TICTACTOE);

    expect(await host.order({ act: 'erase', player: id(host) })).toMatchObject({ code: 'is-host' });
    expect(await host.order({ act: 'erase', player: id(zed) })).toEqual(DONE);
    await until(zed, ({ connection }) => connection === 'closed');
    await until(ann, ({ table }) => table === null);
    expect([await standings(), await replays(ann), await host.search('zed')]).toEqual([
      ['Ann 2-0', 'Cy 0-1'],
      ['kept'],
      [],
    ]);
    expect(unwrap(await loadResults(host, contest)).standings).toMatchObject([{ name: 'Ann' }, { name: '' }]);
    const files = readdirSync(desk.data).filter((name) => name.startsWith('lounge.db'));
    expect(files.filter((name) => /zed(ekiah|secret)/i.test(readFileSync(join(desk.data, name), 'latin1')))).toEqual(
      [],
    );
    const again = await arrive('Zedekiah', device);
    expect([again.current.me.name, id(again) === id(zed)]).toEqual(['Zedekiah', false]);
  });
});

test.each([
  [undefined, ['kept', 'kept', 'kept']],
  [7, ['kept', 'no-replay', 'no-replay']],
])(
  'with --keep-days %s, the replays after ten days are %j, and results and matches in play stay',
  async (keepDays, expected) => {
    const clock = new FakeClock();
    const lounge = await openLounge({ clock }, { keepDays });
    const devices = [1, 2, 3, 4].map(newDevice);
    const come = (at, index) => enter(at, `Player ${index}`, devices[index]);
    const [ann, bo, cy, di] = await Promise.all([0, 1, 2, 3].map((index) => come(lounge, index)));
    await beats(ann, bo);
    const left = await seatTogether(ann, bo, TICTACTOE);
    await takeTurns(left, [1, 4, 2, 5, 3]);
    await left[0].command('leave');
    await takeTurns(await seatTogether(cy, di, { ...TICTACTOE, rounds: 3 }), [1, 4, 2, 5, 3]);
    clock.jump(5 * DAY);
    await beats(ann, await enter(lounge, 'Ed'));
    for (const player of [ann, bo, cy, di]) player.close();
    const later = await lounge.restart(() => clock.skip(5 * DAY));
    clock.jump(1_000);
    const hers = await come(later, 0);
    await expect.poll(() => replays(hers)).toEqual(expected);
    expect(unwrap(await hers.boards()).leaders[0]).toMatchObject({ won: 3 });
    expect((await come(later, 2)).current.table.current.series).toMatchObject({ wins: [1, 0], over: false });
  },
);
