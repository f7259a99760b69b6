// A class round: one deal, and a match alone on it for each pupil.
import type { Game, House, Millis, Result, Rng, Shape } from '../kernel/index.ts';
import { ok, refuse } from '../kernel/index.ts';
import type { SeriesTerms, Verdict } from '../match/index.ts';

export const MOST_ITEMS = 200;

export interface ClassDeal<T extends Shape> {
  /** As the pupils are told them. */
  readonly terms: SeriesTerms<T>;
  readonly setups: readonly T['setup'][];
}

/** No item comes twice, so a list that is too short makes a shorter round. */
export function dealClass<T extends Shape>(
  game: Game<T>,
  terms: SeriesTerms<T>,
  house: House,
  rng: Rng,
): Result<ClassDeal<T>> {
  const { solo } = game;
  if (!solo) return refuse('That game cannot be played alone, so it makes no class round.');
  const options = solo.options(terms.options, house);
  if (!options.ok) return options;
  const wanted = terms.rounds * (solo.itemsIn?.(terms.options) ?? 1);
  if (wanted > MOST_ITEMS) return refuse(`A class round has at most ${MOST_ITEMS} items.`);
  const setups = new Map<string, T['setup']>();
  while (setups.size < wanted) {
    const setup = game.deal(options.value, { first: 0, earlier: [...setups.values()], recent: [], house }, rng);
    if (setups.has(JSON.stringify(setup))) break;
    setups.set(JSON.stringify(setup), setup);
  }
  const told = { options: solo.concealed(options.value), rounds: setups.size, bestOf: false, first: 0 } as const;
  return ok({ terms: { ...terms, ...told }, setups: [...setups.values()] });
}

/** One pupil's go at one item. */
export interface Attempt {
  readonly verdict: Verdict;
  readonly mistakes: number;
  readonly time: Millis;
}

export interface Score {
  readonly points: number;
  readonly mistakes: number;
  readonly time: Millis;
}

export const scoreOf = (attempts: readonly Attempt[]): Score => ({
  points: attempts.filter(({ verdict }) => verdict === 'won').length,
  mistakes: attempts.reduce((sum, { mistakes }) => sum + mistakes, 0),
  time: attempts.reduce((sum, { time }) => sum + time, 0),
});

const behind = (a: Score, b: Score): number => b.points - a.points || a.mistakes - b.mistakes || a.time - b.time;

/** The most won comes first, then the fewest mistakes, then the least time. Equals share a rank. */
export function ranked<P extends Score>(pupils: readonly P[]): (P & { readonly rank: number })[] {
  let rank = 0;
  return pupils.toSorted(behind).map((pupil, index, all) => {
    if (index === 0 || behind(all[index - 1] ?? pupil, pupil) !== 0) rank = index + 1;
    return { ...pupil, rank };
  });
}

/** The best three, but nobody without a point, and never so many that it shows who came last. */
export const podiumOf = <P extends Pick<Score, 'points'>>(standings: readonly P[]): P[] =>
  standings.slice(0, Math.min(3, Math.max(1, standings.length - 2))).filter(({ points }) => points > 0);

const IDLE: Millis = 30_000;
const SLOW: Millis = 60_000;

/** `usual` is how long the class has taken over an item so far. */
export const isStuck = (now: { lives: number | null; idle: Millis; time: Millis }, usual: Millis | null): boolean =>
  now.lives === 1 || now.idle >= IDLE || (usual !== null && now.time >= Math.max(SLOW, 2 * usual));
