import type { Point } from './exact.ts';
import { EPSILON, xOf, yOf } from './exact.ts';

/**
 * How far a shape reaches along x, y, x + y and x − y. Every edge runs at a multiple of 45°, so these four are the only
 * axes that can separate two convex shapes, and the eight numbers describe a piece or an edge completely.
 */
export interface Hull {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly leastSum: number;
  readonly mostSum: number;
  readonly leastDifference: number;
  readonly mostDifference: number;
}

export function hullOf(points: readonly Point[]): Hull {
  let [left, top, leastSum, leastDifference] = [Infinity, Infinity, Infinity, Infinity];
  let [right, bottom, mostSum, mostDifference] = [-Infinity, -Infinity, -Infinity, -Infinity];
  for (const point of points) {
    const x = xOf(point);
    const y = yOf(point);
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    leastSum = Math.min(leastSum, x + y);
    mostSum = Math.max(mostSum, x + y);
    leastDifference = Math.min(leastDifference, x - y);
    mostDifference = Math.max(mostDifference, x - y);
  }
  return { left, right, top, bottom, leastSum, mostSum, leastDifference, mostDifference };
}

/**
 * How far `a`, once moved by x and y, reaches into `b`: the least that it would have to move to come clear.
 * It is 0 when they touch, and below 0 when there is a gap.
 */
export function depth(a: Hull, b: Hull, x = 0, y = 0): number {
  const straight = Math.min(a.right + x - b.left, b.right - a.left - x, a.bottom + y - b.top, b.bottom - a.top - y);
  const diagonal = Math.min(
    a.mostSum + x + y - b.leastSum,
    b.mostSum - a.leastSum - x - y,
    a.mostDifference + x - y - b.leastDifference,
    b.mostDifference - a.leastDifference - x + y,
  );
  return Math.min(straight, diagonal * Math.SQRT1_2);
}

/** Whether two pieces share any area, or an edge passes through a piece. Touching does not count. */
export const overlaps = (a: Hull, b: Hull, x = 0, y = 0): boolean => depth(a, b, x, y) > EPSILON;
