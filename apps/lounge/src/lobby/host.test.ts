import { DocumentStore, houseWordsTerms, offerWords, termsSchema, until } from '@crosscade/client';
import { memoryStorage } from '@crosscade/client/testing';
import { DONE, unwrap } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { enter, knock, openLounge, seatTogether } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

const TERMS = termsSchema.parse({ game: 'tictactoe', options: {}, first: 0 });
const id = (client) => client.current.me.id;

describeLayouts((open) => {
  async function classroom(setting) {
    const [desk, door] = await open(setting);
    const key = await desk.hostKey();
    const documents = new DocumentStore(memoryStorage());
    const [host, ann] = [await enter(desk, 'Teacher', { key }), await enter(door, 'Ann', { documents })];
    await expect.poll(() => host.search('ann')).toHaveLength(1);
    return { door, key, host, ann, reload: (at = door, more) => knock(at, 'Ann', { documents, ...more }) };
  }

  test('the host is whoever used the key, which works once, and being on loopback is nothing', async () => {
    const { door, key, host, ann } = await classroom();
    expect([host.current.me.host, ann.current.me.host]).toEqual([true, false]);
    expect((await ann.order({ act: 'remove', player: id(host) })).reason).toBe('Only the host can do that.');
    expect((await knock(door, 'Eve', { key })).reason).toMatch(/host link has been used/);
    expect((await knock(door, 'Eve', { pass: await door.hostKey() })).ok).toBe(false);
    const pass = unwrap(await ann.handover())
      .link.split('/')
      .at(-1);
    expect((await knock(door, 'Eve', { key: pass })).ok).toBe(false);
  });

  test('only the host sees addresses', async () => {
    const { host, ann } = await classroom();
    for (const client of [host, ann]) client.watchLobby(true);
    for (const client of [host, ann]) await until(client, ({ players }) => players.length === 2);
    expect(host.current.players.map(({ address }) => address)).toEqual(['127.0.0.1', '127.0.0.1']);
    expect(JSON.stringify([ann.current.players, await ann.search('')])).not.toContain('127.0.0.1');
  });

  test('a renaming shows at once, at the table and in the chat too, and survives a reload', async () => {
    const { door, host, ann, reload } = await classroom();
    host.watchLobby(true);
    await ann.say('hello');
    const [, his] = await seatTogether(ann, await enter(door, 'Bo'), TERMS);
    expect((await host.order({ act: 'rename', player: id(ann), name: 'BO' })).reason).toMatch(/is called BO/);
    expect(await host.order({ act: 'rename', player: id(ann), name: 'Anna' })).toEqual(DONE);
    expect((await until(ann, ({ me }) => me.name === 'Anna')).notice).toBe('The host has renamed you to Anna.');
    await until(his, ({ players }) => players[0].name === 'Anna');
    await until(host, ({ chat }) => chat[0]?.from.name === 'Anna');
    const { me, table } = unwrap(await reload(await door.restart())).current;
    expect([me.name, table.current.players[0].name]).toEqual(['Anna', 'Anna']);
  });

  test('muting holds at once and after a reload, until it is lifted', async () => {
    const { host, ann, reload } = await classroom();
    await host.order({ act: 'mute', player: id(ann), muted: true });
    await until(ann, ({ me }) => me.muted);
    ann.close();
    const again = unwrap(await reload());
    expect((await again.say('hello')).reason).toBe('The host has muted you.');
    await host.order({ act: 'mute', player: id(again), muted: false });
    await until(again, ({ me }) => !me.muted);
    expect(await again.say('hello')).toEqual(DONE);
  });

  test("a removal ends the player's stay, match and lines, and holds until the host readmits", async () => {
    const { door, host, ann, reload } = await classroom();
    host.watchLobby(true);
    await ann.say('something rude');
    const [, his] = await seatTogether(ann, await enter(door, 'Bo'), TERMS);
    await until(host, ({ chat }) => chat.length === 1);
    await host.order({ act: 'remove', player: id(ann) });
    expect((await until(ann, ({ connection }) => connection === 'closed')).notice).toMatch(/removed you/);
    expect((await until(his, ({ ending }) => ending !== null)).ending.verdicts).toEqual(['quit', 'won']);
    expect([host.current.chat, host.current.house.removed]).toEqual([[], 1]);
    expect((await reload()).reason).toMatch(/removed you/);
    await host.order({ act: 'readmit' });
    await expect.poll(async () => (await reload()).ok).toBe(true);
  });

  test('chat can be cut to phrases or switched off, for all but the host', async () => {
    const { host, ann } = await classroom();
    for (const [chat, passes] of [
      ['phrases', [true, false]],
      ['off', [false, false]],
      ['on', [true, true]],
    ]) {
      await host.order({ act: 'chat', chat });
      await until(ann, ({ house }) => house.chat === chat);
      expect([(await ann.say('Good game!')).ok, (await ann.say('anything')).ok]).toEqual(passes);
      expect(await host.say('anything')).toEqual(DONE);
    }
  });

  test('the gentle drawing and a long word list reach the room, and outlast a restart', async () => {
    const { door, host, ann, reload } = await classroom();
    const words = Array.from({ length: 3_000 }, (_, index) => ({ text: `cat ${index}`, clue: null }));
    expect(await offerWords(host, { title: 'Week 3', words })).toEqual(DONE);
    await host.order({ act: 'gentle', gentle: true });
    await until(ann, ({ house }) => house.gentle);
    const again = unwrap(await reload(await door.restart()));
    expect(again.current.house).toMatchObject({ gentle: true, list: { title: 'Week 3', count: 3_000 } });
    const table = unwrap(await again.solo(houseWordsTerms()));
    for (const text of 'cat') await table.play({ type: 'guess', text });
    expect(table.current.ending.verdicts).toEqual(['won']);
  });

  test('a password is asked of newcomers, once, and of nobody who was there', async () => {
    const { door, host, ann, reload } = await classroom();
    await host.order({ act: 'password', password: 'café' });
    await until(ann, ({ house }) => house.locked);
    const documents = new DocumentStore(memoryStorage());
    for (const password of [undefined, 'cafe'])
      expect(await knock(door, 'Bo', { password })).toMatchObject({ why: 'password' });
    const bo = await enter(door, 'Bo', { documents, password: 'cafe\u0301 ' });
    expect([(await reload()).ok, (await knock(door, 'Bo', { documents, password: 'wrong' })).ok]).toEqual([true, true]);
    expect(bo.current.house.locked).toBe(true);
  });
});

test('forty players come in from one address at once', async () => {
  const lounge = await openLounge();
  const [first] = await Promise.all(Array.from({ length: 40 }, (_, index) => enter(lounge, `Child ${index}`)));
  expect(await first.search('child')).toHaveLength(40);
});

test('a host link is used up by a host too, and wrong links hold nobody back', async () => {
  const [lounge, documents] = [
    await openLounge({ limits: { wrongTriesPerAddress: 1 } }),
    new DocumentStore(memoryStorage()),
  ];
  for (const pass of ['wrong', 'again']) await knock(lounge, '', { pass });
  await enter(lounge, 'Teacher', { documents, key: await lounge.hostKey() });
  const key = await lounge.hostKey();
  for (let times = 0; times < 2; times++) await enter(lounge, 'Teacher', { documents, key });
  expect((await knock(lounge, 'Eve', { key })).reason).toMatch(/has been used/);
});
