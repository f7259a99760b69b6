import { distance, EPSILON, minus, samePoint } from './exact.ts';
import { pushedInto } from './fitting.ts';
import type { Floating, Placement } from './pieces.ts';
import { floatingOf, polygonOf, shapeOf } from './pieces.ts';
import type { Outline, Region } from './region.ts';
import { holds, openCorners, perimeterOf, regionOf, without } from './region.ts';

/** How far a dropped piece will jump, in units. */
export const REACH = 0.45;

export interface Progress {
  /** The pieces that lie properly: inside the silhouette, on no other, and with a corner on a corner. */
  readonly settled: readonly Placement[];
  readonly loose: readonly Placement[];
  /** What the settled pieces leave to fill. */
  readonly uncovered: Region;
}

function isSettled(uncovered: Region, placement: Placement): boolean {
  const polygon = polygonOf(placement);
  return uncovered.some(({ from }) => polygon.some((corner) => samePoint(corner, from))) && holds(uncovered, polygon);
}

/** Of two pieces that overlap, the one that comes first in the list is the settled one. */
export function progressOn(outline: Outline, placements: readonly Placement[]): Progress {
  let uncovered = regionOf(outline);
  const settled: Placement[] = [];
  const loose = [...placements];
  for (;;) {
    const next = loose.find((placement) => isSettled(uncovered, placement));
    if (!next) return { settled, loose, uncovered };
    settled.push(...loose.splice(loose.indexOf(next), 1));
    uncovered = without(uncovered, polygonOf(next));
  }
}

/** Any arrangement that covers the silhouette counts, and nothing else does. */
export const covers = (outline: Outline, placements: readonly Placement[]): boolean =>
  without(regionOf(outline), ...placements.map(polygonOf)).length === 0;

/**
 * Where a dropped piece belongs: of the places within reach that put a corner on a corner and fit, the one that leaves
 * the shortest boundary. The nearest is often a corner that the piece only brushes.
 */
export function snapped(uncovered: Region, dropped: Floating, reach = REACH): Placement | null {
  const { piece, turn, flip } = dropped;
  const places = uncovered
    .flatMap(({ from }) => shapeOf(piece, dropped).map((corner) => ({ piece, turn, flip, at: minus(from, corner) })))
    .map((placement) => ({ placement, jump: distance(floatingOf(placement), dropped) }))
    .filter(({ placement, jump }) => jump <= reach && holds(uncovered, polygonOf(placement)))
    .map((place) => ({ ...place, boundary: perimeterOf(without(uncovered, polygonOf(place.placement))) }));
  places.sort((a, b) => (Math.abs(a.boundary - b.boundary) > EPSILON ? a.boundary - b.boundary : a.jump - b.jump));
  return places[0]?.placement ?? null;
}

/**
 * The exact cover that has each of these pieces within reach of where it is, facing as it does, if there is one.
 * A piece laid early can click to a corner just beside its place, which shows only when the others no longer fit.
 */
export function closedUp(uncovered: Region, pieces: readonly Floating[]): Placement[] | null {
  const [corner] = openCorners(uncovered);
  if (!corner) return pieces.length === 0 ? [] : null;
  for (const piece of pieces) {
    const placement = pushedInto(uncovered, corner, piece.piece, piece);
    if (!placement || distance(floatingOf(placement), piece) > REACH) continue;
    const rest = closedUp(
      without(uncovered, polygonOf(placement)),
      pieces.filter((other) => other !== piece),
    );
    if (rest) return [placement, ...rest];
  }
  return null;
}
