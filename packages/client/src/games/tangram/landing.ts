import type { Floating, Placement } from '@crosscade/core/games/tangram';
import {
  atRest,
  closedUp,
  floatingOf,
  keptOnTable,
  PIECES,
  placedOnTable,
  progressOn,
  pushedInto,
  regionOf,
  snapped,
  withDropped,
  withoutPiece,
} from '@crosscade/core/games/tangram';
import { landingBeside, letteredPlaces, NEIGHBOURS_REACH, snapBeside } from './bare-table.ts';
import type { LetteredCorner } from './corners.ts';
import { letteredCorners } from './corners.ts';
import type { Bench, Hand } from './ui.ts';

export const cornersOn = ({ silhouette, uncovered }: Bench): LetteredCorner[] =>
  silhouette ? letteredCorners(silhouette, uncovered) : [];

/** What a letter drops a piece at: a corner of the silhouette, or on a bare table a place for the piece in hand. */
export function lettersOn(bench: Bench): Pick<LetteredCorner, 'letter' | 'label'>[] {
  const { hand } = bench.ui;
  return !bench.silhouette && hand?.grip === null ? letteredPlaces(bench, hand) : cornersOn(bench);
}

/** Where the piece in hand would click into place if it were let go now. */
export function snapOf(bench: Bench, hand: Hand): Placement | null {
  if (!bench.silhouette) return snapBeside(bench, hand);
  const corner = hand.corner === null ? null : cornersOn(bench).find(({ letter }) => letter === hand.corner);
  return corner
    ? pushedInto(bench.uncovered, corner, hand.piece, hand)
    : snapped(bench.uncovered, keptOnTable(bench.table, hand));
}

/** Where the piece in hand is drawn. At a corner, it lies in it if it fits, and hovers over it if not. */
export function hovering(bench: Bench, hand: Hand): Floating {
  const { piece, turn, flip, x, y } = hand;
  const inCorner = hand.corner === null ? null : snapOf(bench, hand);
  return inCorner ? floatingOf(inCorner) : { piece, turn, flip, x, y };
}

/**
 * The dropped piece, and the loose ones that now have something to click to. A piece laid in the middle has no corner
 * to snap to at first, and without this would have to be dropped a second time.
 */
export function landing(bench: Bench, hand: Hand): Placement[] {
  const { silhouette } = bench;
  if (!silhouette) return landingBeside(bench, hand);
  const all = [...atRest(withoutPiece(bench.board, hand.piece)).map(floatingOf), hovering(bench, hand)];
  const solution = all.length === PIECES.length && closedUp(regionOf(silhouette), all);
  if (solution) return solution;
  const moved = [snapOf(bench, hand) ?? placedOnTable(bench.table, hand)];
  for (;;) {
    const { loose, uncovered } = progressOn(silhouette, atRest(withDropped(bench.board, moved)));
    const [next] = loose
      .filter(({ piece }) => moved.every((done) => done.piece !== piece))
      .flatMap((placement) => snapped(uncovered, floatingOf(placement), NEIGHBOURS_REACH) ?? []);
    if (!next) return moved;
    moved.push(next);
  }
}
