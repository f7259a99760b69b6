import type { Pair, Seat } from '../../kernel/index.ts';
import type { Fleet } from './fleet.ts';
import { cellsOf, shipAt } from './fleet.ts';
import type { Cell, Position } from './grid.ts';
import type { BattleshipOptions } from './options.ts';

export type BattleshipMove =
  | { readonly type: 'place'; readonly ships: readonly (Position & { readonly name: string })[] }
  | { readonly type: 'fire'; readonly cell: Cell }
  | { readonly type: 'volley'; readonly cells: readonly Cell[] };

/** A `repeat` is a shot at a cell already fired at: a wasted one. In Salvo, `volley` counts the round's turns from 1. */
export type Shot = { readonly by: Seat; readonly cell: Cell; readonly volley?: number } & (
  { readonly result: 'miss' | 'hit' | 'repeat' } | { readonly result: 'sunk'; readonly ship: string }
);

export interface BattleshipView {
  readonly options: BattleshipOptions;
  readonly placed: Pair<boolean>;
  /** Who fires first: null until both fleets are placed, since the toss comes after. */
  readonly first: Seat | null;
  /** Null for a fleet that is hidden from this viewer, or not placed yet. */
  readonly fleets: Pair<Fleet | null>;
  readonly shots: readonly Shot[];
}

export const shotsBy = (shots: readonly Shot[], seat: Seat): Shot[] => shots.filter(({ by }) => by === seat);

export const hasFiredAt = (shots: readonly Shot[], seat: Seat, cell: Cell): boolean =>
  shots.some((shot) => shot.by === seat && shot.cell === cell);

/** A sinking names the ship, but not where the rest of it lies. */
export function shotAt(target: Fleet, shots: readonly Shot[], by: Seat, cell: Cell, size: number): Shot {
  if (hasFiredAt(shots, by, cell)) return { by, cell, result: 'repeat' };
  const ship = shipAt(target, cell, size);
  if (!ship) return { by, cell, result: 'miss' };
  const sunk = cellsOf(ship, size).every((part) => part === cell || hasFiredAt(shots, by, part));
  return sunk ? { by, cell, result: 'sunk', ship: ship.name } : { by, cell, result: 'hit' };
}

/** The names of the ships that this seat has sunk. */
export const sunkBy = (shots: readonly Shot[], seat: Seat): string[] =>
  shots.flatMap((shot) => (shot.by === seat && shot.result === 'sunk' ? [shot.ship] : []));

export const struck = ({ result }: Shot): boolean => result === 'hit' || result === 'sunk';
