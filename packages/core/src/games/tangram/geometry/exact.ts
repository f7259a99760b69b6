/**
 * `[a, b]` is the number (a + b√2) / 4, in units of the small triangle's leg. Pieces turn in steps of 45°, so every
 * corner lands on such a number, and two are equal only if both of their integers are.
 */
export type Exact = readonly [a: number, b: number];

/** An exact x and an exact y, with y down. */
export type Point = readonly [xa: number, xb: number, ya: number, yb: number];

/** Where a pointer is, or where something is drawn. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** In eighths of a turn, clockwise on screen from east: 0 is east, 2 south, 4 west and 6 north. */
export type Heading = number;

export const COMPASS: readonly string[] = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'];

/**
 * Comparing in floating point is exact too, with this margin: two different numbers whose integers are below 10,000
 * differ by more than a millionth, and rounding errors are a million times smaller than that.
 */
export const EPSILON = 1e-9;

export const ORIGIN: Point = [0, 0, 0, 0];

const valueOf = (a: number, b: number): number => (a + b * Math.SQRT2) / 4;

export const xOf = (point: Point): number => valueOf(point[0], point[1]);

export const yOf = (point: Point): number => valueOf(point[2], point[3]);

export const spotOf = (point: Point): Spot => ({ x: xOf(point), y: yOf(point) });

export const plus = (p: Point, q: Point): Point => [p[0] + q[0], p[1] + q[1], p[2] + q[2], p[3] + q[3]];

export const minus = (p: Point, q: Point): Point => [p[0] - q[0], p[1] - q[1], p[2] - q[2], p[3] - q[3]];

export const samePoint = (p: Point, q: Point): boolean =>
  p[0] === q[0] && p[1] === q[1] && p[2] === q[2] && p[3] === q[3];

export const distance = (p: Spot, q: Spot): number => Math.sqrt((p.x - q.x) ** 2 + (p.y - q.y) ** 2);

export const eighths = (turn: number): Heading => turn & 7;

const EAST = [1, 1, 0, -1, -1, -1, 0, 1];

/** How far a heading goes east and south, each as -1, 0 or 1. */
export const signsOf = (heading: Heading): readonly [number, number] => [
  EAST[eighths(heading)] ?? 0,
  EAST[eighths(heading + 6)] ?? 0,
];

/** Goes this far east and south, as the heading's signs say. Adding 0 turns a negative zero into the one JSON keeps. */
export function along(heading: Heading, [a, b]: Exact): Point {
  const [east, south] = signsOf(heading);
  return [east * a + 0, east * b + 0, south * a + 0, south * b + 0];
}

/** A step of this length. Its integers are whole only if `a` is even or the heading is not diagonal. */
export const step = (heading: Heading, [a, b]: Exact): Point => along(heading, heading % 2 === 0 ? [a, b] : [b, a / 2]);

/** Null unless the two points differ, and lie on a line at a multiple of 45°. */
export function headingFrom(from: Point, to: Point): Heading | null {
  const [x, y] = [xOf(to) - xOf(from), yOf(to) - yOf(from)];
  const [width, height] = [Math.abs(x), Math.abs(y)];
  if (width < EPSILON && height < EPSILON) return null;
  if (width > EPSILON && height > EPSILON && Math.abs(width - height) > EPSILON) return null;
  return eighths(Math.round(Math.atan2(y, x) / (Math.PI / 4)));
}

/** The exact number with the least √2 in it that is within `tolerance` of the value. */
export function exactNear(value: number, tolerance = 0.02): Exact {
  for (let size = 0; ; size++) {
    for (const b of [size, 0 - size]) {
      const a = Math.round(value * 4 - b * Math.SQRT2) + 0;
      if (!(Math.abs(valueOf(a, b) - value) > tolerance)) return [a, b];
    }
  }
}

export const pointNear = ({ x, y }: Spot): Point => [...exactNear(x), ...exactNear(y)];
