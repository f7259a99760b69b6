import type { BattleshipOptions, Cell, Shot } from '@crosscade/core/games/battleship';
import { CELLS, neighbours, SIZE } from '@crosscade/core/games/battleship';
import type { Rng } from '@crosscade/core/kernel';
import { pick } from '@crosscade/core/kernel';
import type { Level } from '../../levels.ts';
import { bestShots } from './expert/aim.ts';
import type { Belief } from './expert/opponent-model.ts';

/** What is known besides the shots. Only Expert has a use for it. */
interface Knowledge {
  readonly options: BattleshipOptions;
  readonly beliefs?: readonly Belief[];
}

/** Chooses the next shot from one's own shots so far. */
export type Gunner = (shots: readonly Shot[], rng: Rng, knowledge: Knowledge) => Cell;

const anywhere: Gunner = (_shots, rng) => pick(rng, CELLS);

function unshot(shots: readonly Shot[]): (cell: Cell) => boolean {
  const fired = new Uint8Array(CELLS.length);
  for (const { cell } of shots) fired[cell] = 1;
  return (cell) => !fired[cell];
}

const anywhereNew: Gunner = (shots, rng) => pick(rng, CELLS.filter(unshot(shots)));

const NEIGHBOURS = CELLS.map(neighbours);

/** Each hit stacks its neighbours, so the top of the stack is an unshot neighbour of the latest hit that has one. */
const besideHits: Gunner = (shots, rng, knowledge) => {
  const isNew = unshot(shots);
  const beside = ({ cell }: Shot): Cell | undefined => NEIGHBOURS[cell]?.findLast(isNew);
  const hit = shots.findLast((shot) => (shot.result === 'hit' || shot.result === 'sunk') && beside(shot) !== undefined);
  return (hit && beside(hit)) ?? anywhereNew(shots, rng, knowledge);
};

/** A very crowded fleet can leave the sampling with no layout at all. Hard's way then takes over for a shot. */
const likeliest: Gunner = (shots, rng, knowledge) => {
  const { fleet, touching } = knowledge.options;
  const cells = bestShots(shots, { size: SIZE, fleet, touching }, knowledge.beliefs ?? [{ credit: 1 }], rng);
  return cells.length > 0 ? pick(rng, cells) : besideHits(shots, rng, knowledge);
};

export const gunners: Readonly<Record<Level, Gunner>> = {
  beginner: anywhere,
  medium: anywhereNew,
  hard: besideHits,
  expert: likeliest,
};
