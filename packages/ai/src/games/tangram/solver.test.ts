import {
  covers,
  depth,
  gallery,
  generateFigure,
  hullOf,
  lengthOf,
  polygonOf,
  regionOf,
  shapeKey,
  xOf,
  yOf,
} from '@crosscade/core/games/tangram';
import { seededRng } from '@crosscade/core/kernel';
import { HOUSE, SOLUTIONS } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { planFrom } from './plan.ts';
import { countSolutions, solve, starsOf } from './solver.ts';

/** The same for shapes that a turn or a mirror makes of each other: the sorted distances between their corners. */
const congruence = (corners) =>
  corners
    .flatMap((a) => corners.map((b) => Math.hypot(xOf(a) - xOf(b), yOf(a) - yOf(b)).toFixed(5)))
    .sort()
    .join();

/** Every convex shape of sixteen small triangles is a rectangle with its corners cut off at 45°. */
function convexShapes() {
  const shapes = new Map();
  const upTo = (most) => Array.from({ length: most + 1 }, (_, number) => number);
  for (const width of upTo(12))
    for (const height of upTo(width))
      for (const a of upTo(height))
        for (const d of upTo(height - a)) {
          for (const b of upTo(Math.min(height, width - a)))
            for (const c of upTo(Math.min(height - b, width - d))) {
              if (2 * width * height - a * a - b * b - c * c - d * d !== 16) continue;
              const corners = [
                [a, 0],
                [width - b, 0],
                [width, b],
                [width, height - c],
                [width - c, height],
                [d, height],
                [0, height - d],
                [0, a],
              ]
                .filter((corner, index, all) => String(corner) !== String(all.at(index - 1)))
                .map(([x, y]) => [x * 4, 0, y * 4, 0]);
              shapes.set(congruence(corners), [corners]);
            }
        }
  return shapes;
}

test('exactly 13 of the 20 convex shapes can be made, and the gallery has them all', () => {
  const shapes = convexShapes();
  const solvable = [...shapes].filter(([, outline]) => solve(outline)).map(([key]) => key);
  expect([shapes.size, solvable.length]).toEqual([20, 13]);
  const inGallery = gallery()
    .filter(({ category }) => category === 'geometric')
    .map(({ outline }) => congruence(outline.flat()));
  expect(solvable.filter((key) => !inGallery.includes(key))).toEqual([]);
});

test('the square has one solution, in each of its eight positions', () => {
  expect(
    countSolutions([
      [
        [0, 0, 0, 0],
        [0, 8, 0, 0],
        [0, 8, 0, 8],
        [0, 0, 0, 8],
      ],
    ]),
  ).toBe(8);
});

test('a half-filled board is finished around what lies on it, or found to be a dead end', () => {
  const kept = SOLUTIONS.house.slice(0, 3);
  expect(covers(HOUSE.outline, [...kept, ...solve(HOUSE.outline, kept)])).toBe(true);
  const wrong = { ...SOLUTIONS.house[4], at: SOLUTIONS.house[0].at, turn: 0 };
  expect(solve(HOUSE.outline, [wrong])).toBeNull();
  expect(planFrom(HOUSE.outline, [wrong, SOLUTIONS.house[2]])).toMatchObject({
    wrong: [wrong.piece],
    kept: [SOLUTIONS.house[2]],
  });
});

test('generated figures are solved from their outline', () => {
  const rng = seededRng('endless');
  for (const { outline } of Array.from({ length: 30 }, () => generateFigure(rng)))
    expect(covers(outline, solve(outline))).toBe(true);
});

describe('the gallery', () => {
  const figures = gallery();
  const failing = (isGood) => figures.filter((figure) => !isGood(figure)).map(({ name }) => name);

  test('has at least 100 figures, each with a name and a shape of its own', () => {
    expect(figures.length).toBeGreaterThanOrEqual(100);
    expect([new Set(figures.map(({ name }) => name)).size, new Set(figures.map(shapeKey)).size]).toEqual([
      figures.length,
      figures.length,
    ]);
  });

  test('gives each figure the stars that the solver measures', () => {
    expect(failing(({ outline, stars }) => stars === starsOf(outline))).toEqual([]);
    expect(new Set(figures.map(({ stars }) => stars))).toEqual(new Set([1, 2, 3, 4, 5]));
  });

  test('has no edge too short for a terminal, and no piece that floats free', () => {
    expect(failing(({ outline }) => regionOf(outline).every((edge) => lengthOf(edge) >= 0.4))).toEqual([]);
    const hangsTogether = ({ outline }) => {
      const [first, ...rest] = solve(outline).map((piece) => hullOf(polygonOf(piece)));
      const joined = new Set([first]);
      for (const hull of joined) for (const other of rest) if (depth(hull, other) > -1e-9) joined.add(other);
      return joined.size === 7;
    };
    expect(failing(hangsTogether)).toEqual([]);
  });
});
