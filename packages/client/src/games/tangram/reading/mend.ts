import type { Floating, Hull, Placement, Point, Polygon, Spot } from '@crosscade/core/games/tangram';
import {
  along,
  cornersAround,
  depth,
  distance,
  EPSILON,
  exactNear,
  hullOf,
  minus,
  ORIGIN,
  overlaps,
  plus,
  pointNear,
  polygonOf,
  shapeOf,
  signsOf,
  spotOf,
  xOf,
  yOf,
} from '@crosscade/core/games/tangram';

/** Figures were laid by hand and mouse. Closer than this, two pieces were meant to touch. */
const TOUCH = 0.06;
/** The farthest that a piece is moved from its place beside its neighbour. A deeper overlap is a fault in the figure. */
const MOST_NUDGE = 0.15;
const PRINTING_ERROR = 1e-4;
const MOST_TRIES = 400;
const AXES = [0, 1, 2, 3];

/** A piece as the file has it: its shape, and roughly where the shape's first corner lies. */
interface Rough extends Floating {
  readonly shape: Polygon;
  readonly hull: Hull;
  readonly corners: readonly Spot[];
  readonly first: Spot;
}

interface Laid {
  readonly rough: Rough;
  readonly placement: Placement;
  readonly polygon: Polygon;
  readonly hull: Hull;
}

/** A line on which a piece's first corner has to lie, for the piece to touch a neighbour. */
interface Rail {
  readonly through: Point;
  readonly heading: number;
}

const gapBetween = (a: Rough, b: Rough): number => -depth(a.hull, b.hull, a.first.x - b.first.x, a.first.y - b.first.y);

/** Where a piece should go, given how far its neighbour has been moved. */
function beside(rough: Rough, neighbour: Laid): Spot {
  const moved = spotOf(neighbour.placement.at);
  return { x: rough.first.x + moved.x - neighbour.rough.first.x, y: rough.first.y + moved.y - neighbour.rough.first.y };
}

function railsAlong(rough: Rough, neighbour: Laid): Rail[] {
  const wanted = beside(rough, neighbour);
  return [...AXES, ...AXES.map((axis) => axis + 4)].flatMap((side) => {
    const [east, south] = signsOf(side);
    const reach = ({ x, y }: Spot): number => (east * x + south * y) / Math.hypot(east, south);
    const theirs = neighbour.polygon.reduce((a, b) => (reach(spotOf(b)) > reach(spotOf(a)) ? b : a));
    const mine = rough.shape.reduce((a, b) => (reach(spotOf(b)) < reach(spotOf(a)) ? b : a));
    const through = minus(theirs, mine);
    return Math.abs(reach(spotOf(through)) - reach(wanted)) <= MOST_NUDGE ? [{ through, heading: (side + 2) % 4 }] : [];
  });
}

function slidesOn({ through, heading }: Rail, wanted: Spot): Point[] {
  const [east, south] = signsOf(heading);
  const slide = ((wanted.x - xOf(through)) * east + (wanted.y - yOf(through)) * south) / (east ** 2 + south ** 2);
  return [TOUCH / 2, TOUCH / 10].map((tolerance) => plus(through, along(heading, exactNear(slide, tolerance))));
}

function crossing(a: Rail, b: Rail): Point[] {
  const [[aEast, aSouth], [bEast, bSouth]] = [signsOf(a.heading), signsOf(b.heading)];
  const determinant = aEast * bSouth - aSouth * bEast;
  const [xa, xb, ya, yb] = minus(b.through, a.through);
  const slide = [(xa * bSouth - ya * bEast) / determinant, (xb * bSouth - yb * bEast) / determinant] as const;
  return slide.every(Number.isInteger) ? [plus(a.through, along(a.heading, slide))] : [];
}

