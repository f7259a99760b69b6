import { cellName, CELLS, hasFiredAt, roster, RULES } from '@crosscade/core/games/battleship';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { chartOf, presenter as battleship } from '../games/battleship/index.ts';
import { presenter as hangman } from '../games/hangman/index.ts';
import { presenter as tictactoe } from '../games/tictactoe/index.ts';
import { MatchController, newLocalMatch, openLocalTable, termsSchema, until } from '../index.ts';

/** Lays its ships along the top rows, and fires from the bottom right. */
const bot = {
  async move({ view }) {
    const ships = roster(view.options).map(({ name }, row) => ({ name, at: row * 10, direction: 'across' }));
    if (!view.placed[1]) return { type: 'place', ships };
    return { type: 'fire', cell: CELLS.findLast((cell) => !hasFiredAt(view.shots, 1, cell)) };
  },
};

function sit(
  presenter,
  terms,
  { rival = { name: 'Computer', level: 'hard' }, firstRow = 1, wrap = (table) => table } = {},
) {
  const match = newLocalMatch(termsSchema.parse({ first: 0, ...terms }), [{ name: 'Ann' }, rival], 'seed');
  const table = unwrap(openLocalTable(match, { clock: new FakeClock(), bots: () => bot, pace: 0 }));
  const controller = new MatchController(wrap(table), presenter, { firstRow });
  const press = (keys) => keys.split(' ').forEach((key) => controller.key(key));
  return {
    controller,
    press,
    scene: () => controller.current,
    myMove: () => until(controller, ({ myMove }) => myMove),
  };
}

const sea = (options = RULES.classic, more = {}) => sit(battleship, { game: 'battleship', options }, more);
const layout = ({ ui }) => ui.draft.map(({ at, direction }) => `${cellName(at)} ${direction}`);

describe('placing a fleet', () => {
  const two = { fleet: [3, 2], shootAgain: false, touching: true };
  const laidOut = () => {
    const seated = sea(two);
    seated.press('c 3 space a c r o s s enter j 9 d enter');
    return seated;
  };

  test('typing puts the selected ship in place and selects the next', () => {
    expect(layout(laidOut().scene())).toEqual(['C3 across', 'J9 down']);
  });

  test('the arrows and a turn keep a ship on the grid', () => {
    const { press, scene } = laidOut();
    press('up up up tab down right r');
    expect(layout(scene())).toEqual(['C1 across', 'I9 across']);
  });

  test('a ship is dragged by the cell that was grabbed, and a tap on the selected ship turns it about that cell', () => {
    const { controller, scene } = laidOut();
    for (const intent of [{ type: 'grab', cell: 23 }, { type: 'drag', cell: 55 }, { type: 'drop' }])
      controller.intend(intent);
    expect(layout(scene())[0]).toBe('E6 across');
    for (const intent of [{ type: 'grab', cell: 55 }, { type: 'drag', cell: 55 }, { type: 'drop' }])
      controller.intend(intent);
    expect(layout(scene())[0]).toBe('F5 down');
  });

  test('a bad position says why, and keeps the fleet from sailing', () => {
    const { press, scene } = laidOut();
    press('h 1 0 enter');
    expect(scene().notice).toBe('The destroyer overlaps the cruiser at J10.');
    press('enter');
    expect(scene().snapshot.view.placed[0]).toBe(false);
  });

  test('one seed offers one fleet, and a shuffle another', () => {
    const [one, two] = [sea(), sea()];
    expect(layout(one.scene())).toEqual(layout(two.scene()));
    two.press('s');
    expect(layout(one.scene())).not.toEqual(layout(two.scene()));
  });

  test('lines place ships one after another, and "random" the rest', () => {
    const { controller, scene } = sea();
    controller.line('A1 across');
    controller.line('B1 down');
    expect(scene().notice).toBe('The battleship overlaps the carrier at B1.');
    controller.line('random');
    expect(scene().snapshot.view.fleets[0]).toMatchObject([{ at: 0, direction: 'across' }, {}, {}, {}, {}]);
  });
});

