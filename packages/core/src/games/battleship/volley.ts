import type { Seat } from '../../kernel/index.ts';
import { other } from '../../kernel/index.ts';
import type { Fleet } from './fleet.ts';
import type { Cell } from './grid.ts';
import { sizeOf } from './grid.ts';
import type { BattleshipView, Shot } from './view.ts';
import { shotAt, shotsBy, sunkBy } from './view.ts';

type Round = Pick<BattleshipView, 'options' | 'shots'>;

/** The shots in this seat's next turn. Nobody sinks the ships of a player alone, and nobody must waste a shot. */
export function shotsDue({ options, shots }: Round, seat: Seat): number {
  if (!options.salvo) return 1;
  const afloat = options.fleet.length - sunkBy(shots, other(seat)).length;
  const tried = shotsBy(shots, seat).filter(({ result }) => result !== 'repeat').length;
  return Math.min(afloat, sizeOf(options) ** 2 - tried);
}

/** The round's shots with one more turn's. They land in the order given, so a ship's last cell is the one that sinks it. */
export function afterFiring({ options, shots }: Round, target: Fleet, by: Seat, cells: readonly Cell[]): Shot[] {
  const turn = options.salvo && { volley: (shots.at(-1)?.volley ?? 0) + 1 };
  const all = [...shots];
  for (const cell of cells) all.push({ ...shotAt(target, all, by, cell, sizeOf(options)), ...turn });
  return all;
}

export type Volley = readonly [Shot, ...Shot[]];

/** The shots that were fired together. Outside Salvo, each is by itself. */
export function volleysOf(shots: readonly Shot[]): Volley[] {
  const volleys: [Shot, ...Shot[]][] = [];
  for (const shot of shots) {
    const last = volleys.at(-1);
    if (shot.volley !== undefined && last?.[0].volley === shot.volley) last.push(shot);
    else volleys.push([shot]);
  }
  return volleys;
}
