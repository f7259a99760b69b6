import { until } from '@crosscade/client';
import { expect, test } from 'vitest';
import { classroom, id, newDevice } from '../testing/classroom.ts';
import { knock } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

const HOUR = 3_600_000;

/** Resolves once the newcomer has been told to wait and the host sees them, with the entry that is still to come. */
async function waits({ door, host }, name, device) {
  let entry;
  const reason = await new Promise((waiting) => (entry = knock(door, name, { ...device, waiting })));
  const find = (lobby) => lobby.door.waiting.find((waiter) => waiter.name === name);
  return { entry, reason, knock: find(await until(host, find)).id };
}

describeLayouts((open) => {
  test('for an hour after a removal, newcomers from that address wait for a host, password or not', async () => {
    let date = 0;
    const room = await classroom(open, { date: () => date });
    const { door, host, arrive, depart } = room;
    const hers = newDevice();
    const [eve, ann] = [await arrive('Eve'), await arrive('Ann', hers)];
    await host.order({ act: 'password', password: 'sesame' });
    await host.order({ act: 'remove', player: id(eve) });
    await until(eve, ({ connection }) => connection === 'closed');

    date += HOUR - 1;
    const [disguised, classmate] = [
      await waits(room, 'Not Eve', { password: 'sesame' }),
      await waits(room, 'Bo', { password: 'sesame' }),
    ];
    expect(disguised.reason).toMatch(/removed lately: wait here/);
    await host.order({ act: 'turn-away', knock: disguised.knock });
    await host.order({ act: 'let-in', knock: classmate.knock });
    expect([(await disguised.entry).reason, (await classmate.entry).ok]).toEqual([
      'The host has not let you in.',
      true,
    ]);

    await depart(ann);
    expect((await knock(door, 'Ann', hers)).ok).toBe(true);
    date += 1;
    expect((await knock(door, 'Cy', { password: 'sesame' })).ok).toBe(true);
  });

  test('a locked door holds newcomers, and nobody who has been here, until it is opened', async () => {
    const [room, hers] = [await classroom(open), newDevice()];
    const ann = await room.arrive('Ann', hers);
    await room.host.order({ act: 'door', door: 'locked' });
    await until(ann, ({ house }) => house.door === 'locked');
    const bo = await waits(room, 'Bo');
    expect([bo.reason, ann.current.door.waiting]).toEqual([expect.stringMatching(/door is locked/), []]);
    expect((await knock(room.door, 'Ann', hers)).ok).toBe(true);
    await room.host.order({ act: 'door', door: 'open' });
    expect((await bo.entry).ok).toBe(true);
    await until(room.host, ({ door }) => door.waiting.length === 0);
  });
});
