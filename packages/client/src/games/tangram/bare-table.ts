// Where a piece lands when no silhouette lies on the table: in a match without an outline, and in the editor.
import type { Bounds, Floating, Placement, Spot } from '@crosscade/core/games/tangram';
import {
  atRest,
  closedUpAnywhere,
  distance,
  floatingOf,
  hullOf,
  isOnTable,
  joined,
  keptOnTable,
  PIECES,
  placedOnTable,
  placesBeside,
  polygonOf,
  shifted,
  snappedTo,
  withoutPiece,
} from '@crosscade/core/games/tangram';
import { LETTERS } from './corners.ts';
import type { Bench, Hand } from './ui.ts';

/** A piece that was let go earlier jumps less far than one that is let go now. */
export const NEIGHBOURS_REACH = 0.3;
/** Two letters closer than this would hide each other. */
const LETTERS_APART = 0.35;
/** What is being built slides to the middle when it comes this near to an edge. */
const EDGE_MARGIN = 0.7;
/** From a piece's centre: too far for it to click to anything by itself. */
const OUT_OF_REACH = 1.75;

export interface LetteredPlace {
  readonly letter: string;
  readonly label: Spot;
  readonly placement: Placement;
}

const middleOf = ({ left, top, right, bottom }: Bounds): Spot => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

/** Where keys hold a piece that comes from the tray: clear of what is built, on the side with the most room. */
export function besideTheRest({ silhouette, table, settled }: Bench): Spot {
  const middle = middleOf(table);
  if (silhouette || settled.length === 0) return middle;
  const { left, top, right, bottom } = hullOf(settled.flatMap(polygonOf));
  const sides = [
    { ...middle, x: left - OUT_OF_REACH },
    { ...middle, x: right + OUT_OF_REACH },
    { ...middle, y: bottom + OUT_OF_REACH },
    { ...middle, y: top - OUT_OF_REACH },
  ];
  return keptOnTable(
    table,
    sides.reduce((best, side) => (distance(side, middle) < distance(best, middle) ? side : best)),
  );
}

const othersThan = ({ board }: Bench, { piece }: Floating): Placement[] => atRest(withoutPiece(board, piece));

/** The places for the piece in hand as it faces: against the others, or in the middle if it is the first. */
export function letteredPlaces(bench: Bench, hand: Floating): LetteredPlace[] {
  const others = othersThan(bench, hand);
  const all =
    others.length > 0
      ? placesBeside(others, hand)
      : [placedOnTable(bench.table, { ...hand, ...middleOf(bench.table) })];
  const places: Omit<LetteredPlace, 'letter'>[] = [];
  for (const placement of all) {
    const { x, y } = keptOnTable(bench.table, floatingOf(placement));
    if (places.every(({ label }) => distance(label, { x, y }) >= LETTERS_APART))
      places.push({ placement, label: { x, y } });
  }
  return places.flatMap((place, index) => (LETTERS[index] ? [{ ...place, letter: LETTERS[index] }] : []));
}

export function snapBeside(bench: Bench, hand: Hand): Placement | null {
  if (hand.corner !== null)
    return letteredPlaces(bench, hand).find(({ letter }) => letter === hand.corner)?.placement ?? null;
  return snappedTo(othersThan(bench, hand), hand);
}

/** In whole quarters of a unit: how far from `least` to `most` has to go to be in the middle, if it is near an edge. */
function slideAlong(least: number, most: number, from: number, to: number): number {
  const cramped = least - from < EDGE_MARGIN || to - most < EDGE_MARGIN;
  return cramped ? Math.round(2 * (from + to - least - most)) + 0 : 0;
}

/** Nobody knows where a figure will end when they begin it, so all slides over when it grows towards an edge. */
export function withRoom(table: Bounds, all: readonly Placement[], built: readonly Placement[]): Placement[] {
  const { left, top, right, bottom } = hullOf(built.flatMap(polygonOf));
  const [east, south] = [
    slideAlong(left, right, table.left, table.right),
    slideAlong(top, bottom, table.top, table.bottom),
  ];
  return all.map((placement) => (east === 0 && south === 0 ? placement : shifted(placement, [east, 0, south, 0])));
}

/** The dropped piece, and all the others that it makes move. */
export function landingBeside(bench: Bench, hand: Hand): Placement[] {
  const { table, goal } = bench;
  const others = othersThan(bench, hand);
  let all: Placement[] = [...others, snapBeside(bench, hand) ?? placedOnTable(table, hand)];
  for (const stray of others) {
    const built = joined(all);
    const jumps = !built.includes(stray) && built.some(({ piece }) => piece === hand.piece);
    const place = jumps && snappedTo(withoutPiece(all, stray.piece), floatingOf(stray), NEIGHBOURS_REACH);
    if (place) all = all.with(all.indexOf(stray), place);
  }
  const solution = goal && all.length === PIECES.length ? closedUpAnywhere(goal, all) : null;
  const built = solution ?? joined(all);
  const grew = built.length > 1 && built.some(({ piece }) => piece === hand.piece);
  const moved = (grew ? withRoom(table, solution ?? all, built) : all).filter((one) => !others.includes(one));
  return moved.map((one) => (isOnTable(table, floatingOf(one)) ? one : placedOnTable(table, floatingOf(one))));
}
