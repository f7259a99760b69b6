import { solve } from '@crosscade/ai/tangram/solver';
import { floatingOf, gallery } from '@crosscade/core/games/tangram';
import { seededRng, shuffled, unwrap } from '@crosscade/core/kernel';
import { FakeClock, HOUSE, SOLUTIONS, TOWER } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { advisers, makeBot } from '../../../../ai/src/games/registry.ts';
import { DocumentStore, MatchController, newLocalMatch, openLocalTable, termsSchema } from '../../index.ts';
import { memoryStorage } from '../../testing/index.ts';
import { keysFor } from '../../testing/tangram-keys.ts';
import { loadScores, myTabletop, presenter, rivalTabletop, scoresFor, watchForRecords } from './index.ts';

function sit(chosen, { keep, level, seed = 'seed', ...options } = {}) {
  const clock = new FakeClock();
  const players = level ? [{ name: 'Ann' }, { name: 'Computer', level }] : [{ name: 'Ann' }];
  const terms = termsSchema.parse({
    game: 'tangram',
    options: { players: players.length, count: chosen.length, chosen, ...options },
  });
  const table = unwrap(openLocalTable(newLocalMatch(terms, players, seed), { clock, bots: makeBot, advisers, keep }));
  const controller = new MatchController(table, presenter, { firstRow: 1 });
  const top = () => myTabletop(controller.current.ui, controller.current, table.current.at);
  /** Takes a piece from the tray or the board, turns it on the way, and lets go near where it belongs. */
  function drag(placement, miss = { x: 0, y: 0 }) {
    const { piece, x, y, turn, flip } = floatingOf(placement);
    controller.intend({ type: 'grab', piece, spot: { x: 99, y: 99 } });
    if (controller.current.ui.hand.flip !== flip) controller.intend({ type: 'flip' });
    while (controller.current.ui.hand.turn !== turn) controller.intend({ type: 'turn', by: 1 });
    controller.intend({ type: 'drag', spot: { x: x + miss.x, y: y + miss.y } });
    controller.intend({ type: 'release', overTray: false });
  }
  const press = (keys) => [...keys].forEach((key) => controller.key(key));
  return { clock, table, controller, top, drag, press, me: () => table.current.view.racers[0] };
}

describe.each(gallery())('$name', (figure) => {
  test('is solved through the key controls', () => {
    const { table, press } = sit([figure]);
    const keys = keysFor(figure).join('');
    press(keys);
    expect(table.current.ending?.verdicts).toEqual(['won']);
    expect(keys.length).toBeLessThanOrEqual(42);
  });

  test('is solved by drops that miss a little, in any order', () => {
    const rng = seededRng(figure.name);
    const { table, drag } = sit([figure]);
    const miss = () => ({ x: (rng.below(21) - 10) / 100, y: (rng.below(21) - 10) / 100 });
    for (const placement of shuffled(rng, solve(figure.outline))) drag(placement, miss());
    expect(table.current.ending?.verdicts).toEqual(['won']);
  });
});

describe('the controls', () => {
  test('refuse a corner that the piece does not fit as it faces, and keep it in hand', () => {
    const { controller, press, me, top } = sit([HOUSE]);
    press('6a');
    expect(controller.current.notice).toBe('The square does not fit there that way round: Q and E turn it.');
    expect([me().board, top().selected]).toEqual([[], 5]);
    press(['e', 'enter']);
    expect(me().settled).toBe(1);
  });

  test('need no more than the arrows, Space and Enter', () => {
    const { press, me, top } = sit([HOUSE]);
    press(['enter', 'tab', 'tab', 'space', 'up', 'up', 'up']);
    expect(top().corners.filter(({ hovered }) => hovered)).toMatchObject([{ letter: 'a' }]);
    press(['enter']);
    expect(me()).toMatchObject({ settled: 1, board: [{ piece: 2 }] });
  });

  test('turn a piece on a tap, except one that lies properly and is not selected', () => {
    const { controller, drag, me } = sit([HOUSE]);
    const tap = (piece) => {
      controller.intend({ type: 'grab', piece, spot: { x: 1, y: 1 } });
      controller.intend({ type: 'release', overTray: false });
    };
    drag(SOLUTIONS.house[0]);
    tap(6);
    expect(controller.current.ui.tray[6].turn).toBe(1);
    tap(0);
    expect(me()).toMatchObject({ settled: 1, changes: 1 });
    tap(0);
    expect(me().board[0].turn).toBe(SOLUTIONS.house[0].turn + 1);
  });

  test('put a piece back in the tray, and undo that', () => {
    const { controller, drag, press, me } = sit([HOUSE]);
    drag(SOLUTIONS.house[0]);
    controller.intend({ type: 'grab', piece: 0, spot: { x: 1, y: 1 } });
    controller.intend({ type: 'drag', spot: { x: 9, y: 9 } });
    controller.intend({ type: 'release', overTray: true });
    expect(me().board).toEqual([]);
    press('u');
    expect(me().settled).toBe(1);
  });

  test('keep a piece that is let go far away on the table', () => {
    const { drag, controller, me } = sit([HOUSE]);
    drag(SOLUTIONS.house[0], { x: 500, y: -500 });
    expect([me().board.length, controller.current.notice]).toEqual([1, null]);
  });
});

