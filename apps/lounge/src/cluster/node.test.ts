import { parseAddress, termsSchema, until } from '@crosscade/client';
import { ok, unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { openStore } from '../store/open.ts';
import { newDevice } from '../testing/classroom.ts';
import { enter, openLounge, seatTogether } from '../testing/harness.ts';
import { describeWith } from '../testing/needs.ts';
import { POSTGRES, sharedPostgres } from '../testing/postgres.ts';

describeWith({ postgresql: POSTGRES }, 'a node', () => {
  const server = sharedPostgres();

  test('is told nothing of a match that it does not show, and everything once it does', async () => {
    const database = await server.newDatabase();
    const heard = [];
    async function overheard(place) {
      const store = unwrap(await openStore(place));
      const listen = (node, hear) => store.wire.listen(node, (text) => (heard.push(text), hear(text)));
      return ok({ ...store, wire: { listen, send: (letters) => store.wire.send(letters) } });
    }
    const clock = new FakeClock();
    const [one, two, three] = await Promise.all(
      [{}, {}, { openStore: overheard }].map((more) => openLounge({ clock, ...more }, { database })),
    );
    const [ann, bo, cy] = await Promise.all([enter(one, 'Ann'), enter(two, 'Bo'), enter(three, 'Cy')]);
    await expect.poll(() => bo.search('')).toHaveLength(3);
    const [hers, his] = await seatTogether(ann, bo, termsSchema.parse({ game: 'tictactoe', options: {}, first: 0 }));
    await hers.play({ cell: 5 });
    await until(his, ({ view }) => view.moves.length === 1);
    await ann.say('That came after my move');
    await expect.poll(() => heard.join()).toContain('after my move');
    expect(heard.join()).not.toMatch(/"(moved|opened)"/);
    const watched = unwrap(await cy.spectate(hers.id));
    await his.play({ cell: 1 });
    await until(watched, ({ view }) => view.moves.length === 2);
  });

  test('counts the wrong codes that a player has tried on the others', async () => {
    const [database, device] = [await server.newDatabase(), newDevice()];
    const nodes = await Promise.all([1, 2].map(() => openLounge({ limits: { wrongCodesPerMinute: 2 } }, { database })));
    const [here, there] = [
      await enter(nodes[0], 'Eve', { ...device, alias: 'lounge' }),
      await enter(nodes[1], 'Eve', { ...device, alias: 'lounge' }),
    ];
    there.watchLobby(true);
    for (const code of ['BBB222', 'BBB555']) expect(await here.accept(code)).toMatchObject({ code: 'stale-invite' });
    await here.say('Done');
    await until(there, ({ chat }) => chat.length > 0);
    expect(await there.accept('BBB666')).toMatchObject({ code: 'too-many-codes' });
  });

  test('that has missed news learns of moves, mutes and handovers from the store, and reads no log twice', async () => {
    const database = await server.newDatabase();
    let deaf = false;
    let wholeReads = 0;
    async function hardOfHearing(place) {
      const store = unwrap(await openStore(place));
      const listen = (node, heard) => store.wire.listen(node, (text) => deaf || heard(text));
      const match = (id) => (wholeReads++, store.match(id));
      return ok({ ...store, match, wire: { listen, send: (letters) => store.wire.send(letters) } });
    }
    const [here, there] = [
      await openLounge({}, { database }),
      await openLounge({ openStore: hardOfHearing }, { database }),
    ];
    const host = await enter(here, 'Teacher', { key: await here.hostKey() });
    const [bo, cy] = [await enter(there, 'Bo'), await enter(there, 'Cy')];
    const [hers, his] = await seatTogether(host, bo, termsSchema.parse({ game: 'tictactoe', options: {}, first: 0 }));
    const { pass } = unwrap(parseAddress(unwrap(await cy.handover()).link));

    const readsToOpen = wholeReads;
    deaf = true;
    await host.order({ act: 'mute', player: bo.current.me.id, muted: true });
    await enter(here, '', { pass });
    await hers.play({ cell: 5 });
    await until(his, ({ view }) => view.moves.length === 1);
    deaf = false;
    await until(bo, ({ me }) => me.muted);
    expect((await until(cy, ({ connection }) => connection === 'closed')).notice).toMatch(/moved to another device/);
    expect(wholeReads).toBe(readsToOpen);
  });
});
