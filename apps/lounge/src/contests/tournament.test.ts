import { fixtureOffers, loadResults, resultsCsv, tournamentTable, tournamentWithId, until } from '@crosscade/client';
import { DONE, unwrap } from '@crosscade/core/kernel';
import { DAY } from '@crosscade/core/match';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { beats, classroom, id, newDevice, takeTurns, TICTACTOE } from '../testing/classroom.ts';
import { enter } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

const DRAWN = [1, 2, 3, 5, 4, 7, 8, 6, 9];
const WON_BY = [
  [1, 4, 2, 5, 3],
  [1, 4, 2, 5, 9, 6],
];

const inPlay = ({ current: { table } }) => (table && !table.current.series.over ? table : null);

describeLayouts((open) => {
  /** The first of the names makes it, and all of them enter. */
  async function office(plan, names, limits = {}) {
    const clock = new FakeClock();
    const room = await classroom(open, { clock, limits });
    const [devices, players] = [names.map(newDevice), []];
    for (const [index, name] of names.entries()) players.push(await room.arrive(name, devices[index]));
    const create = (client, more) =>
      client.contest({ type: 'contest', act: 'create', contest: { terms: TICTACTOE, ...plan, ...more } });
    const { contest } = unwrap(await create(players[0]));
    const ask = (act, client = players[0], more = {}) => client.contest({ type: 'contest', act, id: contest, ...more });
    for (const player of players) unwrap(await ask('join', player));
    /** The lounge's clock is moved on until the test passes. */
    const soon = (read, step = 250) => expect.poll(async () => (clock.jump(step), read()), { interval: 2 });
    const results = async () => unwrap(await loadResults(room.host, contest));
    const table = async () => (await results()).standings.map(({ rank, name, points }) => `${rank} ${name} ${points}`);
    /** Waits for the player's match, and plays it out. Without a winner it is drawn. */
    async function play(player, winner = player) {
      const together = () => players.filter((one) => inPlay(player) && inPlay(one)?.id === inPlay(player).id);
      await soon(() => together().length).toBe(2);
      const tables = together()
        .map(inPlay)
        .sort((a, b) => a.current.seat - b.current.seat);
      await takeTurns(tables, winner ? WON_BY[winner.current.table.current.seat] : DRAWN);
      for (const one of tables) await until(one, ({ series }) => series.over);
      return tables[0].current.players.map(({ name }) => name).join(' ');
    }
    const info = (client) => tournamentWithId(client.current, contest);
    return { ...room, clock, contest, devices, players, create, ask, soon, results, table, play, info };
  }

  test('a league seats everybody against everybody, ends by itself, rates its matches, and stays listed', async () => {
    const { players, ask, soon, results, table, play, info, contest, host } = await office(
      { kind: 'league', title: 'Cup' },
      ['Ann', 'Bo', 'Cy'],
    );
    const [ann, bo, cy] = players;
    expect(await ask('start', bo)).toMatchObject({ code: 'organiser-only' });
    unwrap(await ask('start'));
    expect(await ask('join', host)).toMatchObject({ code: 'entries-closed' });
    const met = [];
    for (let fixture = 0; fixture < 3; fixture++) {
      await soon(() => players.filter(inPlay).length).toBe(2);
      const [first] = players.filter(inPlay);
      met.push(await play(first, first === ann ? ann : null));
    }
    expect(met.map((pair) => pair.split(' ')[0]).sort()).toEqual(['Ann', 'Bo', 'Cy']);
    await soon(() => info(cy)).toMatchObject({ phase: 'over', mine: 'finished', place: { rank: 2, points: 0.5 } });
    expect(cy.current.notice).toBe('Cup is over. You came 2nd, with 0.5 points.');
    expect(await table()).toEqual(['1 Ann 2', '2 Bo 0.5', '2 Cy 0.5']);
    const csv = resultsCsv(await results())
      .trim()
      .split(/\r?\n/);
    expect([csv.length, csv[0]]).toEqual([7, 'name,round,item,result,seconds,decided by,points,total,rank']);
    expect(unwrap(await ann.profile(id(ann))).series.map(({ change }) => change.rating > change.before)).toEqual([
      true,
      true,
    ]);
    expect(unwrap(await bo.contest({ type: 'contest', act: 'list' })).contests).toMatchObject([
      { id: contest, phase: 'over' },
    ]);
  });

  test('a timed tournament pairs again at once, takes latecomers and breaks, and counts a match that outlasts it', async () => {
    const { players, host, arrive, ask, soon, results, table, play, info, clock } = await office(
      { kind: 'timed', minutes: 2 },
      ['Ann', 'Bo'],
    );
    const [ann, bo] = players;
    unwrap(await ask('start'));
    expect([await play(ann), await play(ann), await play(ann)]).toEqual(['Ann Bo', 'Bo Ann', 'Ann Bo']);
    expect([ann.current.table.current.commands, info(host).phase]).toEqual([['leave'], 'running']);
    unwrap(await ask('leave', bo));
    players.push(await arrive('Cy'));
    unwrap(await ask('join', players[2]));
    await soon(() => inPlay(players[2])?.current.contest).toBe(info(ann).id);
    clock.jump(120_000);
    await soon(() => info(bo)).toMatchObject({ closed: true, phase: 'running', joinable: false });
    await play(ann, null);
    await soon(results).toMatchObject({ over: true });
    expect(await table()).toEqual(['1 Ann 10', '2 Cy 1', '3 Bo 0']);
  });

  test('a knockout is seeded by rating, gives the best a bye, and plays off a draw', async () => {
    const { players, ask, soon, results, table, play, host, contest, info } = await office({ kind: 'knockout' }, [
      'Ann',
      'Bo',
      'Cy',
    ]);
    const [ann, bo, cy] = players;
    await beats(cy, ann);
    unwrap(await ask('start'));
    host.watchBoard(contest);
    expect([await play(bo, null), await play(bo)]).toEqual(['Bo Ann', 'Ann Bo']);
    await play(cy, bo);
    await soon(results).toMatchObject({ over: true });
    expect(await table()).toEqual(['1 Bo 2', '2 Cy 0', '3 Ann 0']);
    const bracket = () =>
      tournamentTable(host.current, info(host))?.bracket.flatMap(({ fixtures }) =>
        fixtures.map(({ sentence }) => sentence),
      );
    await soon(bracket).toEqual(['Cy has a bye', 'Bo beat Ann, after 1 draw', 'Bo beat Cy']);
    expect(await ask('award', ann, { fixture: 1, winner: id(ann) })).toMatchObject({ code: 'built-on' });
  });

  test('whoever is away, or sits idle, loses the fixture, so that it ends', async () => {
    const { players, depart, ask, soon, results, table } = await office({ kind: 'league' }, ['Ann', 'Bo', 'Cy'], {
      noShowSeconds: 20,
    });
    const [ann, bo, cy] = players;
    await depart(cy);
    unwrap(await ask('start'));
    await soon(() => [ann, bo].every(inPlay)).toBe(true);
    const idle = [ann, bo].find((player) => inPlay(player).current.seat === 0);
    await soon(results, 2_000).toMatchObject({ over: true });
    expect(await table()).toEqual(idle === ann ? ['1 Bo 2', '2 Ann 1', '3 Cy 0'] : ['1 Ann 2', '2 Bo 1', '3 Cy 0']);
    expect((await results()).rounds.map(({ by }) => by)).toEqual(Array(6).fill('forfeit'));
  });

  test('a withdrawal, a removal and a merged player hold nobody up', async () => {
    const { players, host, arrive, depart, ask, soon, results, table, play } = await office({ kind: 'league' }, [
      'Ann',
      'Bo',
      'Cy',
      'Di',
    ]);
    const [, bo, cy, di] = players;
    await depart(bo);
    unwrap(await ask('start'));
    await soon(() => players.filter(inPlay).length).toBe(2);
    unwrap(await ask('leave', cy));
    players[1] = await arrive('Bob');
    unwrap(await host.order({ act: 'remove', player: id(di) }));
    unwrap(await host.order({ act: 'merge', player: id(players[1]), into: id(bo) }));
    await play(players[1]);
    await soon(results).toMatchObject({ over: true });
    expect(await table()).toEqual(['1 Bo 3', '2 Ann 2', '3 Cy 0', '4  1']);
  });

  test('the organiser awards a match in play, which stops it unrated, and can void that later, for all to see', async () => {
    const { players, host, contest, ask, soon, results, table, info } = await office({ kind: 'league' }, ['Ann', 'Bo']);
    const [ann, bo] = players;
    unwrap(await ask('start'));
    await soon(() => players.every(inPlay)).toBe(true);
    await takeTurns(players.map(inPlay), [1, 2]);
    expect(await ask('award', bo, { fixture: 0, winner: id(bo) })).toMatchObject({ code: 'organiser-only' });
    unwrap(await ask('award', ann, { fixture: 0, winner: id(bo) }));
    await soon(results).toMatchObject({ over: true });
    expect([await table(), inPlay(bo), unwrap(await bo.profile(id(bo))).series]).toEqual([
      ['1 Bo 1', '2 Ann 0'],
      null,
      [],
    ]);
    bo.watchBoard(contest);
    unwrap(await ask('void', host, { fixture: 0 }));
    await soon(() => tournamentTable(bo.current, info(bo))?.lists.at(-1)).toMatchObject({
      fixtures: [{ sentence: 'Ann v Bo, void' }],
    });
  });

  test('a league with a closing date offers each fixture to two who are here, and gives the rest to those who played', async () => {
    const plan = { kind: 'league', closingDays: 7 };
    const { players, depart, ask, soon, table, results, play, clock } = await office(plan, ['Ann', 'Bo', 'Cy']);
    const [ann, bo, cy] = players;
    await depart(cy);
    unwrap(await ask('start'));
    await soon(() => fixtureOffers(ann).map(({ label }) => label)).toEqual(['Play Bo']);
    clock.jump(DAY);
    expect(await fixtureOffers(ann)[0].run()).toMatchObject({ ok: true });
    const [offer] = (await until(bo, ({ offers }) => offers.length > 0)).offers;
    unwrap(await bo.accept(offer.code));
    await play(bo);
    await soon(() => fixtureOffers(ann)).toEqual([]);
    expect((await results()).over).toBe(false);
    await soon(results, DAY).toMatchObject({ over: true });
    expect(await table()).toEqual(['1 Bo 2', '2 Ann 1', '3 Cy 0']);
  });

  test('a slow league opens all its fixtures at once, seats nobody, and ends by their deadlines', async () => {
    const plan = { kind: 'league', terms: { ...TICTACTOE, days: 2 } };
    const { players, ask, soon, table, results } = await office(plan, ['Ann', 'Bo', 'Cy']);
    unwrap(await ask('start'));
    await soon(() => players.map(({ current }) => [current.table, current.slow.length])).toEqual(
      Array(3).fill([null, 2]),
    );
    const [ann] = players;
    const sat = unwrap(await ann.sit(ann.current.slow.find(({ yourMove }) => yourMove).match));
    unwrap(await sat.play({ cell: 5 }));
    await soon(results, DAY / 4).toMatchObject({ over: true });
    expect((await table())[0]).toBe('1 Ann 2');
  });

  test('computers fill a knockout, and play each other with nobody looking', async () => {
    const { ask, soon, results } = await office({ kind: 'knockout' }, ['Ann']);
    expect(await ask('start')).toMatchObject({ code: 'too-few-entrants' });
    unwrap(await ask('leave'));
    for (const level of ['expert', 'expert', 'beginner']) unwrap(await ask('add', undefined, { level }));
    unwrap(await ask('start'));
    await soon(results, 800).toMatchObject({ over: true, standings: [{ rank: 1 }, { rank: 2 }] });
  });

  test('keeps bots and people apart unless its terms are mixed, and says who may make one', async () => {
    const { players, arrive, host, create, ask, soon } = await office({ kind: 'timed', minutes: 5 }, ['Ann'], {
      tournamentsPerPlayer: 2,
    });
    const [ann, bot] = [players[0], await arrive('Robot', { client: 'bot' })];
    expect(await ask('join', bot)).toMatchObject({ code: 'kept-apart' });
    expect(await create(ann, { terms: { ...TICTACTOE, days: 1 } })).toMatchObject({ code: 'timed-not-slow' });
    expect(await create(ann, { minutes: 721 })).toMatchObject({ code: 'invalid' });
    const { contest } = unwrap(await create(ann, { terms: { ...TICTACTOE, mixed: true } }));
    for (const player of [ann, bot]) unwrap(await ask('join', player, { id: contest }));
    expect(await create(ann)).toMatchObject({ code: 'too-many-tournaments' });
    expect(await host.order({ act: 'tournaments', by: 'hosts' })).toEqual(DONE);
    await until(bot, ({ house }) => house.tournaments === 'hosts');
    expect(await create(bot)).toMatchObject({ code: 'tournaments-off' });

    for (const player of [ann, bot]) unwrap(await player.quick(TICTACTOE));
    unwrap(await ann.quick({ ...TICTACTOE, mixed: true }));
    expect([ann.current.table, bot.current.table]).toEqual([null, null]);
    unwrap(await bot.quick({ ...TICTACTOE, mixed: true }));
    await soon(() => !!inPlay(ann)).toBe(true);
  });

  test('no bot is seated at rules that its protocol does not cover', async () => {
    const options = { fleet: [2], shootAgain: false, touching: true, salvo: true };
    const terms = { ...TICTACTOE, game: 'battleship', options, mixed: true };
    const { players, arrive, ask } = await office({ kind: 'league', terms }, ['Ann']);
    const [ann, bot] = [players[0], await arrive('Robot', { client: 'bot' })];
    expect(await ask('join', bot)).toMatchObject({ code: 'not-for-bots' });
    expect(await ann.challenge(bot.current.me.id, { ...terms, days: 1 })).toMatchObject({ code: 'not-for-bots' });
    for (const player of [ann, bot]) unwrap(await player.quick(terms));
    expect([ann.current.table, bot.current.table]).toEqual([null, null]);
  });

  test('a pause holds back the next match, and a second end stops the one in play', async () => {
    const { players, ask, soon, results, table, play, clock, door, devices } = await office(
      { kind: 'timed', minutes: 1 },
      ['Ann', 'Bo'],
    );
    unwrap(await ask('start'));
    await soon(() => players.every(inPlay)).toBe(true);
    unwrap(await ask('pause'));
    await play(players[0]);
    for (const time of [120_000, 2_000]) {
      clock.jump(time);
      await results();
    }
    expect([(await results()).contest.closed, inPlay(players[0])]).toEqual([false, null]);
    unwrap(await ask('resume'));
    await soon(() => players.every(inPlay)).toBe(true);
    expect((await enter(door, 'Bo', devices[1])).current.contests).toMatchObject([{ mine: 'playing' }]);
    unwrap(await ask('end'));
    expect((await results()).over).toBe(false);
    unwrap(await ask('end'));
    await soon(results).toMatchObject({ over: true });
    expect(await table()).toEqual(['1 Ann 2', '2 Bo 0']);
  });
});
