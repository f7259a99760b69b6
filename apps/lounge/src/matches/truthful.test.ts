// What players are told, and charged, while somebody is not there.
import {
  defaultChoices,
  describeTerms,
  houseWordsTerms,
  MatchController,
  myOffer,
  offerWords,
  previewInvite,
  until,
} from '@crosscade/client';
import { presenter } from '@crosscade/client/tictactoe';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { classroom, id, newDevice, takeTurns, TICTACTOE } from '../testing/classroom.ts';
import { enter, inviteFrom, openLounge, seatTogether } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

const puzzle = defaultChoices('tangram').terms;
const RACE = { ...puzzle, options: { ...puzzle.options, players: 2 } };

async function takenUpWhileAway(terms) {
  const [clock, hers] = [new FakeClock(), newDevice()];
  const lounge = await openLounge({ clock });
  const [ann, bo] = [await enter(lounge, 'Ann', hers), await enter(lounge, 'Bo')];
  const code = await inviteFrom(ann, terms);
  ann.hangUp();
  await expect.poll(() => bo.search('Ann')).toEqual([]);
  return { clock, lounge, his: unwrap(await bo.accept(code)), comeBack: () => enter(lounge, 'Ann', hers) };
}

test("an invite's clock starts when its maker is back, with all of its time", async () => {
  const { clock, his, comeBack } = await takenUpWhileAway({ ...TICTACTOE, clock: 5 });
  expect(his.current.deadline).toBeNull();
  clock.advance(8_000);
  expect((await comeBack()).current.table.current).toMatchObject({ at: 0, deadline: 5_000, ending: null });
  clock.advance(5_000);
  expect((await until(his, ({ ending }) => ending !== null)).ending.by).toBe('timeout');
});

test('the wait for an absent maker outlives a restart, though the other player has moved', async () => {
  const { clock, lounge, his, comeBack } = await takenUpWhileAway({ ...TICTACTOE, first: 1, clock: 5 });
  unwrap(await his.play({ cell: 5 }));
  clock.advance(8_000);
  await lounge.restart();
  expect((await comeBack()).current.table.current).toMatchObject({ at: 0, deadline: 5_000, ending: null });
});

test('a race gives no head start over a maker who is away', async () => {
  const { clock, his, comeBack } = await takenUpWhileAway(RACE);
  clock.advance(8_000);
  expect(await his.play({ type: 'fire', weapon: 'wind' })).toMatchObject({ code: 'paused' });
  expect((await comeBack()).current.table.current).toMatchObject({ at: 0, paused: false });
  await until(his, ({ paused }) => !paused);
});

test('a challenge that a restart has ended is reported to both', async () => {
  const lounge = await openLounge();
  const [ann, bo] = [await enter(lounge, 'Ann'), await enter(lounge, 'Bo')];
  await ann.challenge(id(bo), TICTACTOE);
  await until(bo, ({ offers }) => offers.length > 0);
  await lounge.restart();
  await expect.poll(() => ann.current.notice).toMatch(/^Your challenge to Bo ended/);
  await expect.poll(() => bo.current.notice).toMatch(/^The challenge from Ann ended/);
});

describeLayouts((open) => {
  test("an invite's link says who invites to what, until it is used, and a short code says nothing", async () => {
    const { door, host, arrive } = await classroom(open);
    const get = async (address) => (await fetch(address)).text();
    await host.invite({ ...TICTACTOE, rounds: 3, bestOf: true });
    const { code, longCode } = myOffer(host.current);
    expect(unwrap(await previewInvite(door.localUrl, longCode, get))).toEqual({
      headline: 'Teacher invites you to Tic-tac-toe.',
      rules: ['Best of 3'],
    });
    expect((await fetch(`${door.localUrl}invite.json?code=${code}`)).status).toBe(404);
    await (await arrive('Bo')).accept(longCode);
    expect((await previewInvite(door.localUrl, longCode, get)).reason).toMatch(/has been used/);
  });

  test('a rival who is away is listed as muted, and once removed has not given up', async () => {
    const { host, arrive, depart } = await classroom(open);
    const [ann, eve] = [await arrive('Ann'), await arrive('Eve')];
    const [hers] = await seatTogether(ann, eve, TICTACTOE);
    const listed = () => host.current.players.find((player) => player.id === id(eve));
    host.watchLobby(true);
    await host.order({ act: 'mute', player: id(eve), muted: true });
    await depart(eve);
    await expect.poll(listed).toMatchObject({ status: 'away', muted: true });
    await host.order({ act: 'mute', player: id(eve), muted: false });
    await expect.poll(listed).toMatchObject({ status: 'away', muted: false });
    await host.order({ act: 'remove', player: id(eve) });
    await until(hers, ({ ending }) => ending !== null);
    expect(new MatchController(hers, presenter, {}).current.status).toBe('The host has removed Eve. You win!');
  });

  test('a match is listed as live only until it is over', async () => {
    const { host, arrive } = await classroom(open);
    host.watchLobby(true);
    const tables = await seatTogether(await arrive('Ann'), await arrive('Bo'), TICTACTOE);
    await expect.poll(() => host.current.matches).toHaveLength(1);
    await takeTurns(tables, [1, 4, 2, 5, 3]);
    await expect.poll(() => host.current.matches).toEqual([]);
  });

  test("a rematch after the host has withdrawn their words is not headed as the host's", async () => {
    const { host } = await classroom(open);
    unwrap(await offerWords(host, { title: 'Week 3', words: [{ text: 'otter', clue: null }] }));
    const table = unwrap(await host.solo(houseWordsTerms()));
    const heading = () => describeTerms(table.game, table.current.terms, table.current.view)[0];
    expect(heading()).toBe("The host's words");
    await host.order({ act: 'no-words' });
    for (const command of ['resign', 'rematch']) await table.command(command);
    expect([heading(), host.current.notice]).toEqual([table.current.view.theme, expect.stringMatching(/withdrawn/)]);
  });
});
