import { challengesToMe, DocumentStore, myOffer, parseAddress, termsSchema, until } from '@crosscade/client';
import { memoryStorage } from '@crosscade/client/testing';
import { DONE, unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { dial, enter, inviteFrom, knock, RawClient, seatTogether } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

const terms = (more) => termsSchema.parse({ game: 'tictactoe', options: {}, first: 0, ...more });
const id = (client) => client.current.me.id;
const listed = (client) => () => client.current.players.map(({ name, status }) => `${name} ${status}`).sort();
const said = (lines) => lines.map(({ from, text }) => `${from.name}: ${text}`);
const tableOf = async (client) => (await until(client, ({ table }) => table !== null)).table;
const moves = (table, count) => until(table, ({ view }) => view.moves.length === count);

async function play(tables, ...cells) {
  for (const [turn, cell] of cells.entries()) {
    await moves(tables[turn % 2], turn);
    unwrap(await tables[turn % 2].play({ cell }));
  }
}

describeLayouts((open) => {
  async function gather(setting) {
    const [here, there] = await open(setting);
    const documents = new DocumentStore(memoryStorage());
    const [ann, bo, cy] = [await enter(here, 'Ann', { documents }), await enter(there, 'Bo'), await enter(there, 'Cy')];
    for (const client of [ann, bo, cy]) await expect.poll(() => client.search('')).toHaveLength(3);
    return { here, there, documents, ann, bo, cy };
  }

  test('the lobby shows who is free, playing and away, and the matches in play', async () => {
    const { ann, bo, cy } = await gather();
    cy.watchLobby(true);
    await ann.challenge(id(bo), terms());
    const [{ code }] = challengesToMe(await until(bo, (lobby) => challengesToMe(lobby).length > 0));
    const table = unwrap(await bo.accept(code));
    await expect.poll(listed(cy)).toEqual(['Ann playing', 'Bo playing', 'Cy free']);
    expect(cy.current.matches).toMatchObject([{ match: table.id, game: 'tictactoe' }]);
    ann.close();
    await expect.poll(listed(cy)).toEqual(['Ann away', 'Bo playing', 'Cy free']);
    await table.command('leave');
    await expect.poll(listed(cy)).toEqual(['Bo free', 'Cy free']);
    expect(cy.current.matches).toEqual([]);
  });

  test('chat reaches the lobby, and its history outlasts a restart', async () => {
    const { here, ann, bo } = await gather();
    bo.watchLobby(true);
    await ann.say('{red-bg}<b>hi</b>');
    await expect.poll(() => said(bo.current.chat)).toEqual(['Ann: {red-bg}<b>hi</b>']);
    await bo.say('hello');
    const di = await enter(await here.restart(), 'Di');
    di.watchLobby(true);
    await expect.poll(() => said(di.current.chat)).toEqual(['Ann: {red-bg}<b>hi</b>', 'Bo: hello']);
  });

  test('a sixth line in five seconds is refused, to its sender alone', async () => {
    const clock = new FakeClock();
    const { bo, cy } = await gather({ clock });
    for (let count = 0; count < 5; count++) expect(await bo.say('again')).toEqual(DONE);
    expect([(await bo.say('again')).reason, await cy.say('calm')]).toEqual([
      expect.stringMatching(/5 lines in 5/),
      DONE,
    ]);
    clock.advance(5_000);
    expect(await bo.say('again')).toEqual(DONE);
  });

  test("a match's chat is for its players, and comes back with a seat", async () => {
    const { here, there, documents, ann, bo, cy } = await gather();
    const [hers] = await seatTogether(ann, bo, terms());
    const watched = unwrap(await cy.spectate(hers.id));
    expect((await cy.say('psst', hers.id)).reason).toBe('You have no seat at that match.');
    await ann.say('good luck', hers.id);
    await expect.poll(() => said(bo.current.tableChat)).toEqual(['Ann: good luck']);
    await hers.play({ cell: 5 });
    await moves(watched, 1);
    expect(cy.current.tableChat).toEqual([]);
    const again = await enter(here, 'Ann', { documents, dial: (_url, events) => dial(there.localUrl, events) });
    expect(said(again.current.tableChat)).toEqual(['Ann: good luck']);
  });

  test('a spectator follows a match to its end, and cannot play in it', async () => {
    const { here, ann, bo } = await gather();
    const tables = await seatTogether(ann, bo, terms());
    const di = await enter(here, 'Di');
    const watched = unwrap(await di.spectate(tables[0].id));
    expect([watched.current.seat, (await watched.play({ cell: 9 })).ok]).toEqual([null, false]);
    expect((await ann.spectate(tables[0].id)).reason).toMatch(/You are in a match/);
    await play(tables, 1, 4, 2, 5, 3);
    expect((await until(watched, ({ ending }) => ending !== null)).ending.verdicts).toEqual(['won', 'lost']);
    await watched.command('leave');
    expect([di.current.table, (await di.spectate('none')).reason]).toEqual([null, 'That match is over.']);
    await expect
      .poll(async () => unwrap(await bo.boards()).leaders)
      .toMatchObject([
        { game: 'tictactoe', id: id(ann), name: 'Ann', won: 1, lost: 0, drawn: 0 },
        { game: 'tictactoe', id: id(bo), name: 'Bo', won: 0, lost: 1, drawn: 0 },
      ]);
  });

  test("in a race, a player sees the rival's hand move", async () => {
    const { ann, bo } = await gather();
    const [hers, his] = await seatTogether(ann, bo, terms({ game: 'tangram' }));
    const gesture = { changes: 7, held: null };
    await expect.poll(() => (hers.gesture(gesture), his.current.gesture)).toEqual(gesture);
  });

  test('a quick match pairs those who wait for one game, and nobody else', async () => {
    const { ann, bo, cy } = await gather();
    cy.watchLobby(true);
    await cy.quick(terms({ game: 'tangram' }));
    await Promise.all([ann.quick(terms()), bo.quick(terms())]);
    expect((await tableOf(ann)).id).toBe((await tableOf(bo)).id);
    for (const client of [ann, bo]) await until(client, ({ offers }) => offers.length === 0);
    await expect.poll(() => cy.current.players.flatMap(({ waiting }) => waiting ?? [])).toEqual(['tangram']);
    expect(myOffer(cy.current)).toMatchObject({ quick: true });
  });

  test('crossed challenges make one match, as does an invite that two accept', async () => {
    const { here, there, ann, bo, cy } = await gather();
    await Promise.all([ann.challenge(id(bo), terms()), bo.challenge(id(ann), terms())]);
    expect((await tableOf(ann)).id).toBe((await tableOf(bo)).id);
    const guests = [await enter(here, 'Di'), await enter(there, 'Ed')];
    const code = await inviteFrom(cy, terms());
    const answers = await Promise.all(guests.map((guest) => guest.accept(code)));
    expect(answers.filter(({ ok }) => ok).map(({ value }) => value.id)).toEqual([(await tableOf(cy)).id]);
  });

  test('a link moves a seat to another device, once, and the old device is out', async () => {
    const { here, there, documents, ann, bo } = await gather();
    const [hers, his] = await seatTogether(ann, bo, terms());
    await hers.play({ cell: 5 });
    const { pass } = unwrap(parseAddress(unwrap(await ann.handover()).link));
    const phone = await enter(there, '', { pass });
    expect([phone.current.me, phone.current.table.current.view.moves]).toEqual([ann.current.me, [5]]);
    expect((await until(ann, ({ connection }) => connection === 'closed')).notice).toMatch(/moved to another device/);
    expect((await knock(here, '', { pass })).reason).toMatch(/has been used or has expired/);
    expect(await knock(here, 'Ann', { documents })).toMatchObject({ ok: false, why: 'name' });
    await moves(his, 1);
    await his.play({ cell: 1 });
    await moves(phone.current.table, 2);
    expect(await phone.current.table.play({ cell: 9 })).toEqual(DONE);
    await until(his, ({ away, view }) => !away[0] && view.moves.length === 3);
  });

  test('that link lasts five minutes', async () => {
    const clock = new FakeClock();
    let date = 0;
    const { there, ann } = await gather({ clock, date: () => date });
    const { link, life } = unwrap(await ann.handover());
    date += life;
    expect([life, (await knock(there, '', unwrap(parseAddress(link)))).ok]).toEqual([300_000, false]);
  });

  test('a move clock runs out once', async () => {
    const clock = new FakeClock();
    const { ann, bo } = await gather({ clock });
    const tables = await seatTogether(ann, bo, terms({ clock: 5 }));
    await play(tables, 5, 1);
    await moves(tables[0], 2);
    clock.advance(5_000);
    for (const table of tables) {
      const { transcript } = await until(table, ({ ending }) => ending !== null);
      expect(transcript.events.slice(2)).toEqual([{ type: 'timeout', seats: [0], at: 5_000 }]);
    }
    expect(unwrap(await ann.boards()).leaders.map(({ won, lost }) => [won, lost])).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test('wrong invite codes are limited, for the guesser alone', async () => {
    const { ann, bo, cy } = await gather({ clock: new FakeClock() });
    const code = await inviteFrom(ann, terms());
    for (let count = 0; count < 10; count++) await bo.accept(`WRONG${count}`);
    expect((await bo.accept(code)).reason).toMatch(/too many wrong codes/);
    expect((await cy.accept(` ${code.toLowerCase()} `)).ok).toBe(true);
  });

  test('a player who still sits at a finished match is free, and can be challenged', async () => {
    const { ann, bo, cy } = await gather();
    cy.watchLobby(true);
    await play(await seatTogether(ann, bo, terms()), 1, 4, 2, 5, 3);
    expect(await cy.challenge(id(ann), terms())).toEqual(DONE);
    await expect.poll(listed(cy)).toEqual(['Ann free', 'Bo free', 'Cy free']);
    const [{ code }] = challengesToMe(await until(ann, (lobby) => challengesToMe(lobby).length > 0));
    expect(unwrap(await ann.accept(code)).id).toBe((await tableOf(cy)).id);
  });

  test.each(['invite', 'challenge', 'quick'])('both sides of a %s hear of the seat first, and once', async (type) => {
    const [maker, guest] = await Promise.all((await open()).map((lounge) => RawClient.connect(lounge)));
    const [, { you }] = [await maker.hello('Ann'), await guest.hello('Bo')];
    await expect.poll(async () => (await maker.ask({ type: 'search', name: 'Bo' }, 'found')).players).toHaveLength(1);
    const { offer } = await maker.ask({ type, to: you.id, terms: terms() }, 'offer');
    const seen = async () => (await guest.ask({ type: 'search', name: 'Ann' }, 'found')).players[0]?.waiting;
    const heard = ({ frames }) => frames.map((frame) => JSON.parse(frame).type).filter((kind) => kind !== 'found');
    if (type === 'quick') await expect.poll(seen).toBe('tictactoe');
    if (type === 'challenge') await expect.poll(() => heard(guest)).toContain('offer');
    await guest.ask(type === 'quick' ? { type, terms: terms() } : { type: 'accept', code: offer.code }, 'seated');
    await expect.poll(() => heard(maker)).toContain('offer-closed');
    const { match } = JSON.parse(maker.frames.find((frame) => frame.includes('"seated"')));
    await maker.ask({ type: 'move', match, round: 1, n: 1, move: { cell: 5 } }, 'update');

    const whole = ['welcome', 'offer', 'seated', 'offer-closed', 'update'];
    await expect.poll(() => heard(guest)).toEqual(type === 'challenge' ? whole : ['welcome', 'seated', 'update']);
    expect(heard(maker)).toEqual(whole);
  });

  test('a name is one player, whichever door they come by', async () => {
    const [here, there] = await open();
    const entries = await Promise.all([knock(here, 'Ann'), knock(there, 'ANN')]);
    const staying = () => entries.filter((entry) => entry.ok && entry.value.current.connection === 'live');
    await expect.poll(staying).toHaveLength(1);
    await expect.poll(() => staying()[0].value.search('ann')).toHaveLength(1);
  });
});
