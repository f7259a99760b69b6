import type { Level } from '@crosscade/core/client';
import type { Cell, Shot } from '@crosscade/core/games/battleship';
import { CELLS, neighbours } from '@crosscade/core/games/battleship';
import type { Rng } from '@crosscade/core/kernel';
import { pick } from '@crosscade/core/kernel';

/** Chooses the next shot from one's own shots so far. */
export type Gunner = (shots: readonly Shot[], rng: Rng) => Cell;

const anywhere: Gunner = (_shots, rng) => pick(rng, CELLS);

const anywhereNew: Gunner = (shots, rng) => {
  const fired = new Set(shots.map(({ cell }) => cell));
  return pick(
    rng,
    CELLS.filter((cell) => !fired.has(cell)),
  );
};

/** Each hit stacks its neighbours, so the top of the stack is an unshot neighbour of the latest hit that has one. */
const besideHits: Gunner = (shots, rng) => {
  const fired = new Set(shots.map(({ cell }) => cell));
  const stack = shots.flatMap(({ cell, result }) => (result === 'hit' || result === 'sunk' ? neighbours(cell) : []));
  return stack.findLast((cell) => !fired.has(cell)) ?? anywhereNew(shots, rng);
};

export const gunners: Readonly<Record<Level, Gunner>> = { beginner: anywhere, medium: anywhereNew, hard: besideHits };
