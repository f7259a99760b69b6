import type { Outline, Piece, Placement, Region } from '@crosscade/core/games/tangram';
import { fillings, kindOf, openCorners, PIECES, polygonOf, regionOf, without } from '@crosscade/core/games/tangram';

/**
 * The ways to fill the corner that has the fewest. Some piece must fill it, so trying each of them misses no solution
 * and finds none twice. Of two pieces that are alike, only the first is tried.
 */
function nextSteps(uncovered: Region, pieces: readonly Piece[]): Placement[] {
  const unlike = pieces.filter(
    (piece, index) => pieces.findIndex((earlier) => kindOf(earlier) === kindOf(piece)) === index,
  );
  let fewest: Placement[] | null = null;
  for (const corner of openCorners(uncovered)) {
    const ways = unlike.flatMap((piece) => fillings(uncovered, corner, piece));
    if (!fewest || ways.length < fewest.length) fewest = ways;
    if (fewest.length <= 1) break;
  }
  return fewest ?? [];
}

const after = (uncovered: Region, pieces: readonly Piece[], step: Placement): [Region, Piece[]] => [
  without(uncovered, polygonOf(step)),
  pieces.filter((piece) => piece !== step.piece),
];

/** Each way in which these pieces fill the region, one at a time. */
function* completions(uncovered: Region, pieces: readonly Piece[]): Generator<Placement[]> {
  if (pieces.length === 0 && uncovered.length === 0) yield [];
  for (const step of nextSteps(uncovered, pieces)) {
    for (const rest of completions(...after(uncovered, pieces, step))) yield [step, ...rest];
  }
}

/** The places of the other pieces, given those that lie in the silhouette already. Null when there is no way. */
export function solve(outline: Outline, settled: readonly Placement[] = []): Placement[] | null {
  const pieces = PIECES.filter((piece) => settled.every((placement) => placement.piece !== piece));
  const [first] = completions(without(regionOf(outline), ...settled.map(polygonOf)), pieces);
  return first ?? null;
}

/** Swapping two pieces that are alike makes no new solution; a mirror image does. */
export const solutionsOf = (outline: Outline): Placement[][] => [...completions(regionOf(outline), PIECES)];

export const countSolutions = (outline: Outline): number => solutionsOf(outline).length;

interface Tally {
  readonly solutions: number;
  /** The chance of finishing by always putting some piece that fits into the tightest corner, and never taking one back. */
  readonly luck: number;
}

function* tally(uncovered: Region, pieces: readonly Piece[]): Generator<void, Tally> {
  if (pieces.length === 0) return uncovered.length === 0 ? { solutions: 1, luck: 1 } : { solutions: 0, luck: 0 };
  yield;
  const steps = nextSteps(uncovered, pieces);
  let [solutions, luck] = [0, 0];
  for (const step of steps) {
    const rest = yield* tally(...after(uncovered, pieces, step));
    solutions += rest.solutions;
    luck += rest.luck / steps.length;
  }
  return { solutions, luck };
}

/** Each star after the first means that blind luck needs at least this many tries. */
const TRIES_FOR_STAR = [6, 25, 70, 160];

export interface Appraisal {
  readonly solutions: number;
  /** From 1 to 5. */
  readonly stars: number;
}

/** Stops after each corner that it has looked at, so that a screen can spread the work between its frames. */
export function* appraising(outline: Outline): Generator<void, Appraisal> {
  const { solutions, luck } = yield* tally(regionOf(outline), PIECES);
  return { solutions, stars: 1 + TRIES_FOR_STAR.filter((least) => 1 / luck >= least).length };
}

export function starsOf(outline: Outline): number {
  const work = appraising(outline);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value.stars;
  }
}
