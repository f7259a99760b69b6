import { parseAddress, until } from '@crosscade/client';
import { DONE, unwrap } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { freshHostKey } from '../index.ts';
import { randomIds } from '../secrets.ts';
import { classroom, id, newDevice, TICTACTOE } from '../testing/classroom.ts';
import { enter, knock, openLounge, RawClient, seatTogether, temporaryFolder } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

/** Opens a link on a connection that dies before the welcome is read. */
async function loseWelcome(lounge, link) {
  const client = await RawClient.connect(lounge);
  await client.ask({ type: 'hello', protocol: 1, name: 'Teacher', client: 'browser', ...link }, 'welcome');
  client.socket.terminate();
}

describeLayouts((open) => {
  test('a handover whose welcome is lost leaves the seat where it was, and the link good', async () => {
    const { desk, door, arrive } = await classroom(open);
    const ann = await arrive('Ann');
    const [hers] = await seatTogether(ann, await arrive('Bo'), TICTACTOE);
    const { pass } = unwrap(parseAddress(unwrap(await ann.handover()).link));
    await loseWelcome(desk, { pass });
    expect(await hers.play({ cell: 5 })).toEqual(DONE);

    expect((await enter(desk, '', { pass })).current.table.current.view.moves).toEqual([5]);
    await until(ann, ({ connection }) => connection === 'closed');
    expect((await knock(door, '', { pass })).reason).toMatch(/has been used/);
  });

  test('a host link whose welcome is lost works again, and makes one host', async () => {
    const [here, there] = await open();
    const key = await here.hostKey();
    await loseWelcome(here, { key });
    const host = await enter(there, 'Teacher', { key });
    expect(host.current.me).toMatchObject({ name: 'Teacher', host: true });
    await expect.poll(() => host.search('')).toHaveLength(1);
    expect((await knock(here, 'Eve', { key })).reason).toMatch(/has been used/);
  });

  test('a new host link voids the unused ones', async () => {
    const [here, there] = await open();
    const [old, key] = [await here.hostKey(), await there.hostKey()];
    expect((await knock(here, 'Eve', { key: old })).reason).toMatch(/has been used or has expired/);
    expect((await enter(here, 'Teacher', { key })).current.me.host).toBe(true);
  });

  test('a host can unmake another, and then mute and remove them', async () => {
    const { door, host, arrive } = await classroom(open);
    const eve = await arrive('Eve', { key: await door.hostKey() });
    expect(await host.order({ act: 'remove', player: id(eve) })).toMatchObject({ code: 'is-host' });
    expect(await host.order({ act: 'host', player: id(host), host: false })).toMatchObject({ code: 'own-role' });
    expect(await host.order({ act: 'host', player: id(eve), host: false })).toEqual(DONE);
    await until(eve, ({ me }) => !me.host);
    expect(await eve.order({ act: 'chat', chat: 'off' })).toMatchObject({ code: 'host-only' });
    expect(await host.order({ act: 'mute', player: id(eve), muted: true })).toEqual(DONE);
    expect(await host.order({ act: 'remove', player: id(eve) })).toEqual(DONE);
  });
});

test('a fresh host link can be made from the data of a running lounge, and of no other folder', async () => {
  const [lounge, device] = [await openLounge({ date: Date.now }), newDevice()];
  const old = await lounge.hostKey();
  const { url, key } = unwrap(await freshHostKey({ data: lounge.data }));
  expect([url, (await knock(lounge, 'Eve', { key: old })).ok]).toEqual([lounge.localUrl, false]);
  await enter(lounge, 'Ann', device);
  expect((await enter(lounge, 'Ann', { ...device, key })).current.me.host).toBe(true);
  expect((await freshHostKey({ data: temporaryFolder() })).reason).toMatch(/There is no lounge in/);
});

test('a generated code has no vowel, nothing that reads as one, and no run of three letters', () => {
  const codes = Array.from({ length: 2_000 }, () => randomIds.code(18));
  expect(codes.filter((code) => /[AEIOUY0134]|[A-Z]{3}/.test(code))).toEqual([]);
  expect(new Set(codes).size).toBe(codes.length);
});