describe('firing', () => {
  async function underWay(options, more) {
    const seated = sea(options, more);
    seated.press('enter');
    await until(seated.controller, ({ snapshot }) => snapshot.view.first !== null);
    await seated.myMove();
    return seated;
  }

  test('typing moves the cursor as it goes, and a second letter starts over', async () => {
    const { press, scene } = await underWay();
    const aims = 'a 1 0 c 2 backspace 7'.split(' ').map((key) => (press(key), cellName(scene().ui.cursor)));
    expect(aims).toEqual(['A5', 'A1', 'A10', 'C10', 'C2', 'C2', 'C7']);
  });

  test('a cell off the grid is answered with the range, in the numbering in use', async () => {
    const { press, scene } = await underWay(RULES.classic, { firstRow: 0 });
    press('a 1 0 enter');
    expect(scene().notice).toBe('There is no A10: columns run from A to J, and rows from 0 to 9.');
  });

  test('firing at a cell twice is pointed out, and keeps the turn', async () => {
    const { press, scene, myMove } = await underWay();
    press('b 7 enter');
    await myMove();
    press('7 b enter');
    expect(scene()).toMatchObject({ notice: 'You have already fired at B7.', myMove: true });
    expect(scene().snapshot.view.shots).toHaveLength(2);
  });

  test('a double tap sends one shot, however slow the referee', async () => {
    const sent = [];
    const wrap = (table) => ({
      game: table.game,
      seed: table.seed,
      current: table.current,
      subscribe: (listener) => table.subscribe(listener),
      play: (move) => (move.type === 'fire' ? new Promise(() => sent.push(move)) : table.play(move)),
    });
    const { controller } = await underWay(RULES.quick, { wrap });
    controller.intend({ type: 'fire', cell: 0 });
    controller.intend({ type: 'fire', cell: 0 });
    expect(sent).toHaveLength(1);
  });

  test('a sinking is narrated once and crossed off, and shows only the cell that sank it', async () => {
    const { controller, press, scene } = await underWay(RULES.quick);
    const news = [];
    controller.subscribe((seen) => news.push(...seen.news.map(({ text }) => text)));
    news.length = 0;
    press('a 4 enter b 4 enter left');
    expect(news).toEqual(['You fired at A4: hit.', 'You fired at B4: sunk the destroyer!']);
    const { squares, roster } = chartOf(scene().snapshot.view, 1);
    expect([30, 31, 32].map((cell) => squares[cell].state)).toEqual(['hit', 'sunk', 'unknown']);
    expect(roster.filter(({ sunk }) => sunk).map(({ name }) => name)).toEqual(['destroyer']);
  });
});

describe('two people', () => {
  const board = (terms) => sit(tictactoe, { game: 'tictactoe', options: {}, ...terms }, { rival: { name: 'Bo' } });

  test('at one device are spoken of by name, through a round and into the next', () => {
    const { press, scene } = board({ rounds: 2 });
    press('1 enter 4 enter 2 enter 5 enter');
    expect(scene().status).toBe("Ann's move, as X.");
    press('3 enter');
    expect(scene().status).toBe('Ann wins the round!');
    press('enter');
    expect(scene().lines.map(({ text }) => text)).toEqual(['Round 2 of 2.', 'Bo starts.']);
  });

  test('are asked before one of them leaves', () => {
    const { controller, scene } = board();
    controller.command('leave');
    expect(scene()).toMatchObject({ question: 'Leave the match? Bo will win it.', leaving: false });
    controller.answer(false);
    expect(scene()).toMatchObject({ question: null, leaving: false });
    controller.command('leave');
    controller.answer(true);
    expect(scene()).toMatchObject({ leaving: true, status: 'Ann gave up. Bo wins!' });
  });
});

test('letters typed before the last is answered all count', async () => {
  const list = { title: 'Pets', words: [{ text: 'cat', clue: null }] };
  const match = newLocalMatch(
    termsSchema.parse({ game: 'hangman', options: { players: 1, theme: 'own', list } }),
    [{ name: 'Ann' }],
    'seed',
  );
  const table = unwrap(openLocalTable(match, { clock: new FakeClock() }));
  const play = table.play.bind(table);
  table.play = (move) => Promise.resolve(move).then(play);
  const controller = new MatchController(table, hangman, {});
  for (const key of 'cxxat') controller.key(key);
  const { view } = await until(table, ({ ending }) => ending !== null);
  expect(view.guesses.map(({ text }) => text)).toEqual([...'cxat']);
});

describe('the coin', () => {
  const people = [{ name: 'Ann' }, { name: 'Bo' }];

  function arrive(seat, players) {
    const match = newLocalMatch(termsSchema.parse({ game: 'tictactoe', options: {} }), people, 'seed');
    const { current } = unwrap(openLocalTable(match, { clock: new FakeClock() }));
    const table = { game: 'tictactoe', current: { ...current, seat, players }, subscribe: () => () => {} };
    return new MatchController(table, tictactoe, {}).current;
  }

  test('is thrown for a player, and for whoever sets two computers to play', () => {
    expect(arrive(0, people).tossing).toBe(true);
    expect(
      arrive(
        null,
        people.map((player) => ({ ...player, level: 'hard' })),
      ).tossing,
    ).toBe(true);
  });

  test('has landed for a spectator who arrives before the first move', () => {
    expect(arrive(null, people)).toMatchObject({ tossing: false, lines: [{ cue: 'toss' }] });
  });
});
