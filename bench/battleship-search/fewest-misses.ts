import type { Cell } from '../../packages/core/src/games/battleship/index.ts';

/** One way in which the ships afloat could lie. */
export interface Layout {
  readonly weight: number;
  /** Each with those of its cells that have not been hit. */
  readonly ships: readonly { readonly length: number; readonly cells: readonly Cell[] }[];
}

/** A set of layouts is the bits of one small integer. */
export const MOST_LAYOUTS = 30;
/** Bounds the time of a move. It counts sets of layouts, not milliseconds, so that every machine plays alike. */
const MOST_STEPS = 2_500;
const TIE = 1e-9;

const lowestOf = (set: number): number => 31 - Math.clz32(set & -set);

/**
 * Searches the ways to play on for the one with the fewest misses on average, since the hits to come are the same for all.
 * A cell that is sure to hit is fired at first, so all that is known at any point is which layouts are left.
 */
class Search {
  /** For each cell, the layouts that have a ship on it. */
  readonly covers = new Map<Cell, number>();
  #steps = 0;
  readonly #weights: readonly number[];
  readonly #distinct: readonly number[];
  /** For each ship of each layout: the layouts that cover all of it, and a number that stands for its sinking. */
  readonly #ships: readonly (readonly { readonly within: number; readonly news: number }[])[];
  readonly #solved = new Map<number, number>();
  readonly #atLeast = new Map<number, number>();

  constructor(layouts: readonly Layout[]) {
    const { covers } = this;
    layouts.forEach(({ ships }, index) => {
      for (const cell of ships.flatMap(({ cells }) => cells)) covers.set(cell, (covers.get(cell) ?? 0) | (1 << index));
    });
    this.#weights = layouts.map(({ weight }) => weight);
    this.#distinct = [...new Set(covers.values())];
    this.#ships = layouts.map(({ ships }) =>
      ships.map(({ length, cells }) => ({
        within: cells.reduce((set, cell) => set & (covers.get(cell) ?? 0), -1),
        news: 1 << (2 * length),
      })),
    );
  }

  get gaveUp(): boolean {
    return this.#steps > MOST_STEPS;
  }

  weightOf(set: number): number {
    let sum = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1) sum += this.#weights[lowestOf(rest)] ?? 0;
    return sum;
  }

  /** The weighted misses from a shot that hits in the layouts `hit`. An answer of `limit` or more is only a lower bound. */
  afterShot(set: number, hit: number, limit: number): number {
    const missed = set & ~hit;
    const soFar = this.weightOf(missed) + this.#misses(hit, Infinity);
    return soFar + this.#misses(missed, limit - soFar);
  }

  #misses(set: number, limit: number): number {
    if ((set & (set - 1)) === 0) return 0;
    const solved = this.#solved.get(set);
    if (solved !== undefined) return solved;
    const atLeast = this.#atLeast.get(set) ?? 0;
    if (atLeast >= limit || ++this.#steps > MOST_STEPS) return atLeast;
    const alike = this.#sinkingAlike(set);
    const misses =
      alike === set ? this.#bestShot(set, limit) : this.#misses(alike, Infinity) + this.#misses(set & ~alike, Infinity);
    (misses < limit ? this.#solved : this.#atLeast).set(set, misses);
    return misses;
  }

  /** The layouts in which the sure hits sink the same ships as in the first. The others are told apart for free. */
  #sinkingAlike(set: number): number {
    let [alike, first] = [0, -1];
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      let heard = 0;
      for (const { within, news } of this.#ships[lowestOf(rest)] ?? []) if ((within & set) === set) heard += news;
      if (first < 0) first = heard;
      if (heard === first) alike |= rest & -rest;
    }
    return alike;
  }

  #bestShot(set: number, limit: number): number {
    const shots: { readonly hit: number; readonly weight: number }[] = [];
    for (const cover of this.#distinct) {
      const hit = cover & set;
      if (hit !== 0 && hit !== set && !shots.some((shot) => shot.hit === hit))
        shots.push({ hit, weight: this.weightOf(hit) });
    }
    if (shots.length === 0) return 0;
    shots.sort((a, b) => b.weight - a.weight);
    // A run of misses cannot end sooner than if the likeliest cells shared no layout.
    let [floor, left] = [0, this.weightOf(set)];
    for (const { weight } of shots) floor += Math.max(0, (left -= weight));
    if (floor >= limit) return floor;
    let best = limit;
    for (const { hit } of shots) {
      // To leave out a cell that hits only where another does too is the one short cut.
      if (shots.some((other) => other.hit !== hit && (other.hit & hit) === hit)) continue;
      best = Math.min(best, this.afterShot(set, hit, best));
    }
    return best;
  }
}

/** The best cell to fire at, and the misses that it saves on average. `usual` stays unless the search finds a better. */
export function fewestMisses(layouts: readonly Layout[], usual: Cell): { readonly cell: Cell; readonly saves: number } {
  const search = new Search(layouts);
  const all = (1 << layouts.length) - 1;
  const shots = [...search.covers].sort(([, a], [, b]) => search.weightOf(b) - search.weightOf(a));
  const [sure] = shots.find(([, hit]) => hit === all) ?? [];
  if (sure !== undefined) return { cell: search.covers.get(usual) === all ? usual : sure, saves: 0 };
  const usually = search.afterShot(all, search.covers.get(usual) ?? 0, Infinity);
  let best = { cell: usual, misses: usually };
  for (const [cell, hit] of shots) {
    const misses = search.afterShot(all, hit, best.misses);
    if (search.gaveUp) break;
    if (misses < best.misses - TIE) best = { cell, misses };
  }
  return { cell: best.cell, saves: (usually - best.misses) / search.weightOf(all) };
}
