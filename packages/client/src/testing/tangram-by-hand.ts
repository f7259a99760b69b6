import type { Placement, Spot } from '@crosscade/core/games/tangram';
import { floatingOf, touch } from '@crosscade/core/games/tangram';
import type { Handling } from '../games/tangram/index.ts';

/** The order in which a person builds on a bare table: each piece against those before it, where any can be. */
export function inBuildingOrder(placements: readonly Placement[]): Placement[] {
  const [laid, left] = [[] as Placement[], [...placements]];
  while (left.length > 0) {
    const next = left.findIndex((one) => laid.some((other) => touch(one, other)));
    laid.push(...left.splice(Math.max(0, next), 1));
  }
  return laid;
}

/** What a pointer does to take a piece from a fresh tray, and let it go at `spot` facing as a placement does. */
export function dragTo(placement: Placement, spot: Spot = floatingOf(placement)): Handling[] {
  const { piece, turn, flip } = placement;
  return [
    { type: 'grab', piece, spot: { x: 99, y: 99 } },
    ...(flip ? [{ type: 'flip' } as const] : []),
    ...Array.from({ length: turn }, () => ({ type: 'turn', by: 1 }) as const),
    { type: 'drag', spot: { x: spot.x, y: spot.y } },
    { type: 'release', overTray: false },
  ];
}
