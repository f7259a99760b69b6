import { must } from '../../../kernel/index.ts';
import type { Heading, Point, Spot } from './exact.ts';
import { distance, eighths, EPSILON, headingFrom, samePoint, spotOf, xOf, yOf } from './exact.ts';
import type { Hull } from './hull.ts';
import { depth, hullOf, overlaps } from './hull.ts';
import type { Polygon } from './pieces.ts';
import { centreOf } from './pieces.ts';

export interface Edge {
  readonly from: Point;
  readonly to: Point;
  readonly heading: Heading;
  readonly hull: Hull;
}

/**
 * An area, as its directed edges with the inside to their right. Adding a piece adds its edges and taking one away adds
 * them reversed, and the seams cancel. So pieces cover a silhouette exactly when, and only when, no edge is left.
 */
export type Region = readonly Edge[];

/** Loops of corners. A hole runs the other way round. */
export type Outline = readonly Polygon[];

const edge = (from: Point, to: Point, heading: Heading): Edge => ({ from, to, heading, hull: hullOf([from, to]) });

const edgesOf = (polygon: Polygon): Edge[] =>
  polygon.map((from, index) => {
    const to = must(polygon[(index + 1) % polygon.length], 'a corner');
    return edge(from, to, must(headingFrom(from, to), 'an edge at a multiple of 45°'));
  });

/** One whole number for each line that an edge can lie on. */
function lineOf({ from: [xa, xb, ya, yb], heading }: Edge): number {
  const axis = heading % 4;
  const [ofX, ofY] = axis === 0 ? [0, 1] : axis === 1 ? [1, -1] : axis === 2 ? [1, 0] : [1, 1];
  return ((ofX * xa + ofY * ya) * 2 ** 14 + ofX * xb + ofY * yb) * 4 + axis;
}

/** Walks along one line, adding 1 where an edge starts and taking 1 away where one ends. What is left over is edge. */
function cancelAlong(edges: readonly Edge[]): Edge[] {
  const axis = must(edges[0], 'an edge').heading % 4;
  const progress = axis === 0 ? xOf : yOf;
  const marks = edges
    .flatMap(({ from, to }) => [
      { point: from, change: 1 },
      { point: to, change: -1 },
    ])
    .sort((a, b) => progress(a.point) - progress(b.point));
  const left: Edge[] = [];
  let [start, before, count] = [must(marks[0], 'a mark').point, 0, 0];
  for (const [index, { point, change }] of marks.entries()) {
    count += change;
    const next = marks[index + 1];
    if ((next && samePoint(next.point, point)) || count === before) continue;
    for (let layer = 0; layer < Math.abs(before); layer++)
      left.push(before > 0 ? edge(start, point, axis) : edge(point, start, axis + 4));
    [start, before] = [point, count];
  }
  return left;
}

function combined(region: Region, added: readonly Edge[]): Region {
  const lines = new Map<number, Edge[]>();
  for (const one of added) lines.set(lineOf(one), [...(lines.get(lineOf(one)) ?? []), one]);
  const untouched = region.filter((one) => !lines.get(lineOf(one))?.push(one));
  for (const edges of lines.values()) untouched.push(...(edges.length === 1 ? edges : cancelAlong(edges)));
  return untouched;
}

/** The area inside an outline, or under some pieces. */
export const regionOf = (polygons: readonly Polygon[]): Region => combined([], polygons.flatMap(edgesOf));

export const without = (region: Region, ...polygons: readonly Polygon[]): Region =>
  combined(
    region,
    polygons.flatMap((polygon) => edgesOf(polygon.toReversed())),
  );

export const lengthOf = ({ from, to }: Edge): number => distance(spotOf(from), spotOf(to));

export const perimeterOf = (region: Region): number => region.reduce((sum, one) => sum + lengthOf(one), 0);

export const areaOf = (region: Region): number =>
  region.reduce((sum, { from, to }) => sum + xOf(from) * yOf(to) - xOf(to) * yOf(from), 0) / 2;

export function contains(region: Region, { x, y }: Spot): boolean {
  let winding = 0;
  for (const { from, to } of region) {
    const [fromY, toY] = [yOf(from), yOf(to)];
    if (fromY <= y === toY <= y) continue;
    if (xOf(from) + ((y - fromY) / (toY - fromY)) * (xOf(to) - xOf(from)) > x) winding += toY > fromY ? 1 : -1;
  }
  return winding > 0;
}

/** Whether a piece lies wholly inside. */
export function holds(region: Region, polygon: Polygon): boolean {
  const hull = hullOf(polygon);
  return !region.some((one) => overlaps(hull, one.hull)) && contains(region, centreOf(polygon));
}

/** The inside of a corner starts along `heading` and opens clockwise by `angle` eighths of a turn. */
export interface Corner {
  readonly at: Point;
  readonly heading: Heading;
  readonly angle: number;
}

/** The ways in which edges lead away from a point: +1 has the inside clockwise of it, and -1 anticlockwise. */
function spokesAt(region: Region, point: Point): number[] {
  const spokes = [0, 0, 0, 0, 0, 0, 0, 0];
  const dot = hullOf([point]);
  for (const { from, to, heading, hull } of region) {
    if (depth(hull, dot) < -EPSILON) continue;
    if (!samePoint(to, point)) spokes[heading] = 1;
    if (!samePoint(from, point)) spokes[eighths(heading + 4)] = -1;
  }
  return spokes;
}

/**
 * The corners that point outwards. Whatever fills the region has a corner of a piece in each. A piece's tip on the
 * middle of an edge makes two of them, so edges that pass through a point count as well as those that end there.
 */
export function openCorners(region: Region): Corner[] {
  const corners: Corner[] = [];
  for (const [index, { from: at }] of region.entries()) {
    if (region.findIndex(({ from }) => samePoint(from, at)) < index) continue;
    const spokes = spokesAt(region, at);
    for (const [heading, spoke] of spokes.entries()) {
      const angle = spoke > 0 ? [1, 2, 3].find((opening) => spokes[eighths(heading + opening)] !== 0) : undefined;
      if (angle !== undefined) corners.push({ at, heading, angle });
    }
  }
  return corners;
}

const edgeAfter = (edges: Region, { to }: Edge): Edge | undefined => edges.find(({ from }) => samePoint(from, to));

/** One region always gives one outline, whichever pieces made it. */
export function outlineOf(region: Region): Outline {
  const left = new Set(
    region.toSorted((a, b) => yOf(a.from) - yOf(b.from) || xOf(a.from) - xOf(b.from) || a.heading - b.heading),
  );
  const loops: Polygon[] = [];
  for (const first of left) {
    const loop: Point[] = [];
    for (let one: Edge | undefined = first; one; one = edgeAfter([...left], one)) {
      left.delete(one);
      loop.push(one.from);
      if (samePoint(one.to, first.from)) break;
    }
    loops.push(loop);
  }
  return loops;
}
