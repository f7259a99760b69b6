// A figure counts wherever on a bare table it is built, as long as it stands the way its silhouette does.
import type { Spot } from '../geometry/exact.ts';
import { minus, ORIGIN, pointNear, spotOf } from '../geometry/exact.ts';
import { shifted } from '../geometry/joining.ts';
import type { Placement } from '../geometry/pieces.ts';
import { floatingOf, polygonOf } from '../geometry/pieces.ts';
import type { Outline, Region } from '../geometry/region.ts';
import { areaOf, regionOf } from '../geometry/region.ts';
import { closedUp, covers } from '../geometry/snapping.ts';
import { topLeftOf } from './figure.ts';

/** The same arrangement, with the top left of its bounding box at the origin. */
export function atOrigin(placements: readonly Placement[]): Placement[] {
  const back = minus(ORIGIN, topLeftOf(placements.flatMap(polygonOf)));
  return placements.map((placement) => shifted(placement, back));
}

export const makesAnywhere = (outline: Outline, placements: readonly Placement[]): boolean =>
  covers(outline, atOrigin(placements));

function centreOfGravity(region: Region): Spot {
  const [sum, sixAreas] = [{ x: 0, y: 0 }, 6 * areaOf(region)];
  for (const edge of region) {
    const [from, to] = [spotOf(edge.from), spotOf(edge.to)];
    const weight = (from.x * to.y - to.x * from.y) / sixAreas;
    sum.x += (from.x + to.x) * weight;
    sum.y += (from.y + to.y) * weight;
  }
  return sum;
}

/**
 * The exact figure that all seven pieces nearly make, about where they lie. Nobody can read from a small silhouette
 * just how far along an edge a piece sits.
 */
export function closedUpAnywhere(outline: Outline, placements: readonly Placement[]): Placement[] | null {
  const figure = regionOf(outline);
  const [built, meant] = [centreOfGravity(regionOf(placements.map(polygonOf))), centreOfGravity(figure)];
  const away = { x: built.x - meant.x, y: built.y - meant.y };
  const over = placements.map(floatingOf).map((piece) => ({ ...piece, x: piece.x - away.x, y: piece.y - away.y }));
  return closedUp(figure, over)?.map((placement) => shifted(placement, pointNear(away))) ?? null;
}
