// Where Expert aims. It looks no further than this shot: searching ahead for the fewest misses gains under 0.02 of a shot.
import type { Cell, Shot } from '@crosscade/core/games/battleship';
import { allCells, columnOf, rowOf } from '@crosscade/core/games/battleship';
import type { Rng } from '@crosscade/core/kernel';
import { nearHits } from './clump.ts';
import type { BoardRules } from './constraints.ts';
import type { Belief } from './opponent-model.ts';
import { rulesWith } from './opponent-model.ts';
import type { Posterior } from './posterior.ts';
import { posterior } from './posterior.ts';

/** By a ship's length. The short ones are the last to be found, so the search is laid out for them from the start. */
const LATTICE_BONUS: Readonly<Record<number, number | undefined>> = { 2: 4, 3: 1 };
/** The share of that bonus that is left while there is a hit to follow up. */
const WHILE_FOLLOWING = 0.4;
const TIE = 1e-9;

const knownLattices = new Map<string, Cell[][]>();

/** The sets of diagonals, this far apart, that a ship of this length must cross exactly once. */
function latticesFor(size: number, length: number): Cell[][] {
  const key = `${size}/${length}`;
  const lattices =
    knownLattices.get(key) ??
    [1, -1].flatMap((slope) =>
      Array.from({ length }, (_, phase) =>
        allCells(size).filter(
          (cell) => (columnOf(cell, size) + slope * rowOf(cell, size) + length * size) % length === phase,
        ),
      ),
    );
  knownLattices.set(key, lattices);
  return lattices;
}

/** Every lattice holds all of the ship's chance. The one that has it in the fewest cells has the least left to do. */
function shortestLattice(lattices: readonly Cell[][], chances: Float64Array, rng: Rng): readonly Cell[] {
  const work = lattices.map((cells) => cells.reduce((sum, cell) => sum + Math.sqrt(chances[cell] ?? 0), 0));
  const least = Math.min(...work);
  const shortest = lattices.filter((_cells, index) => (work[index] ?? 0) < least + TIE);
  return shortest[rng.below(shortest.length)] ?? [];
}

function addScores(scores: Float64Array, { chances, hidden, following }: Posterior, share: number, rng: Rng): void {
  for (let cell = 0; cell < scores.length; cell++) scores[cell] = (scores[cell] ?? 0) + share * (chances[cell] ?? 0);
  for (const ship of hidden) {
    const bonus = (LATTICE_BONUS[ship.length] ?? 0) * (following ? WHILE_FOLLOWING : 1) * share;
    const lattices = ship.length in LATTICE_BONUS ? latticesFor(Math.sqrt(scores.length), ship.length) : [];
    for (const cell of shortestLattice(lattices, ship.chances, rng)) {
      scores[cell] = (scores[cell] ?? 0) + bonus * (ship.chances[cell] ?? 0);
    }
  }
}

/** What a shot at each cell is worth. All are 0 if no layout could be found to agree with the shots. */
export function scoresOf(
  shots: readonly Shot[],
  rules: BoardRules,
  beliefs: readonly Belief[],
  rng: Rng,
): Float64Array {
  // This round's shots count for or against each habit too.
  const views = beliefs.map((belief) => {
    const weigh = belief.clumped ? nearHits(shots, rules.size) : belief.weigh;
    const view = posterior(shots, rulesWith(rules, belief), weigh);
    return { view, belief: belief.credit * view.weight };
  });
  const total = views.reduce((sum, { belief }) => sum + belief, 0);
  const scores = new Float64Array(rules.size ** 2);
  for (const { view, belief } of views) if (belief > 0) addScores(scores, view, belief / total, rng);
  return scores;
}

/** The cells that are equally the best to fire at, of those that are not `taken`. */
export function bestCells(scores: Float64Array, taken: readonly Cell[] = []): Cell[] {
  const open = scores.slice();
  for (const cell of taken) open[cell] = 0;
  const best = Math.max(...open);
  const cells: Cell[] = [];
  for (let cell = 0; cell < open.length; cell++) if ((open[cell] ?? 0) > best * (1 - TIE)) cells.push(cell);
  return cells;
}
