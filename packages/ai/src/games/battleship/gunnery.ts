import type { Level } from '@crosscade/core/client';
import type { BattleshipOptions, Cell, Shot } from '@crosscade/core/games/battleship';
import { CELLS, neighbours, SIZE } from '@crosscade/core/games/battleship';
import type { Rng } from '@crosscade/core/kernel';
import { pick } from '@crosscade/core/kernel';
import { bestShots } from './expert/aim.ts';
import type { Belief } from './expert/dossier.ts';

/** What is known besides the shots. Only Expert has a use for it. */
interface Intelligence {
  readonly options: BattleshipOptions;
  readonly beliefs?: readonly Belief[];
}

/** Chooses the next shot from one's own shots so far. */
export type Gunner = (shots: readonly Shot[], rng: Rng, intelligence: Intelligence) => Cell;

const anywhere: Gunner = (_shots, rng) => pick(rng, CELLS);

function unshot(shots: readonly Shot[]): (cell: Cell) => boolean {
  const fired = new Uint8Array(CELLS.length);
  for (const { cell } of shots) fired[cell] = 1;
  return (cell) => !fired[cell];
}

const anywhereNew: Gunner = (shots, rng) => pick(rng, CELLS.filter(unshot(shots)));

const NEIGHBOURS = CELLS.map(neighbours);

/** Each hit stacks its neighbours, so the top of the stack is an unshot neighbour of the latest hit that has one. */
const besideHits: Gunner = (shots, rng, intelligence) => {
  const isNew = unshot(shots);
  const beside = ({ cell }: Shot): Cell | undefined => NEIGHBOURS[cell]?.findLast(isNew);
  const hit = shots.findLast((shot) => (shot.result === 'hit' || shot.result === 'sunk') && beside(shot) !== undefined);
  return (hit && beside(hit)) ?? anywhereNew(shots, rng, intelligence);
};

/** A very crowded fleet can leave the sampling with no layout at all. Hard's way then takes over for a shot. */
const likeliest: Gunner = (shots, rng, intelligence) => {
  const { fleet, touching } = intelligence.options;
  const cells = bestShots(shots, { size: SIZE, fleet, touching }, intelligence.beliefs ?? [{ credit: 1 }], rng);
  return cells.length > 0 ? pick(rng, cells) : besideHits(shots, rng, intelligence);
};

export const gunners: Readonly<Record<Level, Gunner>> = {
  beginner: anywhere,
  medium: anywhereNew,
  hard: besideHits,
  expert: likeliest,
};
