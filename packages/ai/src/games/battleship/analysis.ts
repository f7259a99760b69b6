import type { BattleshipView, Cell, FirstRow, Shot } from '@crosscade/core/games/battleship';
import { cellName, notationOf, shotsBy, struck, volleysOf } from '@crosscade/core/games/battleship';
import type { Seat } from '@crosscade/core/kernel';
import { boardRulesOf } from './expert/constraints.ts';
import { posterior } from './expert/posterior.ts';

/** One shot, judged by what could be known before it or its volley. Every layout of the fleet is taken as equally likely. */
export interface ShotReview {
  /** From 1. */
  readonly number: number;
  readonly shot: Shot;
  /** The round as it stood then, with both fleets revealed. */
  readonly before: BattleshipView;
  /** For each cell, the chance that a shot there would have hit. */
  readonly chances: readonly number[];
  readonly chance: number;
  /** In a volley, the cells that this shot could have had instead: a better one that was left out counts only once. */
  readonly best: { readonly cells: readonly Cell[]; readonly chance: number };
}

const TIE = 1e-9;

/** For each cell of a volley, the cell that the best volley has in its place. The worst shot gets the best one left out. */
function betterCells(fired: readonly Cell[], chances: readonly number[]): Cell[] {
  const chanceOf = (cell: Cell): number => chances[cell] ?? 0;
  const worth = fired.map((cell, index) => (fired.indexOf(cell) < index ? 0 : chanceOf(cell)));
  const leftOut = [...chances.keys()].filter((cell) => !fired.includes(cell)).sort((a, b) => chanceOf(b) - chanceOf(a));
  const worstFirst = [...fired.keys()].sort((a, b) => (worth[a] ?? 0) - (worth[b] ?? 0));
  return fired.map((cell, index) => {
    const instead = leftOut[worstFirst.indexOf(index)] ?? cell;
    return chanceOf(instead) > (worth[index] ?? 0) + TIE ? instead : cell;
  });
}

/** Gives one shot at a time, each in a few milliseconds, so that a screen can go on drawing in between. */
export function* reviewShots(view: BattleshipView, seat: Seat): Generator<ShotReview> {
  for (const volley of volleysOf(shotsBy(view.shots, seat))) {
    const before = { ...view, shots: view.shots.slice(0, view.shots.indexOf(volley[0])) };
    const earlier = shotsBy(before.shots, seat);
    const chances = [...posterior(earlier, boardRulesOf(view.options)).chances];
    const better = betterCells(
      volley.map(({ cell }) => cell),
      chances,
    );
    for (const [index, shot] of volley.entries()) {
      const instead = better[index] ?? shot.cell;
      const chance = shot.result === 'repeat' ? 0 : (chances[shot.cell] ?? 0);
      const most = instead === shot.cell ? chance : (chances[instead] ?? 0);
      const isAsGood = (cell: Cell): boolean =>
        most > 0 && Math.abs((chances[cell] ?? 0) - most) < TIE && (cell === instead || !better.includes(cell));
      const best = { cells: [...chances.keys()].filter(isAsGood), chance: most };
      yield { number: earlier.length + index + 1, shot, before, chances, chance, best };
    }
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
    return (tally = {
      possible: tally.possible + best.chance,
      expected: tally.expected + chance,
      hits: tally.hits + Number(struck(shot)),
    });
  });
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** "B7: miss. It had a 12% chance; the best, E5, had 21%." */
export function shotVerdict({ shot, before, chance, best }: ShotReview, firstRow: FirstRow): string {
  const notation = notationOf(before.options, firstRow);
  const fired = `${cellName(shot.cell, notation)}: ${shot.result === 'repeat' ? 'wasted' : shot.result}.`;
  const [cell = shot.cell] = best.cells;
  const { salvo } = before.options;
  if (cell === shot.cell || best.cells.includes(shot.cell))
    return `${fired} At ${percent(chance)}, ${salvo ? 'it belonged in the volley' : 'no shot was better'}.`;
  const rival = salvo ? `${cellName(cell, notation)}, left out` : `the best, ${cellName(cell, notation)}`;
  if (percent(chance) === percent(best.chance))
    return `${fired} At ${percent(chance)}, it was within a point of ${rival}.`;
  return `${fired} Its chance was ${percent(chance)}; ${rival}, had ${percent(best.chance)}.`;
}

/** The line that parts skill from luck. */
export function roundVerdict(reviews: readonly ShotReview[]): string {
  const tally = talliesOf(reviews).at(-1);
  if (!tally || tally.possible === 0) return 'There are no shots to judge.';
  const { possible, expected, hits } = tally;
  const luck = `${hits >= expected ? '+' : '-'}${Math.abs(hits - expected).toFixed(1)}`;
  return `Skill: ${percent(expected / possible)} of the best chances. Luck: ${luck} hits (${hits}, for ${expected.toFixed(1)} expected).`;
}
