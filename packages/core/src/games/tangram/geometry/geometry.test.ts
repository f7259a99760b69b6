import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRng } from '../../../kernel/index.ts';
import { arrangement, HOUSE, SOLUTIONS, TOWER } from '../../../testing/figures.ts';
import {
  areaOf,
  covers,
  exactNear,
  FACINGS,
  floatingOf,
  generateFigure,
  hullOf,
  lengthOf,
  mirrored,
  openCorners,
  outlineProblem,
  PIECES,
  plus,
  polygonOf,
  progressOn,
  regionOf,
  shapeKey,
  shapeOf,
  snapped,
  without,
  xOf,
} from '../index.ts';

const { house } = SOLUTIONS;
const changed = (piece, changes) =>
  house.map((placed) => (placed.piece === piece ? { ...placed, ...changes(placed) } : placed));

test('in every facing, the seven pieces have their areas, and run clockwise', () => {
  for (const facing of FACINGS) {
    const areas = PIECES.map((piece) => Number(areaOf(regionOf([shapeOf(piece, facing)])).toFixed(9)));
    expect(areas).toEqual([2, 2, 1, 0.5, 0.5, 1, 1]);
  }
});

test('a flip mirrors left and right on screen, however the piece is turned', () => {
  for (const facing of FACINGS) {
    const [before, after] = [facing, mirrored(facing)].map((faced) => hullOf(shapeOf(6, faced)));
    expect(
      [after.left + before.right, after.top - before.top, after.leastSum + before.mostDifference].map(Math.abs),
    ).toEqual([0, 0, 0]);
  }
});

test('any place on a table has an exact one within the tolerance, made of small integers', () => {
  const isNear = fc.property(fc.double({ min: -20, max: 20, noNaN: true }), (value) => {
    const [a, b] = exactNear(value);
    expect(Math.abs(xOf([a, b, 0, 0]) - value)).toBeLessThanOrEqual(0.02);
    expect(Math.abs(b)).toBeLessThan(10);
  });
  fc.assert(isNear, { seed: 1 });
});

describe('a silhouette is covered', () => {
  test('with the large triangles swapped', () => {
    expect(
      covers(
        HOUSE.outline,
        house.map((placed) => ({ ...placed, piece: [1, 0][placed.piece] ?? placed.piece })),
      ),
    ).toBe(true);
  });

  test('with the square turned by 90°', () => {
    expect(
      covers(
        HOUSE.outline,
        changed(5, ({ at }) => ({ turn: 2, at: plus(at, [4, 0, 0, 0]) })),
      ),
    ).toBe(true);
  });

  test('by another tiling', () => {
    const otherDiagonal = String.raw`L1 sw; L2 ne .nw@L1.nw; M n .sw@L1.nw; Q box .sw@L1.se; S1 sw .sw@Q.nw; S2 se .se@L1.sw; P h/ .ne@L1.sw`;
    expect(covers(HOUSE.outline, arrangement(otherDiagonal))).toBe(true);
  });

  test('but not with an overlap, a piece missing, or the pieces of another figure', () => {
    expect(
      covers(
        HOUSE.outline,
        changed(1, () => ({ ...house[0], piece: 1 })),
      ),
    ).toBe(false);
    expect(covers(HOUSE.outline, house.slice(1))).toBe(false);
    expect(covers(TOWER.outline, house)).toBe(false);
  });

  test('and by no near miss, however near', () => {
    // 99 − 70√2 is half a hundredth.
    const nudges = [
      [1, 0],
      [0, 1],
      [3, -2],
      [-7, 5],
      [99, -70],
    ].flatMap(([a, b]) => [
      [a, b, 0, 0],
      [0, 0, a, b],
      [a, b, a, b],
      [a, b, -a, -b],
    ]);
    const misses = PIECES.flatMap((piece) => [
      ...nudges.map((nudge) => changed(piece, ({ at }) => ({ at: plus(at, nudge) }))),
      ...[1, 7].map((by) => changed(piece, ({ turn }) => ({ turn: (turn + by) % 8 }))),
    ]);
    expect(misses).toHaveLength(154);
    expect(misses.filter((miss) => covers(HOUSE.outline, miss))).toEqual([]);
  });
});

test("a piece's tip on the middle of an edge opens a corner on either side of it", () => {
  const box = regionOf([
    [
      [0, 0, 0, 0],
      [16, 0, 0, 0],
      [16, 0, 16, 0],
      [0, 0, 16, 0],
    ],
  ]);
  const corners = openCorners(without(box, polygonOf({ piece: 3, turn: 1, flip: false, at: [8, 0, 0, 0] })));
  expect(corners.filter(({ at }) => at[0] === 8).map(({ heading, angle }) => [heading, angle])).toEqual([
    [0, 1],
    [3, 1],
  ]);
});

describe('snapping', () => {
  const square = house.find(({ piece }) => piece === 5);
  const dropped = (x, y) => ({ ...floatingOf(square), x: floatingOf(square).x + x, y: floatingOf(square).y + y });

  test('takes a piece from anywhere within reach to its place, and from no farther', () => {
    const uncovered = regionOf(HOUSE.outline);
    expect(snapped(uncovered, dropped(0.3, 0.3))).toEqual(square);
    expect(snapped(uncovered, dropped(0.35, 0.35))).toBeNull();
  });

  test('prefers the snug place to the nearest', () => {
    // A shelf with a bump in its ceiling: the square can hang from the bump's corner, or go right into the end.
    const documents = regionOf([
      [
        [0, 0, 0, 0],
        [1, 0, 0, 0],
        [1, 0, -4, 0],
        [16, 0, -4, 0],
        [16, 0, 4, 0],
        [0, 0, 4, 0],
      ],
    ]);
    expect(snapped(documents, { piece: 5, turn: 0, flip: false, x: 0.72, y: 0.5 }).at).toEqual([0, 0, 0, 0]);
  });

  test('counts a piece as settled only inside the silhouette and on no earlier piece', () => {
    const onTop = { ...house[0], piece: 1 };
    const outside = { ...square, at: plus(square.at, [4, 0, 0, 0]) };
    expect(progressOn(HOUSE.outline, [house[0], onTop, outside])).toMatchObject({
      settled: [house[0]],
      loose: [onTop, outside],
    });
  });
});

test('the generator gives one tidy figure for one seed, and seldom the same twice', () => {
  const figures = Array.from({ length: 40 }, (_, seed) => generateFigure(seededRng(`${seed}`)));
  expect(generateFigure(seededRng('0'))).toEqual(figures[0]);
  expect(new Set(figures.map(shapeKey)).size).toBeGreaterThanOrEqual(38);
  for (const { outline } of figures) {
    expect([outlineProblem(outline), outline.length]).toEqual([null, 1]);
    expect(Math.min(...regionOf(outline).map(lengthOf))).toBeGreaterThanOrEqual(0.4);
  }
});