describe('a hint', () => {
  test('places a piece that fits the arrangement so far, and asked again shows a whole solution', async () => {
    const { table, drag, top, me } = sit([HOUSE]);
    drag(SOLUTIONS.house[1]);
    await table.command('hint');
    expect([me().settled, me().board[0], table.current.assisted]).toEqual([2, SOLUTIONS.house[1], true]);
    expect(solve(HOUSE.outline, me().board)).not.toBeNull();
    await table.command('hint');
    expect([me().settled, top().solution.length]).toEqual([2, 7]);
  });

  test('names the piece that has to go', async () => {
    const { table, controller, drag, press, top } = sit([HOUSE]);
    press('6ea');
    drag(SOLUTIONS.house[6]);
    await table.command('hint');
    expect([top().misplaced, controller.current.status]).toEqual([
      5,
      'Hint: the square (6) has to move. Ask again to see it all.',
    ]);
  });

  test('is not on offer in a race', () => {
    expect(sit([HOUSE], { level: 'hard' }).table.current.commands).not.toContain('hint');
  });
});

describe('high scores', () => {
  async function solveAlone(documents, seconds, before = async () => {}) {
    const { table, clock, press } = sit([HOUSE], { keep: { documents, id: `after ${seconds}` } });
    let record = false;
    watchForRecords(table, documents, () => (record = true));
    await before(table, clock);
    clock.advance(seconds * 1000);
    press(keysFor(HOUSE).join(''));
    await documents.settled();
    return { best: scoresFor(await loadScores(documents), HOUSE)?.best.map(({ time }) => time), record };
  }

  test('keep the three best times of a figure, and a pause is not counted', async () => {
    const documents = new DocumentStore(memoryStorage());
    for (const seconds of [50, 40, 70]) await solveAlone(documents, seconds);
    expect(await solveAlone(documents, 45)).toEqual({ best: [40_000, 45_000, 50_000], record: false });
    const pause = async (table, clock) => {
      await table.command('pause');
      clock.advance(600_000);
      await table.command('resume');
    };
    expect(await solveAlone(documents, 30, pause)).toEqual({ best: [30_000, 40_000, 45_000], record: true });
  });

  test('mark a figure solved with a hint, but keep no time', async () => {
    const hintAndUndo = (table) => table.command('hint').then(() => table.command('undo'));
    expect(await solveAlone(new DocumentStore(memoryStorage()), 5, hintAndUndo)).toEqual({ best: [], record: false });
  });

  test('keep the time of Fastest Five, and of each of its figures', async () => {
    const [documents, five] = [new DocumentStore(memoryStorage()), [HOUSE, TOWER, ...gallery().slice(0, 3)]];
    const { clock, press } = sit(five, { keep: { documents, id: 'five' } });
    for (const figure of five) {
      clock.advance(10_000);
      press(keysFor(figure).join(''));
    }
    const scores = await loadScores(documents);
    expect([scores.fastestFive, scoresFor(scores, TOWER).best]).toMatchObject([
      [{ name: 'Ann', time: 50_000 }],
      [{ time: 10_000 }],
    ]);
  });
});

describe('the computer', () => {
  async function race(level, figure, seed, eachStep = () => {}) {
    const seated = sit([figure], { level, seed });
    while (!seated.table.current.ending) {
      await new Promise((resolve) => setImmediate(resolve));
      seated.clock.advance(250);
      eachStep(seated);
    }
    return seated.table.current;
  }

  test('is faster with each level, and makes mistakes at the lowest', async () => {
    const figures = gallery().filter((_figure, index) => index % 12 === 0);
    const rounds = [];
    for (const level of ['beginner', 'medium', 'hard', 'expert']) {
      rounds.push(await Promise.all(figures.map((figure) => race(level, figure, figure.name))));
    }
    expect(rounds.flat().every(({ ending }) => ending.by === 'play')).toBe(true);
    const totals = rounds.map((ofLevel) => ofLevel.reduce((sum, { at }) => sum + at, 0));
    expect(totals).toEqual(totals.toSorted((a, b) => b - a));
    expect(rounds[0].some(({ view }) => view.racers[1].changes > 7)).toBe(true);
  });

  test('carries its pieces in sight, fires its weapons, and recovers from the three of mine', async () => {
    const carried = new Set();
    const { view, ending } = await race('medium', HOUSE, 'seed', ({ controller, press, drag, me }) => {
      if (me().changes === 0) SOLUTIONS.house.slice(0, 4).forEach((placement) => drag(placement));
      const held = rivalTabletop(controller.current, 0).pieces.find(({ state }) => state === 'held');
      if (held) carried.add(JSON.stringify(held.centre));
      if (controller.current.snapshot.view.racers[1].settled >= 3) press('890');
    });
    expect(carried.size).toBeGreaterThan(20);
    expect([ending.verdicts, view.racers[0].fired.length]).toEqual([['lost', 'won'], 3]);
    expect(view.racers[1].fired.length).toBeGreaterThan(0);
  });
});
