// What outlives a reload, a second tab and a look at the guide.
import { advisers, makeBot } from '@crosscade/ai';
import { gallery } from '@crosscade/core/games/tangram';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { presenter as battleship } from '../games/battleship/index.ts';
import { loadScores, presenter as tangram, withPicked } from '../games/tangram/index.ts';
import { presenter as tictactoe } from '../games/tictactoe/index.ts';
import {
  clearHistory,
  defaultChoices,
  DocumentStore,
  loadHistory,
  loadMatch,
  localPlayers,
  MatchController,
  newLocalMatch,
  openLocalTable,
  pastMatches,
  playersHere,
  termsSchema,
  unfinishedMatches,
  withFriend,
  withWords,
} from '../index.ts';
import { memoryStorage } from '../testing/index.ts';
import { keysFor } from '../testing/tangram-keys.ts';

const FRIENDS = [{ name: 'Ann' }, { name: 'Bo' }];
const VERSUS = [{ name: 'Ann' }, { name: 'Computer', level: 'expert' }];
const X_WINS = [1, 4, 2, 5, 3];
const noughts = (more) => termsSchema.parse({ game: 'tictactoe', options: {}, first: 0, ...more });
const race = termsSchema.parse({
  game: 'tangram',
  options: { ...defaultChoices('tangram').terms.options, players: 2 },
});

function device() {
  const [port, clock] = [memoryStorage(), new FakeClock()];
  const documents = new DocumentStore(port);
  const open = (match, id) =>
    unwrap(openLocalTable(match, { clock, bots: makeBot, advisers, keep: { documents, id } }));
  return {
    clock,
    documents,
    start: (terms = noughts(), players = FRIENDS, id = 'one') => open(newLocalMatch(terms, players, id), id),
    reopen: async (id = 'one') => open((await loadMatch(documents, id)).match, id),
    results: async (name = 'Ann') => pastMatches(await loadHistory(documents, name)).map(({ result }) => result),
  };
}

const solveByKeys = (controller, figure) => [...keysFor(figure).join('')].forEach((key) => controller.key(key));

async function mark(table, cells) {
  for (const cell of cells) unwrap(await table.play({ cell }));
}

test('no number of newer matches pushes an unfinished one out, and only ten finished ones are kept', async () => {
  const { start, documents, clock } = device();
  for (let count = 0; count < 24; count++) {
    clock.advance(1);
    await mark(start(noughts(), FRIENDS, `match-${count}`), count < 12 ? [5] : X_WINS);
  }
  expect(await unfinishedMatches(documents)).toHaveLength(12);
  expect(await documents.keys('match')).toHaveLength(22);
});

describe('a match that has gone on in a second tab', () => {
  async function twoTabs(first, second) {
    const here = device();
    const stale = here.start();
    await mark(stale, first);
    const fresh = await here.reopen();
    await mark(fresh, second);
    return { ...here, stale, fresh };
  }

  test.each([
    ['closed', (table) => table.close()],
    ['left', (table) => table.command('leave')],
    ['played on', (table) => table.play({ cell: 9 })],
  ])('keeps its moves when the first is %s', async (_how, act) => {
    const { stale, reopen, results } = await twoTabs([1], [4, 2]);
    await act(stale);
    expect([(await reopen()).current.view.moves, await results()]).toEqual([[1, 4, 2], []]);
  });

  test('has one result, which the first tab then shows', async () => {
    const { stale, results } = await twoTabs([1, 4, 2, 5], [9, 6]);
    const controller = new MatchController(stale, tictactoe, {});
    await stale.play({ cell: 3 });
    expect([await results('Ann'), await results('Bo')]).toEqual([['Lost'], ['Won']]);
    expect(controller.current).toMatchObject({ status: 'Bo wins!', notice: expect.stringMatching(/another window/) });
  });

  test('is caught up with as soon as the first tab is looked at again', async () => {
    const { stale, documents } = await twoTabs([1], [4, 2]);
    stale.cover(false);
    await documents.settled();
    await mark(stale, [5]);
    expect(stale.current.view.moves).toEqual([1, 4, 2, 5]);
  });

  test('and has been left there, does not come back', async () => {
    const { stale, fresh, documents } = await twoTabs([1], []);
    await fresh.command('leave');
    await stale.play({ cell: 5 });
    await documents.settled();
    expect([await loadMatch(documents, 'one'), stale.current.left]).toEqual([null, [true, true]]);
  });
});

