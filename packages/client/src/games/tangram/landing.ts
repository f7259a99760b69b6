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
import type { LetteredCorner } from './corners.ts';
import { letteredCorners } from './corners.ts';
import type { Bench, Hand } from './ui.ts';

/** A piece that was let go earlier jumps less far than one that is let go now. */
const NEIGHBOURS_REACH = 0.3;

export const cornersOn = ({ figure, uncovered }: Bench): LetteredCorner[] => letteredCorners(figure.outline, uncovered);

export const cornerCalled = (bench: Bench, letter: string | null): LetteredCorner | undefined =>
  letter === null ? undefined : cornersOn(bench).find((corner) => corner.letter === letter);

/** Where the piece in hand would click into place if it were let go now. */
export function snapOf(bench: Bench, hand: Hand): Placement | null {
  const corner = cornerCalled(bench, hand.corner);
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
  const all = [...atRest(withoutPiece(bench.board, hand.piece)).map(floatingOf), hovering(bench, hand)];
  const solution = all.length === PIECES.length && closedUp(regionOf(bench.figure.outline), all);
  if (solution) return solution;
  const moved = [snapOf(bench, hand) ?? placedOnTable(bench.table, hand)];
  for (;;) {
    const { loose, uncovered } = progressOn(bench.figure.outline, atRest(withDropped(bench.board, moved)));
    const [next] = loose
      .filter(({ piece }) => moved.every((done) => done.piece !== piece))
      .flatMap((placement) => snapped(uncovered, floatingOf(placement), NEIGHBOURS_REACH) ?? []);
    if (!next) return moved;
    moved.push(next);
  }
}
