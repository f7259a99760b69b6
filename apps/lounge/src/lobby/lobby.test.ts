import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { challengesToMe, myOffer, termsSchema, until } from '@crosscade/client';
import { RULES } from '@crosscade/core/games/battleship';
import { DONE } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { enter, inviteFrom, knock, openLounge, RawClient, seatTogether } from '../testing/harness.ts';

const TERMS = termsSchema.parse({ game: 'tictactoe', options: {}, first: 0 });
const STALE = 'That invite has been used, withdrawn or has expired: ask for a new one.';

async function gather(world) {
  const lounge = await openLounge(world);
  return { lounge, ann: await enter(lounge, 'Ann'), bo: await enter(lounge, 'Bo'), cy: await enter(lounge, 'Cy') };
}

const id = (client) => client.current.me.id;
const listed = (client) => () => client.current.players.map(({ name, status }) => `${name} ${status}`);
const challengeTo = async (client) =>
  challengesToMe(await until(client, (lobby) => challengesToMe(lobby).length > 0))[0];
const notice = async (client) => (await until(client, (lobby) => lobby.notice !== null)).notice;

describe('names', () => {
  test('a name is taken, in any case, only while its owner is there', async () => {
    const { lounge, ann, bo } = await gather();
    const reason = 'Somebody in this lounge is called aNN: choose another name.';
    expect(await knock(lounge, 'aNN')).toEqual({ ok: false, reason, code: 'name-in-use', why: 'name' });
    ann.close();
    await expect.poll(() => bo.search('ann')).toEqual([]);
    expect((await knock(lounge, 'aNN')).ok).toBe(true);
  });

  test('of two who come in at once under one name, one is let in', async () => {
    const lounge = await openLounge();
    const entries = await Promise.all([knock(lounge, 'Ann'), knock(lounge, 'ann')]);
    expect(entries.map(({ ok }) => ok).sort()).toEqual([false, true]);
  });

  test('a bot gives way to another with its token', async () => {
    const lounge = await openLounge();
    const [older, newer] = [await RawClient.connect(lounge), await RawClient.connect(lounge)];
    await newer.hello('Robo', (await older.hello('Robo')).token);
    expect([await older.closed, JSON.parse(older.frames.at(-1)).reason]).toEqual([
      1008,
      'Another bot has come in as Robo: give each a name of its own.',
    ]);
  });

  test('a name that cannot be shown is refused', async () => {
    expect((await knock(await openLounge(), '\u001b[2J')).reason).toBe('A name cannot hold control characters.');
  });

  test('a token is neither stored nor logged as it is', async () => {
    const lines = [];
    const lounge = await openLounge({}, { log: { write: (line) => lines.push(line) } });
    const { token, you } = await (await RawClient.connect(lounge)).hello('Ann');
    await lounge.close();
    const stored = readdirSync(lounge.data).map((file) => readFileSync(join(lounge.data, file), 'latin1'));
    expect(stored.join()).toContain(you.id);
    expect([...stored, ...lines].join()).not.toContain(token);
  });
});

describe('the list', () => {
  test('follows who comes, plays and goes', async () => {
    const { lounge, ann, bo, cy } = await gather();
    cy.watchLobby(true);
    await expect.poll(listed(cy)).toEqual(['Ann free', 'Bo free', 'Cy free']);
    const [hers] = await seatTogether(ann, bo, TERMS);
    await enter(lounge, 'Di');
    await expect.poll(listed(cy)).toEqual(['Ann playing', 'Bo playing', 'Cy free', 'Di free']);
    await hers.command('leave');
    bo.close();
    await expect.poll(listed(cy)).toEqual(['Ann free', 'Cy free', 'Di free']);
    expect(ann.current.players).toEqual([]);
  });

  test('reaches a crowd of watchers in steps, with each change once and in order', async () => {
    const clock = new FakeClock();
    const lounge = await openLounge({ clock });
    const crowd = await Promise.all(Array.from({ length: 120 }, () => RawClient.connect(lounge)));
    await Promise.all(crowd.map((client, index) => client.hello(`Watcher ${index}`)));
    await Promise.all(crowd.map((client) => client.ask({ type: 'lobby', watch: true }, 'lobby')));
    for (const name of ['Ann', 'Bo']) {
      await enter(lounge, name);
      clock.advance(1_000);
    }
    await Promise.all(crowd.map((client) => client.ask({ type: 'ping' }, 'pong')));
    const totals = ({ frames }) => frames.map((frame) => JSON.parse(frame).total).filter(Boolean);
    expect(crowd.map(totals)).toEqual(crowd.map(() => [120, 121, 122]));
  });

  test('is capped, and a search finds the rest', async () => {
    const { ann } = await gather({ limits: { listedPlayers: 2 } });
    ann.watchLobby(true);
    await expect.poll(listed(ann)).toEqual(['Ann free', 'Bo free']);
    expect([ann.current.total, await ann.search('CY')]).toMatchObject([3, [{ name: 'Cy' }]]);
  });
});

