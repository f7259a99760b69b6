import type { Result } from '../../../kernel/index.ts';
import { ok, refuse } from '../../../kernel/index.ts';
import type { Point } from '../geometry/exact.ts';
import { EPSILON, headingFrom, minus, xOf, yOf } from '../geometry/exact.ts';
import { hullOf, overlaps } from '../geometry/hull.ts';
import type { Placement } from '../geometry/pieces.ts';
import { pieceName, polygonOf } from '../geometry/pieces.ts';
import type { Outline } from '../geometry/region.ts';
import { areaOf, outlineOf, regionOf } from '../geometry/region.ts';

/** A silhouette, with the top left of its bounding box at the origin. It says nothing of how the pieces lie. */
export interface Figure {
  readonly name: string;
  readonly outline: Outline;
}

export const LARGEST_FIGURE = 12;
export const FIGURE_NAME_CHARACTERS = 40;
/** The seven pieces have no more than this between them. */
const MOST_CORNERS = 23;
const AREA = 8;

export function topLeftOf(points: readonly Point[]): Point {
  const [xa, xb] = points.reduce((least, point) => (xOf(point) < xOf(least) ? point : least));
  const [, , ya, yb] = points.reduce((least, point) => (yOf(point) < yOf(least) ? point : least));
  return [xa, xb, ya, yb];
}

/** What can be told of an outline without solving it. */
export function outlineProblem(outline: Outline): string | null {
  const corners = outline.flat();
  const regular = outline.every((loop) =>
    loop.every((corner, index) => headingFrom(loop.at(index - 1) ?? corner, corner) !== null),
  );
  if (corners.length > MOST_CORNERS || !regular || Math.abs(areaOf(regionOf(outline)) - AREA) > EPSILON) {
    return 'the seven pieces cannot make that outline';
  }
  const { left, right, top, bottom } = hullOf(corners);
  if (Math.abs(left) > EPSILON || Math.abs(top) > EPSILON) return 'the outline does not start at the origin';
  return Math.max(right, bottom) > LARGEST_FIGURE + EPSILON ? `it is more than ${LARGEST_FIGURE} units across` : null;
}

export function overlapProblem(placements: readonly Placement[]): string | null {
  const hulls = placements.map((placement) => ({
    name: pieceName(placement.piece),
    hull: hullOf(polygonOf(placement)),
  }));
  for (const [index, one] of hulls.entries()) {
    const under = hulls.slice(0, index).find(({ hull }) => overlaps(one.hull, hull));
    if (under) return `the ${one.name} overlaps the ${under.name === one.name ? 'other' : under.name}`;
  }
  return null;
}

/** A refusal here is a clause, to follow the figure's number. */
export function figureOf(name: string, placements: readonly Placement[]): Result<Figure> {
  const polygons = placements.map(polygonOf);
  const origin = topLeftOf(polygons.flat());
  const overlap = overlapProblem(placements);
  if (overlap) return refuse(overlap);
  const outline = outlineOf(regionOf(polygons.map((polygon) => polygon.map((corner) => minus(corner, origin)))));
  const problem = outlineProblem(outline);
  return problem ? refuse(problem) : ok({ name, outline });
}

/** The same for two figures of one shape that were read or generated here, whatever they are called. */
export const shapeKey = ({ outline }: Pick<Figure, 'outline'>): string => outline.join('|');
