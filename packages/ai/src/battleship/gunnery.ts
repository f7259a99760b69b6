import type { Level } from '@crosscade/core/client';
import type { BattleshipOptions, Cell, Shot } from '@crosscade/core/games/battleship';
import { CELLS, cellsOf, DIRECTIONS, fits, neighbours, roster } from '@crosscade/core/games/battleship';
import type { Rng } from '@crosscade/core/kernel';
import { pick } from '@crosscade/core/kernel';

/** Chooses the next shot from one's own shots so far. */
export type Gunner = (shots: readonly Shot[], rng: Rng, options: BattleshipOptions) => Cell;

const anywhere: Gunner = (_shots, rng) => pick(rng, CELLS);

const anywhereNew: Gunner = (shots, rng) => {
  const fired = new Set(shots.map(({ cell }) => cell));
  return pick(
    rng,
    CELLS.filter((cell) => !fired.has(cell)),
  );
};

/** Each hit stacks its neighbours, so the top of the stack is an unshot neighbour of the latest hit that has one. */
const besideHits: Gunner = (shots, rng, options) => {
  const fired = new Set(shots.map(({ cell }) => cell));
  const stack = shots.flatMap(({ cell, result }) => (result === 'hit' || result === 'sunk' ? neighbours(cell) : []));
  return stack.findLast((cell) => !fired.has(cell)) ?? anywhereNew(shots, rng, options);
};

/** Counts, ship by ship, the placements that agree with the shots. Those that explain a hit count far more. */
const likeliest: Gunner = (shots, rng, options) => {
  const results = new Map(shots.map(({ cell, result }) => [cell, result]));
  const afloat = roster(options).filter(
    ({ name }) => !shots.some((shot) => shot.result === 'sunk' && shot.ship === name),
  );
  const counts = CELLS.map(() => 0);
  for (const ship of afloat.flatMap((kind) =>
    CELLS.flatMap((at) => DIRECTIONS.map((direction) => ({ ...kind, at, direction }))),
  )) {
    const cells = fits(ship, [], options) ? cellsOf(ship) : [];
    if (cells.some((cell) => (results.get(cell) ?? 'hit') !== 'hit')) continue;
    const weight = 30 ** cells.filter((cell) => results.has(cell)).length;
    for (const cell of cells) if (!results.has(cell)) counts[cell] = (counts[cell] ?? 0) + weight;
  }
  const most = Math.max(...counts);
  return pick(
    rng,
    CELLS.filter((cell) => counts[cell] === most && !results.has(cell)),
  );
};

export const gunners: Readonly<Record<Level, Gunner>> = {
  beginner: anywhere,
  medium: anywhereNew,
  hard: besideHits,
  expert: likeliest,
};
