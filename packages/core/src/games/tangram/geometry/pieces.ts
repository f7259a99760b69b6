import { must } from '../../../kernel/index.ts';
import type { Exact, Heading, Point, Spot } from './exact.ts';
import { eighths, ORIGIN, plus, pointNear, spotOf, step, xOf, yOf } from './exact.ts';

export type PieceKind = 'large' | 'medium' | 'small' | 'square' | 'parallelogram';

/** 0 to 6, in the order of `KINDS`. */
export type Piece = number;

export const KINDS: readonly PieceKind[] = ['large', 'large', 'medium', 'small', 'small', 'square', 'parallelogram'];

export const PIECES: readonly Piece[] = [0, 1, 2, 3, 4, 5, 6];

export const kindOf = (piece: Piece): PieceKind => must(KINDS[piece], 'a piece');

export function pieceName(piece: Piece): string {
  const kind = kindOf(piece);
  return kind === 'square' || kind === 'parallelogram' ? kind : `${kind} triangle`;
}

/** A piece is mirrored first, if at all, and then turned clockwise. */
export interface Facing {
  readonly turn: Heading;
  readonly flip: boolean;
}

/** `at` is where the piece's first corner lies: for a triangle, its right angle. */
export interface Placement extends Facing {
  readonly piece: Piece;
  readonly at: Point;
}

/** Its corners run clockwise on screen, so its inside is to the right of each edge. */
export type Polygon = readonly Point[];

export const UPRIGHT: Facing = { turn: 0, flip: false };

const [ONE, ROOT_2, TWO, ROOT_8]: readonly [Exact, Exact, Exact, Exact] = [
  [4, 0],
  [0, 4],
  [8, 0],
  [0, 8],
];

/** The way round each piece, short of its last edge. */
const WALKS: Readonly<Record<PieceKind, readonly (readonly [Heading, Exact])[]>> = {
  large: [
    [0, TWO],
    [3, ROOT_8],
  ],
  medium: [
    [0, ROOT_2],
    [3, TWO],
  ],
  small: [
    [0, ONE],
    [3, ROOT_2],
  ],
  square: [
    [0, ONE],
    [2, ONE],
    [4, ONE],
  ],
  parallelogram: [
    [0, ONE],
    [1, ROOT_2],
    [4, ONE],
  ],
};

export const FACINGS: readonly Facing[] = [false, true].flatMap((flip) =>
  Array.from({ length: 8 }, (_, turn) => ({ turn, flip })),
);

function walk(kind: PieceKind, { turn, flip }: Facing): Polygon {
  let corner = ORIGIN;
  const rest = WALKS[kind].map(
    ([heading, length]) => (corner = plus(corner, step(eighths((flip ? 4 - heading : heading) + turn), length))),
  );
  return [ORIGIN, ...(flip ? rest.reverse() : rest)];
}

const shapes = new Map<number, Polygon>();

/** The piece's corners, with the first at the origin. */
export function shapeOf(piece: Piece, facing: Facing): Polygon {
  const key = piece * 16 + facing.turn * 2 + Number(facing.flip);
  const shape = shapes.get(key) ?? walk(kindOf(piece), facing);
  shapes.set(key, shape);
  return shape;
}

export const polygonOf = (placement: Placement): Polygon =>
  shapeOf(placement.piece, placement).map((corner) => plus(corner, placement.at));

/** The mean of the corners, which for all seven pieces is the centre of gravity. */
export const centreOf = (polygon: Polygon): Spot => ({
  x: polygon.reduce((sum, corner) => sum + xOf(corner), 0) / polygon.length,
  y: polygon.reduce((sum, corner) => sum + yOf(corner), 0) / polygon.length,
});

/** A piece off the exact grid: in somebody's hand, or in the wind. `x` and `y` are its centre. */
export interface Floating extends Facing, Spot {
  readonly piece: Piece;
}

export function floatingOf(placement: Placement): Floating {
  const { piece, turn, flip } = placement;
  return { piece, turn, flip, ...centreOf(polygonOf(placement)) };
}

export function cornersAround({ piece, x, y, ...facing }: Floating): Spot[] {
  const shape = shapeOf(piece, facing);
  const centre = centreOf(shape);
  return shape.map(spotOf).map((corner) => ({ x: corner.x - centre.x + x, y: corner.y - centre.y + y }));
}

export function placementNear(floating: Floating): Placement {
  const { piece, turn, flip } = floating;
  return { piece, turn, flip, at: pointNear(must(cornersAround(floating)[0], 'a corner')) };
}

export const turned = <T extends Facing>(facing: T, by: number): T => ({ ...facing, turn: eighths(facing.turn + by) });

/** Mirrors left and right as they are on screen, however the piece is turned. */
export const mirrored = <T extends Facing>(facing: T): T => ({
  ...facing,
  turn: eighths(-facing.turn),
  flip: !facing.flip,
});
