import type { BattleshipOptions, Cell, Shot } from '@crosscade/core/games/battleship';
import { allCells, neighbours, sizeOf, struck } from '@crosscade/core/games/battleship';
import type { Rng } from '@crosscade/core/kernel';
import { pick } from '@crosscade/core/kernel';
import type { Level } from '../../levels.ts';
import { bestCells, scoresOf } from './expert/aim.ts';
import { boardRulesOf } from './expert/constraints.ts';
import type { Belief } from './expert/opponent-model.ts';

/** What a gunner goes by. */
export interface Knowledge {
  readonly options: BattleshipOptions;
  /** Their own shots so far. */
  readonly shots: readonly Shot[];
  /** Only Expert has any. */
  readonly beliefs?: readonly Belief[];
}

/** Chooses the cells of one turn, which are more than one only in Salvo. */
export type Gunner = (knowledge: Knowledge, count: number, rng: Rng) => Cell[];

/** Chooses one more cell for a turn that has these so far. */
type Aim = (knowledge: Knowledge, aimed: readonly Cell[], rng: Rng) => Cell;

const cellByCell =
  (aim: Aim): Gunner =>
  (knowledge, count, rng) => {
    const aimed: Cell[] = [];
    while (aimed.length < count) aimed.push(aim(knowledge, aimed, rng));
    return aimed;
  };

const anywhere: Aim = ({ options }, _aimed, rng) => rng.below(sizeOf(options) ** 2);

function unshot({ options, shots }: Knowledge, aimed: readonly Cell[]): (cell: Cell) => boolean {
  const fired = new Uint8Array(sizeOf(options) ** 2);
  for (const { cell } of shots) fired[cell] = 1;
  for (const cell of aimed) fired[cell] = 1;
  return (cell) => !fired[cell];
}

const anywhereNew: Aim = (knowledge, aimed, rng) =>
  pick(rng, allCells(sizeOf(knowledge.options)).filter(unshot(knowledge, aimed)));

/** Each hit stacks its neighbours, so the top of the stack is an unshot neighbour of the latest hit that has one. */
const besideHits: Aim = (knowledge, aimed, rng) => {
  const isNew = unshot(knowledge, aimed);
  const beside = ({ cell }: Shot): Cell | undefined => neighbours(cell, sizeOf(knowledge.options)).findLast(isNew);
  const hit = knowledge.shots.findLast((shot) => struck(shot) && beside(shot) !== undefined);
  return (hit && beside(hit)) ?? anywhereNew(knowledge, aimed, rng);
};

/** A very crowded fleet can leave the sampling with no layout at all. Hard's way then takes over for a shot. */
const likeliest: Gunner = (knowledge, count, rng) => {
  const { options, shots, beliefs = [{ credit: 1 }] } = knowledge;
  const scores = scoresOf(shots, boardRulesOf(options), beliefs, rng);
  const best: Aim = (_knowledge, aimed) => {
    const cells = bestCells(scores, aimed);
    return cells.length > 0 ? pick(rng, cells) : besideHits(knowledge, aimed, rng);
  };
  return cellByCell(best)(knowledge, count, rng);
};

export const gunners: Readonly<Record<Level, Gunner>> = {
  beginner: cellByCell(anywhere),
  medium: cellByCell(anywhereNew),
  hard: cellByCell(besideHits),
  expert: likeliest,
};
