import type { BattleshipView, Cell, FirstRow, Shot } from '@crosscade/core/games/battleship';
import { cellName, CELLS, shotsBy, SIZE } from '@crosscade/core/games/battleship';
import type { Seat } from '@crosscade/core/kernel';
import { posterior } from './expert/posterior.ts';

/** One shot, judged by what could be known before it. Every layout of the fleet is taken as equally likely. */
export interface ShotReview {
  /** From 1. */
  readonly number: number;
  readonly shot: Shot;
  /** The round as it stood before the shot, with both fleets revealed. */
  readonly before: BattleshipView;
  /** For each cell, the chance that a shot there would have hit. */
  readonly chances: readonly number[];
  readonly chance: number;
  readonly best: { readonly cells: readonly Cell[]; readonly chance: number };
}

/** Gives one shot at a time, each in a few milliseconds, so that a screen can go on drawing in between. */
export function* reviewShots(view: BattleshipView, seat: Seat): Generator<ShotReview> {
  const { fleet, touching } = view.options;
  for (const [index, shot] of view.shots.entries()) {
    if (shot.by !== seat) continue;
    const before = { ...view, shots: view.shots.slice(0, index) };
    const earlier = shotsBy(before.shots, seat);
    const chances = [...posterior(earlier, { size: SIZE, fleet, touching }).chances];
    const most = Math.max(...chances);
    const best = { cells: CELLS.filter((cell) => most > 0 && (chances[cell] ?? 0) > most - 1e-9), chance: most };
    yield { number: earlier.length + 1, shot, before, chances, chance: chances[shot.cell] ?? 0, best };
  }
}

/** Running totals after a shot, in hits. From `possible` down to `expected` is skill, and from there to `hits` is luck. */
export interface Tally {
  /** What the best cell would have been worth each time. */
  readonly possible: number;
  /** What the cells that were chosen were worth. */
  readonly expected: number;
  readonly hits: number;
}

export function talliesOf(reviews: readonly ShotReview[]): Tally[] {
  let tally = { possible: 0, expected: 0, hits: 0 };
  return reviews.map(({ shot, chance, best }) => {
    const hit = shot.result === 'hit' || shot.result === 'sunk';
    return (tally = {
      possible: tally.possible + best.chance,
      expected: tally.expected + chance,
      hits: tally.hits + Number(hit),
    });
  });
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** "B7: miss. It had a 12% chance; the best, E5, had 21%." */
export function shotVerdict({ shot, chance, best }: ShotReview, firstRow: FirstRow): string {
  const fired = `${cellName(shot.cell, firstRow)}: ${shot.result === 'repeat' ? 'wasted' : shot.result}.`;
  const [cell = shot.cell] = best.cells;
  if (cell === shot.cell || best.cells.includes(shot.cell))
    return `${fired} At ${percent(chance)}, no shot was better.`;
  if (percent(chance) === percent(best.chance))
    return `${fired} At ${percent(chance)}, it was within a point of the best, ${cellName(cell, firstRow)}.`;
  return `${fired} Its chance was ${percent(chance)}; the best, ${cellName(cell, firstRow)}, had ${percent(best.chance)}.`;
}

/** The line that parts skill from luck. */
export function roundVerdict(reviews: readonly ShotReview[]): string {
  const tally = talliesOf(reviews).at(-1);
  if (!tally || tally.possible === 0) return 'There are no shots to judge.';
  const { possible, expected, hits } = tally;
  const luck = `${hits >= expected ? '+' : '-'}${Math.abs(hits - expected).toFixed(1)}`;
  return `Skill: ${percent(expected / possible)} of the best chances. Luck: ${luck} hits (${hits}, for ${expected.toFixed(1)} expected).`;
}
