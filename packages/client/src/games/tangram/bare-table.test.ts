import { solve } from '@crosscade/ai/tangram/solver';
import { floatingOf, gallery, mirrored, placementNear, shifted } from '@crosscade/core/games/tangram';
import { seededRng, shuffled, unwrap } from '@crosscade/core/kernel';
import { FakeClock, HOUSE, TOWER } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { advisers, makeBot } from '../../../../ai/src/games/registry.ts';
import { everybodysHistory } from '../../history/history.ts';
import {
  DocumentStore,
  loadReplay,
  MatchController,
  matchIdOf,
  newLocalMatch,
  openLocalTable,
  openReplay,
  termsSchema,
} from '../../index.ts';
import { memoryStorage } from '../../testing/index.ts';
import { dragTo, inBuildingOrder } from '../../testing/tangram-by-hand.ts';
import { history } from './history.ts';
import {
  figuresIn,
  loadScores,
  myTabletop,
  nextUnsolved,
  presenter,
  scoresFor,
  shapeOf,
  termsOfNext,
} from './index.ts';

const CAT = gallery().find(({ name }) => name === 'cat');

function sit(figure, { keep, level } = {}) {
  const clock = new FakeClock();
  const players = level ? [{ name: 'Ann' }, { name: 'Computer', level }] : [{ name: 'Ann' }];
  const options = { players: players.length, chosen: [figure], outline: false };
  const match = newLocalMatch(termsSchema.parse({ game: 'tangram', options }), players, 'seed');
  const table = unwrap(openLocalTable(match, { clock, bots: makeBot, advisers, keep }));
  const controller = new MatchController(table, presenter, { firstRow: 1 });
  const top = () => myTabletop(controller.current.ui, controller.current, table.current.at);
  const me = () => table.current.view.racers[0];
  /** Starts at `start`, and aims each later piece by the one that it is nearest to, as an eye does. */
  function build(placements, start, miss = () => 0) {
    const laid = [];
    for (const placement of inBuildingOrder(placements)) {
      const meant = floatingOf(placement);
      const [guide] = laid.toSorted(
        (a, b) => Math.hypot(a.x - meant.x, a.y - meant.y) - Math.hypot(b.x - meant.x, b.y - meant.y),
      );
      const now = guide && top().pieces.find(({ piece }) => piece === guide.piece).centre;
      const spot = guide ? { x: now.x + meant.x - guide.x + miss(), y: now.y + meant.y - guide.y + miss() } : start;
      for (const intent of dragTo(placement, spot)) controller.intend(intent);
      laid.push(meant);
    }
  }
  return { clock, table, controller, top, me, build, press: (keys) => [...keys].forEach((key) => controller.key(key)) };
}

test('every figure of the gallery can be built from any start, by drops that miss a little', () => {
  const unsolved = gallery().filter((figure) => {
    const rng = seededRng(figure.name);
    const { table, build, top } = sit(figure);
    const { left, top: upper } = top().table;
    const start = { x: left + 1 + rng.below(5), y: upper + 1 + rng.below(5) };
    build(shuffled(rng, solve(figure.outline)), start, () => (rng.below(21) - 10) / 100);
    return !table.current.ending;
  });
  expect(unsolved.map(({ name }) => name)).toEqual([]);
});

test('the board shows no silhouette, and its count tells nothing of what is right', () => {
  const { top, press, me } = sit(CAT);
  press('1a2a3a');
  expect([top().silhouette, me().settled]).toEqual([null, 3]);
});

test('a mirror image does not count, and the status says why', () => {
  const { table, build, controller } = sit(CAT);
  const image = solve(CAT.outline)
    .map(floatingOf)
    .map((piece) => placementNear({ ...mirrored(piece), x: -piece.x }));
  build(image, { x: 2, y: 2 });
  expect(table.current.ending).toBeNull();
  expect(controller.current.status).toBe('That is not "cat" yet. It has to face the same way, too.');
});

test('the arrows move a piece, which shows where it will click to the others', () => {
  const { press, top, me } = sit(HOUSE);
  press(['6', 'enter', '4']);
  expect(top().landing).toBeNull();
  const { x, y } = top().pieces[1].centre;
  const { x: toX, y: toY } = top().pieces[0].centre;
  press(Array(4).fill(Math.abs(x - toX) > Math.abs(y - toY) ? (x < toX ? 'right' : 'left') : y < toY ? 'down' : 'up'));
  expect(top().landing).not.toBeNull();
  press(['enter']);
  expect(me().settled).toBe(2);
});