/** Exact places for a piece, best first: touching all that it should, then corner to corner, then nearest. */
function placesFor(rough: Rough, laid: readonly Laid[]): Laid[] {
  const byGap = laid.toSorted((a, b) => gapBetween(rough, a.rough) - gapBetween(rough, b.rough));
  const neighbours = byGap.filter((other) => gapBetween(rough, other.rough) <= TOUCH);
  const wishes = (neighbours.length > 0 ? neighbours : byGap.slice(0, 1)).map((other) => beside(rough, other));
  const cornerToCorner = neighbours.flatMap(({ polygon }) =>
    polygon.flatMap((theirs) => rough.shape.map((mine) => minus(theirs, mine))),
  );
  function* candidates(): Generator<Point> {
    yield* cornerToCorner;
    const rails = neighbours.flatMap((other) => railsAlong(rough, other));
    yield* rails.flatMap((rail, index) => rails.slice(0, index).flatMap((earlier) => crossing(rail, earlier)));
    yield* rails.flatMap((rail) => wishes.flatMap((wanted) => slidesOn(rail, wanted)));
    yield* wishes.map(pointNear);
  }

  const { piece, turn, flip } = rough;
  const places = new Map<string, Laid & { readonly cost: number }>();
  for (const at of candidates()) {
    const nudge = Math.min(...wishes.map((wanted) => distance(spotOf(at), wanted)));
    if (nudge > MOST_NUDGE || places.has(String(at))) continue;
    const placement = { piece, turn, flip, at };
    const polygon = polygonOf(placement);
    const hull = hullOf(polygon);
    if (laid.some((other) => overlaps(hull, other.hull))) continue;
    const parted = neighbours.filter((other) => depth(hull, other.hull) < -EPSILON).length;
    const cost = parted + nudge + (cornerToCorner.includes(at) ? 0 : TOUCH);
    // Most pieces sit corner to corner as they are, and no other place is worth a look.
    if (cost < PRINTING_ERROR) return [{ rough, placement, polygon, hull }];
    places.set(String(at), { rough, placement, polygon, hull, cost });
  }
  return [...places.values()].sort((a, b) => a.cost - b.cost);
}

/** How well a piece is tied to another: a shared corner beats a shared edge, and that beats a gap. */
function looseness(a: Rough, b: Rough): number {
  let least = TOUCH + Math.max(0, gapBetween(a, b));
  for (const mine of a.corners) for (const theirs of b.corners) least = Math.min(least, distance(mine, theirs));
  return least;
}

/** Lays the pieces one by one, the most firmly tied first, and goes back when one finds no place. */
function layAll(laid: readonly Laid[], waiting: readonly Rough[], tries: { left: number }): readonly Laid[] | null {
  const ties = waiting.map((rough) => Math.min(...laid.map((other) => looseness(rough, other.rough))));
  const next = waiting[ties.indexOf(Math.min(...ties))];
  if (!next) return laid;
  const rest = waiting.filter((rough) => rough !== next);
  for (const place of tries.left-- > 0 ? placesFor(next, laid) : []) {
    const all = layAll([...laid, place], rest, tries);
    if (all) return all;
  }
  return null;
}

/** Turns pieces measured in decimals into exact ones that touch where they should. Null if they cannot be parted. */
export function mend(pieces: readonly Floating[]): Placement[] | null {
  const roughs = pieces.map((floating): Rough => {
    const shape = shapeOf(floating.piece, floating);
    const corners = cornersAround(floating);
    return { ...floating, shape, hull: hullOf(shape), corners, first: corners[0] ?? floating };
  });
  if (roughs.some((a, index) => roughs.slice(0, index).some((b) => gapBetween(a, b) < -MOST_NUDGE))) return null;
  // Which piece stays put decides where the slack goes, so each gets its turn.
  for (const rough of roughs) {
    const { piece, turn, flip, shape, hull } = rough;
    const first = { rough, placement: { piece, turn, flip, at: ORIGIN }, polygon: shape, hull };
    const laid = layAll(
      [first],
      roughs.filter((other) => other !== rough),
      { left: MOST_TRIES },
    );
    if (laid) return laid.map(({ placement }) => placement);
  }
  return null;
}
