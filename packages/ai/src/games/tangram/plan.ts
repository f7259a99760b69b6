import type { Outline, Piece, Placement } from '@crosscade/core/games/tangram';
import { progressOn } from '@crosscade/core/games/tangram';
import { solve } from './solver.ts';

export interface Plan {
  /** Settled pieces that are in no solution together with the rest: as few as possible, and the latest first. */
  readonly wrong: readonly Piece[];
  readonly kept: readonly Placement[];
  /** Where every other piece goes. */
  readonly rest: readonly Placement[];
  /** Those of the rest that have a corner to lie in already, the largest first. */
  readonly next: readonly Placement[];
}

function* subsets<T>(items: readonly T[], size: number): Generator<T[]> {
  if (size === 0) yield [];
  else
    for (const [index, item] of items.entries())
      for (const rest of subsets(items.slice(index + 1), size - 1)) yield [item, ...rest];
}

/** The solution that keeps the most of what lies on the board. Null only for an outline that has none. */
export function planFrom(outline: Outline, placements: readonly Placement[]): Plan | null {
  const { settled } = progressOn(outline, placements);
  const latestFirst = placements.filter((placement) => settled.includes(placement)).reverse();
  for (let size = 0; size <= settled.length; size++) {
    for (const wrong of subsets(latestFirst, size)) {
      const kept = settled.filter((placement) => !wrong.includes(placement));
      const rest = solve(outline, kept);
      if (!rest) continue;
      const settles = (placement: Placement): boolean =>
        progressOn(outline, [...kept, placement]).settled.includes(placement);
      return {
        wrong: wrong.map(({ piece }) => piece),
        kept,
        rest,
        next: rest.filter(settles).sort((a, b) => a.piece - b.piece),
      };
    }
  }
  return null;
}