describe('hints', () => {
  async function hint({ table }) {
    await table.command('hint');
    return table.current.hint.advice;
  }

  test('go on from what was built elsewhere, to the end', async () => {
    const seat = sit(CAT);
    const pieces = inBuildingOrder(solve(CAT.outline))
      .slice(0, 3)
      .map((piece) => shifted(piece, [3, 1, -2, 0]));
    await seat.table.play({ type: 'drop', figure: 0, pieces });
    for (let count = 4; count <= 7; count++) {
      expect(await hint(seat)).toMatchObject({ type: 'placed' });
      expect(seat.me().settled).toBe(count);
      if (count < 7) await seat.table.play({ type: 'drop', figure: 0, pieces: [seat.me().board[0]] });
    }
    expect(seat.table.current.ending.verdicts).toEqual(['won']);
  });

  test('name a piece that is joined on wrongly, and then draw a solution around the rest', async () => {
    const seat = sit(CAT);
    const right = inBuildingOrder(solve(CAT.outline)).filter(({ piece }) => piece !== 2 && piece !== 6);
    await seat.table.play({ type: 'drop', figure: 0, pieces: right.map((piece) => shifted(piece, [2, 0, 0, 0])) });
    seat.press('7a');
    await expect.poll(() => seat.me().board.length).toBe(6);
    expect(await hint(seat)).toEqual({ type: 'remove', piece: 6 });
    const { pieces } = await hint(seat);
    expect(
      pieces.filter((piece) =>
        seat.me().board.some((laid) => String(laid.at) === String(piece.at) && laid.piece === piece.piece),
      ),
    ).toHaveLength(5);
  });
});

test('the computer finishes without an outline too', async () => {
  const { clock, table } = sit(CAT, { level: 'expert' });
  for (let second = 0; second < 300 && !table.current.ending; second++) await clock.advance(1000);
  expect(table.current.ending?.verdicts).toEqual(['lost', 'won']);
});

test('its best times are kept apart, and its next figure has no outline either', async () => {
  const documents = new DocumentStore(memoryStorage());
  const { clock, table, build } = sit(CAT, { keep: { documents, id: 'one' } });
  await clock.advance(9_000);
  build(solve(CAT.outline), { x: 2, y: 2 });
  await documents.settled();
  const [outlined, bare] = [await loadScores(documents), await loadScores(documents, false)];
  expect([scoresFor(outlined, CAT), scoresFor(bare, CAT).best[0].time]).toEqual([undefined, 9_000]);
  expect(termsOfNext(table.current, bare).options).toMatchObject({
    outline: false,
    chosen: [{ name: nextUnsolved(bare, CAT).name }],
  });
});

test('a round without an outline replays on a bare table, and the stats name it so', async () => {
  const documents = new DocumentStore(memoryStorage());
  const { clock, table, build } = sit(CAT, { keep: { documents, id: 'one' } });
  clock.advance(9_000);
  build(solve(CAT.outline), { x: 0, y: 4 });
  await documents.settled();
  const replay = unwrap(openReplay(unwrap(await loadReplay(documents, 'Ann', matchIdOf(table, table.current))), clock));
  replay.seek(replay.current.playback.steps - 1, false);
  expect(replay.current).toMatchObject({ view: { outline: false }, ending: table.current.ending });
  const rounds = (await everybodysHistory(documents))[0].history;
  expect(history.highlights(rounds)[0].times).toMatchObject([{ what: 'cat, no outline', time: 9_000 }]);
  expect(history.json(rounds)).toMatchObject({ figures: [], noOutline: { figures: [{ figure: 'cat' }] } });
});

test('the next figure skips the solved ones, goes round, and runs out', () => {
  const solved = (figures) => ({
    figures: Object.fromEntries(figures.map((figure) => [shapeOf(figure), { best: [] }])),
  });
  const [first, second, third] = figuresIn('animals');
  expect(nextUnsolved(solved([second]), first)).toBe(third);
  expect(nextUnsolved(solved([]), figuresIn('geometric').at(-1))).toBe(first);
  expect(nextUnsolved(solved([]), { ...TOWER, outline: [] })).toBe(first);
  expect(nextUnsolved(solved(gallery().filter((figure) => figure !== first)), first)).toBeNull();
});
