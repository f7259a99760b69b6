import { termsSchema, until } from '@crosscade/client';
import { DONE, unwrap } from '@crosscade/core/kernel';
import { HOUSE } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { classroom, id, newDevice } from '../testing/classroom.ts';
import { knock, seatTogether } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

/** The second seat sets the word. */
const HANGMAN = termsSchema.parse({ game: 'hangman', options: { players: 2 }, first: 0 });

const texts = ({ chat }) => chat.map(({ text }) => text).join();

describeLayouts((open) => {
  test('a host finds, mutes and removes somebody who chatted and left, whom no pupil finds', async () => {
    const [{ door, host, arrive, depart }, hers] = [await classroom(open), newDevice()];
    const eve = await arrive('Eve', hers);
    await eve.say('something rude');
    await depart(eve);
    expect(await host.search('ev')).toMatchObject([{ id: id(eve), seen: expect.any(Number) }]);
    const ann = await arrive('Ann');
    await expect.poll(() => ann.search('ev')).toEqual([]);

    expect(await host.order({ act: 'mute', player: id(eve), muted: true })).toEqual(DONE);
    const back = await arrive('Eve', hers);
    expect(back.current.me.muted).toBe(true);
    await depart(back);
    expect(await host.order({ act: 'remove', player: id(eve) })).toEqual(DONE);
    expect((await knock(door, 'Eve', hers)).reason).toMatch(/removed you/);
  });

  test('a host deletes one line, or clears the chat, for everybody', async () => {
    const { host, arrive } = await classroom(open);
    const ann = await arrive('Ann');
    ann.watchLobby(true);
    for (const text of ['one', 'two', 'three']) await ann.say(text);
    const { chat } = await until(ann, (lobby) => texts(lobby) === 'one,two,three');
    expect(await ann.order({ act: 'clear-chat' })).toMatchObject({ code: 'host-only' });
    await host.order({ act: 'delete-line', line: chat[1].id });
    await expect.poll(() => texts(ann.current)).toBe('one,three');
    await host.order({ act: 'clear-chat' });
    await expect.poll(() => ann.current.chat).toEqual([]);
  });

  test('a mute follows a player to a new name, and to an old one', async () => {
    const [{ host, arrive, depart }, hers] = [await classroom(open), newDevice()];
    await depart(await arrive('Earlier', hers));
    const eve = await arrive('Eve', { ...hers, former: 'Earlier' });
    await host.order({ act: 'mute', player: id(eve), muted: true });
    await depart(eve);
    for (const name of ['Angel', 'Earlier'])
      expect((await arrive(name, { ...hers, former: 'Eve' })).current.me).toMatchObject({ name, muted: true });
    expect((await arrive('Ann')).current.me.muted).toBe(false);
  });

  test.each([
    ['a mute', (eve) => ({ act: 'mute', player: id(eve), muted: true })],
    ['chat of set phrases', () => ({ act: 'chat', chat: 'phrases' })],
  ])('%s covers clues, secret words, wrong guesses, own lists and own figures', async (_, order) => {
    const { host, arrive } = await classroom(open);
    const eve = await arrive('Eve');
    await host.order(order(eve));
    await until(eve, ({ me, house }) => me.muted || house.chat !== 'on');
    const list = { title: 'you smell', words: [{ text: 'cat', clue: null }] };
    for (const terms of [
      { game: 'hangman', options: { players: 2, theme: 'own', list } },
      { game: 'tangram', options: { chosen: [{ ...HOUSE, name: 'you smell' }] } },
    ])
      expect(await eve.invite(terms)).toMatchObject({ code: 'silenced' });

    const [guesser, setter] = await seatTogether(host, eve, HANGMAN);
    for (const secret of [{ word: 'otter', clue: 'you smell' }, { word: 'you smell' }])
      expect(await setter.play({ type: 'set', ...secret })).toMatchObject({ code: 'silenced' });
    expect(await setter.play({ type: 'set', word: 'otter' })).toEqual(DONE);
    for (const table of [guesser, setter]) await table.command('leave');

    const [hers, his] = await seatTogether(eve, host, HANGMAN);
    unwrap(await his.play({ type: 'set', word: 'seal', clue: 'A host may write a clue' }));
    await until(hers, ({ view }) => view.places.length > 0);
    for (const text of ['you smell', 'seal']) unwrap(await hers.play({ type: 'guess', text }));
    const end = await until(his, ({ ending }) => ending !== null);
    expect([end.ending.verdicts, end.view.guesses.length]).toEqual([['won', 'lost'], 2]);
    expect(JSON.stringify(end)).not.toMatch(/smell/i);
  });
});
