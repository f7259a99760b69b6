import { loadResults, offerWords, until } from '@crosscade/client';
import { shifted } from '@crosscade/core/games/tangram';
import { DONE, unwrap } from '@crosscade/core/kernel';
import { FakeClock, HOUSE, SOLUTIONS, TOWER } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { classroom, id, newDevice, TICTACTOE } from '../testing/classroom.ts';
import { enter, RawClient, seatTogether } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

/** Each has a length of its own, so that a test can tell which one a pupil has. */
const WORDS = ['cat', 'seal', 'otter'];

const HANGMAN = { game: 'hangman', options: { players: 1, theme: 'house' }, rounds: 3 };

const tableOf = async (client) => (await until(client, ({ table }) => table?.current.contest !== undefined)).table;
const wordAt = (table) => WORDS.find(({ length }) => length === table.current.view.places.length);

/** Solves the word in hand, or else loses it, and goes on. */
async function answer(table, right = true) {
  const word = wordAt(table);
  for (const text of right ? [word] : 'bdfghj') unwrap(await table.play({ type: 'guess', text }));
  if (!table.current.series.over) unwrap(await table.command('ready'));
  return word;
}

describeLayouts((open) => {
  async function lesson(plan = {}, names = ['Ann', 'Bo']) {
    const clock = new FakeClock();
    const room = await classroom(open, { clock });
    const { host } = room;
    await offerWords(host, { title: 'Week 3', words: WORDS.map((text) => ({ text, clue: null })) });
    const devices = names.map(newDevice);
    const pupils = [];
    for (const [index, name] of names.entries()) pupils.push(await room.arrive(name, devices[index]));
    const made = await host.contest({
      type: 'contest',
      act: 'create',
      contest: { kind: 'class', terms: HANGMAN, ...plan },
    });
    const { contest } = unwrap(made);
    const ask = (act, client = host, more = {}) => client.contest({ type: 'contest', act, id: contest, ...more });
    /** Resolves once every node has heard of it. */
    async function order(act, test, more) {
      unwrap(await ask(act, host, more));
      for (const pupil of pupils)
        await until(pupil, ({ contests }) => test(contests.find((known) => known.id === contest)));
    }
    async function start(seated = pupils) {
      await order('start', (known) => known?.phase === 'countdown');
      clock.advance(3_000);
      return Promise.all(seated.map(tableOf));
    }
    const results = async (client = host) => unwrap(await loadResults(client, contest));
    /** The board's clock is moved on until it passes the test. */
    const board = () =>
      expect.poll(
        () => (clock.advance(400), host.current.board?.pupils.map(({ name, status }) => `${name} ${status}`)),
      );
    return { ...room, clock, contest, devices, pupils, ask, order, start, results, board };
  }

  test('one press seats every pupil who is free, but no host and no bot, and the round ends when all have finished', async () => {
    const { door, host, pupils, start, results, contest, standings } = await lesson();
    const bot = await enter(door, 'Robot', { client: 'bot' });
    const [hers, his] = await start();
    expect([host.current.table, bot.current.table, hers.current.contest]).toEqual([null, null, contest]);
    const order = [await answer(hers), await answer(hers, false), await answer(hers)];
    expect([order.toSorted(), hers.current.commands, (await results()).over]).toEqual([
      WORDS.toSorted(),
      ['leave'],
      false,
    ]);
    for (let words = 0; words < 3; words++) await answer(his);

    await expect.poll(results).toMatchObject({ over: true });
    const all = await results();
    expect(all.standings).toMatchObject([
      { rank: 1, id: id(pupils[1]), name: 'Bo', points: 3 },
      { rank: 2, name: 'Ann', points: 2, mistakes: 6 },
    ]);
    expect(
      all.rounds.filter(({ name }) => name === 'Ann').map(({ round, item, verdict }) => [round, item, verdict]),
    ).toEqual([
      [1, order[0], 'won'],
      [2, order[1], 'lost'],
      [3, order[2], 'won'],
    ]);
    const own = await results(pupils[0]);
    expect([own.standings, own.rounds.length, own.items]).toEqual([[all.standings[1]], 3, []]);
    expect(await standings()).toEqual([]);
  });

  test('the order is shuffled for each pupil unless the teacher says not, and no item comes twice', async () => {
    const names = Array.from({ length: 12 }, (_, index) => `Pupil ${index}`);
    const firsts = async (plan) => new Set((await (await lesson(plan, names)).start()).map(wordAt)).size;
    expect([await firsts({}), await firsts({ shuffle: false })]).toEqual([expect.toSatisfy((size) => size > 1), 1]);
    const { results } = await lesson({ terms: { ...HANGMAN, rounds: 10 } }, []);
    expect((await results()).items.toSorted()).toEqual(WORDS.toSorted());
  });

  test.each([
    [
      'hangman',
      {
        players: 1,
        theme: 'own',
        list: { title: 'Secret', words: ['walrus', 'narwhal'].map((text) => ({ text, clue: null })) },
      },
      /walrus|narwhal/,
    ],
    ['tangram', { players: 1, chosen: [HOUSE, TOWER] }, /tower/],
  ])('no item of %s reaches a device before its turn, and only a host can watch', async (game, options, secret) => {
    const { door, host, pupils, start, ask, arrive } = await lesson({
      terms: { game, options, rounds: 2 },
      shuffle: false,
    });
    const spy = await RawClient.connect(door);
    await spy.hello('Eve', undefined, 'browser');
    await spy.ask({ type: 'lobby', watch: true }, 'lobby');
    const [hers] = await start();
    await expect.poll(() => spy.frames.join()).toContain('"seated"');
    await spy.ask({ type: 'contest', ref: 1, act: 'results', id: hers.current.contest }, 'done');
    expect(spy.frames.join().replaceAll('"house"', '')).not.toMatch(secret);

    const late = await arrive('Cy');
    late.watchLobby(true);
    expect((await until(late, ({ total }) => total > 0)).matches).toEqual([]);
    expect([await late.spectate(hers.id), await ask('watch', pupils[1]), await ask('end', late)]).toMatchObject(
      Array(3).fill({ code: 'host-only' }),
    );
    expect(unwrap(await host.spectate(hers.id)).current.players[0].name).toBe('Ann');
  });

  test("the host's words cannot be played or replayed on the side until the round is over", async () => {
    const { arrive, start, order, host } = await lesson();
    unwrap(
      await host.challenge('computer-hard', { game: 'hangman', options: { players: 2, theme: 'house' }, first: 0 }),
    );
    await host.current.table.play({ type: 'guess', text: 'e' });
    await host.current.table.command('leave');
    const [series] = unwrap(await host.profile(id(host))).series;
    const [early, terms] = [await arrive('Early'), HANGMAN];
    const table = unwrap(await early.solo(terms));
    await start();
    await until(early, ({ contests }) => contests[0].phase === 'running');
    expect(table.current.view.theme).toBe('Week 3');
    await answer(table);
    expect([table.current.round, table.current.view.theme]).toEqual([2, expect.not.stringMatching('Week 3')]);
    const spy = await arrive('Spy');
    expect(await spy.replay(series)).toMatchObject({ code: 'list-in-class' });
    expect(await spy.solo(terms)).toMatchObject({ code: 'list-in-class' });
    expect(await spy.invite({ ...terms, options: { players: 2, theme: 'house' } })).toMatchObject({
      code: 'list-in-class',
    });
    await order('end', (known) => known?.phase === 'over');
    await until(spy, ({ contests }) => contests[0].phase === 'over');
    expect([(await spy.replay(series)).ok, (await spy.solo(terms)).ok]).toEqual([true, true]);
  });

  test('a latecomer starts at the first word, and a pupil who leaves comes back to the rest', async () => {
    const { arrive, start, ask, pupils, results } = await lesson();
    const [hers] = await start();
    await answer(hers);
    const late = await arrive('Cy');
    unwrap(await ask('join', late));
    expect(late.current.table.current.series).toMatchObject({ round: 1, wins: [0, 0] });

    await hers.command('leave');
    await until(pupils[0], ({ contests }) => contests[0].mine === 'left');
    unwrap(await ask('join', pupils[0]));
    const again = await tableOf(pupils[0]);
    unwrap(await again.command('ready'));
    await answer(again);
    expect((await results(pupils[0])).rounds.map(({ verdict }) => verdict)).toEqual(['won', 'quit', 'won']);
    expect(await ask('join', pupils[0])).toMatchObject({ code: 'contest-played' });
  });

  test('a pupil in another match joins after leaving it, and one who missed the countdown is seated on coming back', async () => {
    const { arrive, depart, order, clock, ask, pupils, devices } = await lesson({}, ['Ann', 'Bo', 'Cy']);
    const [ann, bo, cy] = pupils;
    const [hers] = await seatTogether(ann, bo, TICTACTOE);
    await order('start', (known) => known?.phase === 'countdown');
    await depart(cy);
    clock.advance(3_000);
    await until(ann, ({ contests }) => contests[0].phase === 'running');
    expect(await ask('join', ann)).toMatchObject({ code: 'in-match' });
    await hers.command('leave');
    expect((await ask('join', ann)).ok).toBe(true);
    expect((await tableOf(await arrive('Cy', devices[2]))).current.series.round).toBe(1);
  });

  test('a pause stops moves and clocks, given time counts at once, and an item is lost when its time is up', async () => {
    const { clock, start, order, results } = await lesson({ itemSeconds: 30 });
    const [hers] = await start();
    clock.advance(10_000);
    await order('pause', ({ phase }) => phase === 'paused');
    expect([hers.current.paused, await hers.play({ type: 'guess', text: 'a' })]).toMatchObject([
      true,
      { code: 'paused' },
    ]);
    clock.advance(15_000);
    await order('resume', ({ phase }) => phase === 'running');
    expect(hers.current).toMatchObject({ paused: false, at: 10_000, deadline: 30_000 });
    await order('extend', ({ itemSeconds }) => itemSeconds === 35, { seconds: 5 });
    expect(hers.current.deadline).toBe(35_000);
    for (let seconds = 0; seconds < 25; seconds += 5) {
      clock.advance(5_000);
      await results();
    }
    expect((await until(hers, ({ ending }) => ending !== null)).ending).toEqual({ by: 'timeout', verdicts: ['lost'] });
    expect((await results()).rounds[0]).toMatchObject({ verdict: 'lost', time: 35_000 });
  });

  test.each(['the teacher', 'the clock'])('%s ends the round for everybody, the absent too', async (who) => {
    const { clock, start, ask, pupils, results, depart, arrive, devices } = await lesson({ seconds: 10 });
    const [hers] = await start();
    await answer(hers);
    expect(hers.current.deadline).toBe(10_000);
    await depart(pupils[1]);
    if (who === 'the teacher') unwrap(await ask('end'));
    else clock.advance(10_000);
    await until(pupils[0], ({ table }) => table === null);
    await expect
      .poll(async () => (await results()).rounds.map(({ name, verdict }) => `${name} ${verdict}`))
      .toEqual(['Ann won', 'Ann quit', 'Bo quit']);
    const back = await arrive('Bo', devices[1]);
    expect([back.current.table, await ask('join', back)]).toMatchObject([null, { code: 'contest-over' }]);
  });

  test('the board has those who need help first, and then a podium without the last', async () => {
    const { host, contest, start, pupils, depart, board, ask } = await lesson({}, ['Ann', 'Bo', 'Cy', 'Di']);
    host.watchBoard(contest);
    const [anns, , , dis] = await start();
    for (let words = 0; words < 3; words++) await answer(anns);
    await answer(dis);
    for (const text of 'bdfgh') await dis.play({ type: 'guess', text });
    await depart(pupils[2]);
    await board().toEqual(['Di stuck', 'Cy away', 'Bo playing', 'Ann finished']);
    expect(host.current.board).toMatchObject({ entrants: 4, finished: 1, played: 4, won: 4, podium: [] });
    expect(host.current.board.pupils[0]).toMatchObject({ round: 2, won: 1, lives: 1, match: dis.id });
    expect(JSON.stringify(host.current.board)).not.toMatch(/"(cat|seal|otter)"/);
    await ask('end');
    await board().toContain('Bo left');
    expect(host.current.board.podium).toEqual([
      { name: 'Ann', points: 3 },
      { name: 'Di', points: 1 },
    ]);
    await ask('podium', host, { podium: false });
    await board().toSatisfy(() => host.current.board.podium.length === 0);
  });

  test('a paused round goes on after a restart, with its place, its score and its time', async () => {
    const { clock, desk, door, start, order, devices, hostsDevice, contest } = await lesson({ itemSeconds: 60 });
    const [hers] = await start();
    await answer(hers);
    clock.advance(4_000);
    await hers.play({ type: 'guess', text: 'z' });
    await order('pause', ({ phase }) => phase === 'paused');
    const again = await door.restart(() => clock.advance(5_000));
    const [{ table }, host] = [
      (await enter(again, 'Ann', devices[0])).current,
      await enter(desk, 'Teacher', hostsDevice),
    ];
    expect(table.current).toMatchObject({ paused: true, at: 4_000, series: { round: 2, wins: [1, 0] } });
    unwrap(await host.contest({ type: 'contest', act: 'resume', id: contest }));
    await until(table, ({ paused }) => !paused);
    await answer(table);
    expect(unwrap(await loadResults(host)).rounds.map(({ round }) => round)).toEqual([1, 2]);
  });

  test('the missed words make a new round, a result keeps its name without reserving it, and a round can be deleted', async () => {
    const { host, start, ask, pupils, results, depart, arrive, contest } = await lesson({}, ['Ann']);
    const [hers] = await start();
    const [, missed] = [await answer(hers), await answer(hers, false), await answer(hers)];
    await expect.poll(results).toMatchObject({ over: true });
    await depart(pupils[0]);
    expect((await arrive('Ann')).current.me.name).toBe('Ann');
    await host.order({ act: 'rename', player: id(pupils[0]), name: 'Anna' });
    expect((await results()).standings).toMatchObject([{ name: 'Ann' }]);

    const next = unwrap(await ask('again')).contest;
    expect(unwrap(await loadResults(host, next)).items).toEqual([missed]);
    const listed = async () =>
      unwrap(await host.contest({ type: 'contest', act: 'list' }))
        .contests.map((known) => known.id)
        .sort();
    expect(await listed()).toEqual([contest, next].sort());
    unwrap(await ask('delete'));
    expect([await listed(), await ask('results')]).toMatchObject([[next], { code: 'no-such-contest' }]);
  });

  test('everybody hunts the same fleet, and the fewest shots win; figures are solved one to a round', async () => {
    const fleets = await lesson({
      terms: { game: 'battleship', options: { fleet: [1], shootAgain: false, touching: true } },
    });
    const [hers, his] = await fleets.start();
    await hers.command('resign');
    const [{ at }] = hers.current.view.fleets[1];
    expect(his.current.view.fleets[1]).toBeNull();
    for (const cell of [(at + 1) % 100, at]) await his.play({ type: 'fire', cell });
    expect(his.current.ending).toEqual({ by: 'play', verdicts: ['won'], scores: [2] });
    expect((await fleets.results()).standings[0]).toMatchObject({ name: 'Bo', points: 1, mistakes: 1 });

    const figures = await lesson(
      { terms: { game: 'tangram', options: { players: 1, count: 2, chosen: [HOUSE, TOWER] } }, shuffle: false },
      ['Ann'],
    );
    const [table] = await figures.start();
    await table.play({ type: 'drop', figure: 0, pieces: SOLUTIONS.house });
    expect(await figures.results()).toMatchObject({
      items: ['house', 'tower'],
      rounds: [{ item: 'house', verdict: 'won' }],
    });
  });

  test('a class builds a figure without its outline, each pupil where they like', async () => {
    const terms = { game: 'tangram', options: { players: 1, chosen: [HOUSE], outline: false } };
    const { start, results } = await lesson({ terms });
    for (const [index, table] of (await start()).entries()) {
      const pieces = SOLUTIONS.house.map((piece) => shifted(piece, [index + 1, 0, 0, -1]));
      unwrap(await table.play({ type: 'drop', figure: 0, pieces }));
    }
    expect((await results()).rounds).toMatchObject([{ verdict: 'won' }, { verdict: 'won' }]);
  });

  test('what cannot be a class round is refused, with its reason', async () => {
    const { host, pupils, ask } = await lesson();
    const create = (client, contest) =>
      client.contest({ type: 'contest', act: 'create', contest: { kind: 'class', terms: HANGMAN, ...contest } });
    expect([await create(pupils[0]), await ask('pause'), await ask('extend', host, { seconds: 5 })]).toMatchObject([
      { code: 'host-only' },
      { code: 'contest-not-running' },
      { code: 'no-clock' },
    ]);
    expect((await create(host, { terms: TICTACTOE })).reason).toMatch(/cannot be played alone/);
    expect((await create(host, { terms: { ...HANGMAN, rounds: 201 } })).reason).toMatch(/at most 200/);
    expect((await create(host, { title: 'x'.repeat(61) })).reason).toMatch(/title/);
    await host.order({ act: 'no-words' });
    expect((await create(host)).reason).toBe('Offer a word list first.');
  });

  test.each([
    ['tictactoe', {}, (view) => view.moves.length > 0],
    ['hangman', { players: 2 }, (view) => view.guesses.length > 0],
    ['battleship', { fleet: [2], shootAgain: false, touching: true }, (view) => view.placed[1]],
    ['tangram', { players: 2 }, (view) => view.racers[1].changes > 0],
  ])(
    'pairing up seats everybody at %s, and the odd one out with the computer',
    async (game, options, computerHasPlayed) => {
      const { host, pupils, clock } = await lesson({}, ['Ann', 'Bo', 'Cy']);
      const terms = { game, options, first: 1, rounds: 2 };
      expect(await host.order({ act: 'pair-up', terms })).toEqual(DONE);
      const tables = await Promise.all(
        pupils.map(async (pupil) => (await until(pupil, ({ table }) => table !== null)).table),
      );
      const odd = tables.filter(({ current }) => current.players[1].level === 'medium');
      expect([new Set(tables.map((table) => table.id)).size, odd.length, host.current.table]).toEqual([2, 1, null]);
      const [table] = odd;
      if (game === 'hangman') await table.play({ type: 'set', word: 'otter' });
      await expect.poll(() => (clock.advance(300), computerHasPlayed(table.current.view))).toBe(true);
      await table.command('resign');
      await table.command('ready');
      await until(table, ({ round }) => round === 2);
      if (game === 'hangman')
        await expect.poll(() => (clock.advance(300), table.current.view.places.length)).toBeGreaterThan(0);
      expect(table.current.away).toEqual([false, false]);
    },
  );
});
