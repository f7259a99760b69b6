import { must } from '../../../kernel/index.ts';
import type { Heading, Point } from './exact.ts';
import { eighths, headingFrom, minus, xOf, yOf } from './exact.ts';
import type { Hull } from './hull.ts';
import { hullOf, overlaps } from './hull.ts';
import type { Facing, Piece, Placement } from './pieces.ts';
import { FACINGS, shapeOf } from './pieces.ts';
import type { Corner, Region } from './region.ts';

/** One corner of a piece in one facing, and the piece as seen from that corner. */
export interface Tip extends Facing, Corner {
  readonly piece: Piece;
  readonly hull: Hull;
}

function tipsOf(piece: Piece, { turn, flip }: Facing): Tip[] {
  const shape = shapeOf(piece, { turn, flip });
  const towards = (from: Point, index: number): Heading =>
    must(headingFrom(from, shape.at(index % shape.length) ?? from), 'an edge');
  return shape.map((at, index) => {
    const heading = towards(at, index + 1);
    const hull = hullOf(shape.map((corner) => minus(corner, at)));
    return { piece, turn, flip, at, heading, angle: eighths(towards(at, index - 1) - heading), hull };
  });
}

const distinctTips = new Map<number, readonly Tip[]>();

/** The tips whose first edge has this heading. Facings that look the same, such as the square's quarter turns, count once. */
export function tipsAlong(piece: Piece, heading: Heading): readonly Tip[] {
  const key = piece * 8 + heading;
  const known = distinctTips.get(key);
  if (known) return known;
  const all = FACINGS.flatMap((facing) => tipsOf(piece, facing)).filter((tip) => tip.heading === heading);
  const looks = all.map(({ hull }) => JSON.stringify(hull));
  const tips = all.filter((_tip, index) => looks.indexOf(looks[index] ?? '') === index);
  distinctTips.set(key, tips);
  return tips;
}

export const placeTip = ({ piece, turn, flip, at }: Tip, point: Point): Placement => ({
  piece,
  turn,
  flip,
  at: minus(point, at),
});

/** A piece that starts inside a corner is inside the region as long as no edge passes through it. */
function isClear(region: Region, tip: Tip, point: Point): boolean {
  const [x, y] = [xOf(point), yOf(point)];
  return !region.some((edge) => overlaps(tip.hull, edge.hull, x, y));
}

/** Every way in which a piece can lie in a corner and along its first edge. Some piece must lie so. */
export const fillings = (region: Region, corner: Corner, piece: Piece): Placement[] =>
  tipsAlong(piece, corner.heading)
    .filter((tip) => tip.angle <= corner.angle && isClear(region, tip, corner.at))
    .map((tip) => placeTip(tip, corner.at));

/** The piece pushed into a corner the way it faces. At most one of its tips can point into a corner. */
export function pushedInto(region: Region, corner: Corner, piece: Piece, facing: Facing): Placement | null {
  const tip = tipsOf(piece, facing).find(
    ({ heading, angle }) => eighths(heading - corner.heading) + angle <= corner.angle,
  );
  return tip && isClear(region, tip, corner.at) ? placeTip(tip, corner.at) : null;
}
