import type { Millis } from '../../kernel/index.ts';
import type { Spot } from './geometry/exact.ts';
import { hullOf } from './geometry/hull.ts';
import { joined } from './geometry/joining.ts';
import type { Floating, Piece, Placement } from './geometry/pieces.ts';
import { floatingOf, placementNear } from './geometry/pieces.ts';
import type { Outline } from './geometry/region.ts';
import { progressOn } from './geometry/snapping.ts';

/** A piece on the table. One that a weapon is moving is on its way from `drift.from` to where it is placed. */
export interface Laid extends Placement {
  readonly drift?: { readonly from: Spot; readonly since: Millis; readonly until: Millis };
}

/** The pieces on the table, the last dropped last. The rest are in the tray. */
export type Board = readonly Laid[];

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const AROUND_AN_OUTLINE = { margin: 0.5, width: 7, height: 5 };
/** Nobody starts in quite the right place without an outline. */
const BARE = { margin: 1, width: 7, height: 7 };

/** The table is only as large as its figure needs, so that a small screen can show all of it. */
export function tableFor(outline: Outline, outlined = true): Bounds {
  const least = outlined ? AROUND_AN_OUTLINE : BARE;
  const { right, bottom } = hullOf(outline.flat());
  const height = Math.max(least.height, bottom + 2 * least.margin);
  const width = Math.max(least.width, right + 2 * least.margin, height);
  return {
    left: (right - width) / 2,
    right: (right + width) / 2,
    top: (bottom - height) / 2,
    bottom: (bottom + height) / 2,
  };
}

/** A piece is on the table while its centre is, so there is always some of it to pick up. */
export const isOnTable = ({ left, top, right, bottom }: Bounds, { x, y }: Spot): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

/** More than rounding to an exact place can move a piece. */
const CLEAR_OF_THE_EDGE = 0.1;

export function keptOnTable<T extends Spot>({ left, top, right, bottom }: Bounds, spot: T): T {
  const within = (value: number, least: number, most: number): number =>
    Math.min(most - CLEAR_OF_THE_EDGE, Math.max(least + CLEAR_OF_THE_EDGE, value));
  return { ...spot, x: within(spot.x, left, right), y: within(spot.y, top, bottom) };
}

export const placedOnTable = (table: Bounds, floating: Floating): Placement =>
  placementNear(keptOnTable(table, floating));

/** Where a piece is at this round time. */
export function whereAt(laid: Laid, at: Millis): Floating {
  const end = floatingOf(laid);
  if (!laid.drift) return end;
  const { from, since, until } = laid.drift;
  const toGo = Math.min(1, Math.max(0, (until - at) / (until - since)));
  return { ...end, x: end.x + (from.x - end.x) * toGo, y: end.y + (from.y - end.y) * toGo };
}

export const atRest = (board: Board): Placement[] => board.filter(({ drift }) => !drift);

/** The pieces that lie properly in a silhouette, or on a bare table those that hang together. */
export const settledOn = (silhouette: Outline | null, board: Board): readonly Placement[] =>
  silhouette ? progressOn(silhouette, atRest(board)).settled : joined(atRest(board));

export const withoutPiece = (board: Board, piece: Piece): Board => board.filter((laid) => laid.piece !== piece);

/** A piece that is dropped stays put, whatever the wind is doing. */
export const withDropped = (board: Board, dropped: readonly Placement[]): Board =>
  dropped.reduce<Board>(
    (rest, { piece, turn, flip, at }) => [...withoutPiece(rest, piece), { piece, turn, flip, at }],
    board,
  );
