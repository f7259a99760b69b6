import { parseAddress, termsSchema, until } from '@crosscade/client';
import { ok, unwrap } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { openStore } from '../store/open.ts';
import { enter, openLounge, seatTogether } from '../testing/harness.ts';
import { describeWith } from '../testing/needs.ts';
import { POSTGRES, sharedPostgres } from '../testing/postgres.ts';

describeWith({ postgresql: POSTGRES }, 'a node that has missed news', () => {
  const server = sharedPostgres();

  test('learns of moves, mutes and handovers from the store, and reads no log twice', async () => {
    const database = await server.newDatabase();
    let deaf = false;
    let wholeReads = 0;
    async function hardOfHearing(place) {
      const store = unwrap(await openStore(place));
      const listen = (heard) => store.wire.listen((text) => deaf || heard(text));
      const match = (id) => (wholeReads++, store.match(id));
      return ok({ ...store, match, wire: { listen, send: (text) => store.wire.send(text) } });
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