describe('a challenge', () => {
  test('that is accepted seats both, and clears their other offers', async () => {
    const { ann, bo, cy } = await gather();
    await ann.challenge(id(bo), TERMS);
    await cy.challenge(id(bo), TERMS);
    const offer = await challengeTo(bo);
    expect(offer).toMatchObject({ from: { name: 'Ann' }, terms: TERMS });
    expect((await bo.accept(offer.code)).value.current).toMatchObject({
      seat: 1,
      players: [{ name: 'Ann' }, { name: 'Bo' }],
    });
    expect([bo.current.offers, await notice(cy)]).toEqual([[], 'Bo declined your challenge.']);
    expect((await cy.challenge(id(ann), TERMS)).reason).toBe('Ann is in a match: try again when it is over.');
  });

  test('can be declined, withdrawn or left to expire', async () => {
    const clock = new FakeClock();
    const { ann, bo } = await gather({ clock, limits: { challengeSeconds: 5 } });
    await ann.challenge(id(bo), TERMS);
    await bo.decline((await challengeTo(bo)).code);
    expect(await notice(ann)).toBe('Bo declined your challenge.');
    await ann.challenge(id(bo), TERMS);
    await ann.withdraw(myOffer(ann.current).code);
    expect(await notice(bo)).toBe('Ann withdrew the challenge.');
    await ann.challenge(id(bo), TERMS);
    clock.advance(5_000);
    expect(await notice(ann)).toBe('Bo did not answer your challenge.');
  });

  test('is for the one challenged alone to answer', async () => {
    const { ann, bo, cy } = await gather();
    await ann.challenge(id(bo), TERMS);
    const { code } = await challengeTo(bo);
    await Promise.all([cy.decline(code), cy.withdraw(code)]);
    expect((await cy.accept(code)).reason).toBe(STALE);
    expect((await bo.accept(code)).ok).toBe(true);
  });

  test('that crosses another makes exactly one match', async () => {
    const { ann, bo } = await gather();
    await Promise.all([ann.challenge(id(bo), TERMS), bo.challenge(id(ann), TERMS)]);
    const [hers, his] = await Promise.all(
      [ann, bo].map((client) => until(client, ({ table, offers }) => table && offers.length === 0)),
    );
    expect(hers.table.id).toBe(his.table.id);
  });

  test.each([
    [{ game: 'chess' }, /not valid \(game/],
    [{ ...TERMS, rounds: 1000 }, /from 1 to 999 rounds/],
    [{ game: 'battleship', options: { ...RULES.classic, fleet: Array(11).fill(10) } }, /does not fit/],
  ])('on the terms %j is refused with the reason', async (terms, reason) => {
    const { ann, bo } = await gather();
    expect((await ann.challenge(id(bo), terms)).reason).toMatch(reason);
  });
});

describe('an invite', () => {
  test('that two accept at once makes exactly one match', async () => {
    const { ann, bo, cy } = await gather();
    const code = await inviteFrom(ann, TERMS);
    const answers = await Promise.all([bo.accept(code), cy.accept(code.toLowerCase())]);
    expect(answers.map(({ reason }) => reason ?? 'seated').sort()).toEqual([STALE, 'seated']);
  });

  test('leads its guest back to the match, and is stale to everybody else', async () => {
    const { ann, bo, cy } = await gather();
    const code = await inviteFrom(ann, TERMS);
    expect((await ann.accept(code)).reason).toMatch(/your own invite/);
    const { value: table } = await bo.accept(code);
    expect((await bo.accept(code)).value).toBe(table);
    expect([(await cy.accept(code)).reason, (await cy.accept('%%%')).reason]).toEqual([STALE, STALE]);
  });

  test('outlives a dropped connection for a while, but not a goodbye', async () => {
    const clock = new FakeClock();
    const lounge = await openLounge({ clock });
    async function inviteAndVanish(name) {
      const client = await RawClient.connect(lounge);
      await client.hello(name);
      const { offer } = await client.ask({ type: 'invite', terms: TERMS }, 'offer');
      client.socket.terminate();
      await expect
        .poll(() => fetch(`${lounge.localUrl}metrics`).then((response) => response.text()))
        .toContain('_players 0');
      return offer.code;
    }
    const old = await inviteAndVanish('Ann');
    clock.advance(LIMITS.inviteSeconds * 1000 - 1);
    const recent = await inviteAndVanish('Bo');
    clock.advance(1);
    const [cy, di] = [await enter(lounge, 'Cy'), await enter(lounge, 'Di')];
    const withdrawn = await inviteFrom(di, TERMS);
    di.close();
    await expect.poll(() => cy.search('di')).toEqual([]);
    expect([(await cy.accept(old)).reason, (await cy.accept(withdrawn)).reason]).toEqual([STALE, STALE]);
    expect((await cy.accept(recent)).value.current.away).toEqual([true, false]);
  });

  test('cannot be made from a match in play, and gives up the seat at a finished one', async () => {
    const { ann, bo } = await gather();
    const [hers, his] = await seatTogether(ann, bo, TERMS);
    expect((await ann.invite(TERMS)).reason).toMatch(/in a match already/);
    await hers.command('resign');
    expect([await ann.invite(TERMS), ann.current.table]).toEqual([DONE, null]);
    expect((await until(his, ({ left }) => left[0])).commands).toEqual(['leave']);
  });
});
