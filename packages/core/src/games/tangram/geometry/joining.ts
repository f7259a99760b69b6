// Pieces on a bare table, where there is nothing to snap to but each other.
import { must } from '../../../kernel/index.ts';
import type { Point, Spot } from './exact.ts';
import { distance, EPSILON, headingFrom, minus, plus, spotOf, step } from './exact.ts';
import { depth, hullOf, overlaps } from './hull.ts';
import type { Hull } from './hull.ts';
import type { Floating, Placement, Polygon } from './pieces.ts';
import { centreOf, floatingOf, polygonOf, shapeOf } from './pieces.ts';
import { perimeterOf, regionOf } from './region.ts';
import { REACH } from './snapping.ts';

const hullAround = (placement: Placement): Hull => hullOf(polygonOf(placement));

/** At an edge or at a single point, or by overlapping. */
export const touch = (a: Placement, b: Placement): boolean => depth(hullAround(a), hullAround(b)) > -EPSILON;

export const shifted = (placement: Placement, by: Point): Placement => ({ ...placement, at: plus(placement.at, by) });

/** The largest group of pieces that hang together. A piece that lies on an earlier one is in none. */
export function joined<T extends Placement>(placements: readonly T[]): T[] {
  const flat: T[] = [];
  for (const one of placements) if (!flat.some((under) => overlaps(hullAround(one), hullAround(under)))) flat.push(one);
  const left = new Set(flat);
  let largest: T[] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const member of group) for (const next of left) if (touch(member, next) && left.delete(next)) group.push(next);
    if (group.length > largest.length) largest = group;
  }
  return flat.filter((one) => largest.includes(one));
}

/** A point of a piece's rim that another can click to. */
interface Stop extends Spot {
  readonly at: Point;
  readonly kind: keyof typeof PULL;
}

/** How much nearer than it is a place seems, in units, for the kind of stop that it is at. */
const PULL = { corner: 0.3, middle: 0.1, notch: 0 };
/** The same for each unit of edge that the piece would share. */
const PULL_OF_AN_EDGE = 0.1;

/** The corners, the middle of each edge, and notches at each half unit from its ends. */
function stopsOn(polygon: Polygon): Stop[] {
  const stop = (at: Point, kind: Stop['kind']): Stop => ({ at, kind, ...spotOf(at) });
  return polygon.flatMap((to, index) => {
    const from = must(polygon.at(index - 1), 'a corner');
    const heading = must(headingFrom(from, to), 'an edge');
    const [xa, xb, ya, yb] = minus(to, from);
    const halves = Math.floor(2 * distance(spotOf(from), spotOf(to)) + EPSILON);
    const strides = Array.from({ length: halves - 1 }, (_, half) => step(heading, [2 * (half + 1), 0]));
    return [
      stop(to, 'corner'),
      stop(plus(from, [xa / 2, xb / 2, ya / 2, yb / 2]), 'middle'),
      ...strides.flatMap((stride) => [stop(plus(from, stride), 'notch'), stop(minus(to, stride), 'notch')]),
    ];
  });
}

function pullBetween(a: Stop, b: Stop): number | null {
  if (a.kind === 'corner' || b.kind === 'corner') return Math.min(PULL[a.kind], PULL[b.kind]);
  return a.kind === 'middle' && b.kind === 'middle' ? PULL.middle : null;
}

interface Contact {
  readonly placement: Placement;
  /** The length of edge that it shares with the others. */
  readonly shared: number;
  readonly pull: number;
}

/** The places that are `wanted`, at which a piece meets the others stop to stop and lies on none of them. */
function contacts(
  others: readonly Placement[],
  { piece, turn, flip }: Floating,
  wanted: (centre: Spot, pull: number) => boolean,
): Contact[] {
  const shape = shapeOf(piece, { turn, flip });
  const [polygons, centre, own] = [others.map(polygonOf), centreOf(shape), stopsOn(shape)];
  const found = new Map<string, Omit<Contact, 'shared'>>();
  for (const theirs of polygons.flatMap(stopsOn)) {
    for (const mine of own) {
      const pull = pullBetween(mine, theirs);
      if (pull === null || !wanted({ x: centre.x + theirs.x - mine.x, y: centre.y + theirs.y - mine.y }, pull))
        continue;
      const at = minus(theirs.at, mine.at);
      if (pull > (found.get(String(at))?.pull ?? -1))
        found.set(String(at), { placement: { piece, turn, flip, at }, pull });
    }
  }
  const hulls = polygons.map(hullOf);
  const apart = perimeterOf(regionOf(polygons)) + perimeterOf(regionOf([shape]));
  return [...found.values()]
    .filter(({ placement }) => !hulls.some((hull) => overlaps(hull, hullAround(placement))))
    .map((contact) => ({
      ...contact,
      shared: (apart - perimeterOf(regionOf([...polygons, polygonOf(contact.placement)]))) / 2,
    }));
}

/** Where a dropped piece clicks to the others: the nearest place, with a liking for corners and for shared edges. */
export function snappedTo(others: readonly Placement[], dropped: Floating, reach = REACH): Placement | null {
  const cost = ({ placement, pull, shared }: Contact): number =>
    distance(floatingOf(placement), dropped) - pull - PULL_OF_AN_EDGE * shared;
  const near = contacts(others, dropped, (centre) => distance(centre, dropped) <= reach);
  return near.sort((a, b) => cost(a) - cost(b))[0]?.placement ?? null;
}

/**
 * Every place where a piece, as it faces, lies along an edge with a corner on a corner, the snuggest first. Where it can
 * lie along none, the places where it meets them tip to tip.
 */
export function placesBeside(others: readonly Placement[], piece: Floating): Placement[] {
  const all = contacts(others, piece, (_centre, pull) => pull === PULL.corner);
  const flush = all
    .filter(({ shared }) => shared > EPSILON)
    .sort((a, b) => (Math.abs(b.shared - a.shared) > EPSILON ? b.shared - a.shared : 0));
  return (flush.length > 0 ? flush : all).map(({ placement }) => placement);
}
