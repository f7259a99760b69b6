import type { Outline, Placement, Point } from '@crosscade/core/games/tangram';
import { joined, kindOf, minus, PIECES, polygonOf, shifted, topLeftOf, touch } from '@crosscade/core/games/tangram';
import { must } from '@crosscade/core/kernel';
import type { Plan } from './plan.ts';
import { solutionsOf } from './solver.ts';

/** The same for two pieces that cover the same place, whichever twin each is and however it came to face so. */
const placeOf = (placement: Placement): string => polygonOf(placement).map(String).sort().join('|');

const cornerOf = (placement: Placement): Point => topLeftOf(polygonOf(placement));

/** Those that would lie against what is there come first, as they would for a person. */
export const adjoiningFirst = (kept: readonly Placement[], next: readonly Placement[]): Placement[] => [
  ...next.filter((one) => kept.some((other) => touch(one, other))),
  ...next.filter((one) => !kept.some((other) => touch(one, other))),
];

/** The most pieces that one shift takes to places of this solution, as they lie after it. */
function keptBy(solution: readonly Placement[], placements: readonly Placement[]): Placement[] {
  const places = solution.map(placeOf);
  let most: Placement[] = [];
  for (const laid of placements) {
    for (const meant of solution.filter(({ piece }) => kindOf(piece) === kindOf(laid.piece))) {
      const by = minus(cornerOf(meant), cornerOf(laid));
      if (placeOf(shifted(laid, by)) !== placeOf(meant)) continue;
      const moved = placements.map((placement) => shifted(placement, by));
      const kept = places.flatMap((place) => moved.find((one) => placeOf(one) === place) ?? []);
      if (kept.length > most.length) most = kept;
    }
  }
  return most;
}

/**
 * The solution that keeps the most of what has been built, wherever that is. The plan is for the middle of the table,
 * where the whole figure has room, so the pieces that it keeps may have to slide there.
 */
export function planAnywhere(outline: Outline, placements: readonly Placement[]): Plan | null {
  const [best] = solutionsOf(outline)
    .map((solution) => ({ solution, kept: keptBy(solution, placements) }))
    .sort((a, b) => b.kept.length - a.kept.length);
  if (!best) return null;
  const { solution, kept } = best;
  const spare = PIECES.filter((piece) => kept.every((placement) => placement.piece !== piece));
  const wrong = joined(placements).flatMap(({ piece }) => (spare.includes(piece) ? [piece] : []));
  const rest = solution
    .filter((meant) => kept.every((placement) => placeOf(placement) !== placeOf(meant)))
    .map((meant) => {
      const twin = spare.findIndex((piece) => kindOf(piece) === kindOf(meant.piece));
      return { ...meant, piece: must(spare.splice(twin, 1)[0], 'a spare piece') };
    })
    .sort((a, b) => a.piece - b.piece);
  return { wrong: wrong.reverse(), kept, rest, next: adjoiningFirst(kept, rest) };
}