test('a fleet that is being arranged outlives its screen, and is forgotten once it is placed', async () => {
  const { start, reopen, documents } = device();
  const sit = async (table) => {
    const controller = new MatchController(table, battleship, { firstRow: 1 }, documents);
    await documents.settled();
    return controller;
  };
  const before = await sit(start(defaultChoices('battleship').terms, VERSUS));
  const offered = before.current.ui.draft;
  before.key('s');
  const after = await sit(await reopen());
  expect(after.current.ui.draft).toEqual(before.current.ui.draft);
  expect(after.current.ui.draft).not.toEqual(offered);
  after.key('enter');
  expect(await documents.keys('draft')).toEqual([]);
});

describe('a race on one device', () => {
  test('stands still while it is covered, and then goes on', async () => {
    const { start, clock } = device();
    const table = start(race, VERSUS);
    clock.advance(500);
    table.cover(true);
    expect(clock.pending).toBe(0);
    clock.advance(600_000);
    table.cover(false);
    expect(table.current).toMatchObject({ at: 500, paused: false, ending: null });
  });

  test("stays in the player's own pause through the guide and a reload", async () => {
    const { start, reopen, clock } = device();
    const table = start(race, VERSUS);
    await table.command('pause');
    for (const covered of [true, false]) table.cover(covered);
    const again = await reopen();
    clock.advance(600_000);
    await again.command('resume');
    expect([table.current.paused, again.current.paused, again.current.at]).toEqual([true, false, 0]);
  });
});

test('a series against the computer is left only after a question, and a second Rematch says nothing', async () => {
  const controller = new MatchController(device().start(noughts({ rounds: 3 }), VERSUS), tictactoe, {});
  controller.command('resign');
  controller.key('l');
  expect(controller.current.question).toBe('Leave the series at 0-1? It cannot be continued.');
  controller.answer(false);
  controller.command('rematch');
  await Promise.resolve();
  expect(controller.current).toMatchObject({ leaving: false, notice: null });
});

describe('the history', () => {
  test.each([1, 3])('stays cleared when a match of %i rounds is opened again', async (rounds) => {
    const { start, reopen, documents, results } = device();
    await mark(start(noughts({ rounds })), X_WINS);
    await clearHistory(documents, 'Ann');
    if (rounds > 1) await reopen();
    expect([await results(), (await loadMatch(documents, 'one')) !== null]).toEqual([[], rounds > 1]);
  });

  test('tells a series that is in play, one that was left and one that the other left', async () => {
    const { start, results } = device();
    const table = start(noughts({ rounds: 5, bestOf: true }));
    await mark(table, X_WINS);
    await table.command('ready');
    await mark(table, [9, 1, 8, 2, 4, 3]);
    expect(await results()).toEqual(['Unfinished 2-0']);
    await table.command('leave');
    expect([await results('Ann'), await results('Bo')]).toEqual([['Quit 2-0'], ['Won by forfeit']]);
  });

  test.each([
    ['friend, with Cy', ['Ann', 'Cy']],
    ['friend', ['Ann']],
  ])('after "%s" has %j', async (words, known) => {
    const { start, documents } = device();
    const choices = unwrap(withWords(defaultChoices('tictactoe'), words, { reach: ['device'] }));
    await mark(start(noughts(), localPlayers(choices, 'Ann')), X_WINS);
    expect(await playersHere(documents)).toEqual(known);
    expect(withFriend(choices, 'ANN', 'Ann').reason).toMatch(/another name/);
  });
});

describe('a figure solved without help keeps its time when the next of its run is', () => {
  test.each([
    ['put away', (table) => table.close()],
    ['left', (table) => table.command('leave')],
    [
      'hinted',
      async (table, controller, figure) => {
        await table.command('hint');
        await table.command('undo');
        solveByKeys(controller, figure);
        expect(table.current.ending).not.toBeNull();
      },
    ],
  ])('%s', async (_how, then) => {
    const { start, documents, clock } = device();
    const figures = gallery().slice(0, 2);
    const table = start(withPicked(defaultChoices('tangram').terms, figures), [{ name: 'Ann' }]);
    const controller = new MatchController(table, tangram, {});
    clock.advance(9_000);
    solveByKeys(controller, figures[0]);
    await then(table, controller, figures[1]);
    const timed = Object.values((await loadScores(documents)).figures).filter(({ best }) => best.length > 0);
    expect(timed).toMatchObject([{ figure: figures[0].name, best: [{ time: 9_000 }] }]);
  });
});
