import type { Cell, FirstRow, Position } from './grid.ts';
import { cellName, columnOf, notationOf, rowOf, sizeOf } from './grid.ts';
import type { BattleshipOptions, ShipKind } from './options.ts';

export interface Ship extends ShipKind, Position {}

export type Fleet = readonly Ship[];

type Spacing = Pick<BattleshipOptions, 'touching' | 'size'>;

/** The first and last column and row that a ship takes up. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function extentOf({ at, direction, length }: Ship, size: number): Extent {
  const [left, top] = [columnOf(at, size), rowOf(at, size)];
  return direction === 'across'
    ? { left, top, right: left + length - 1, bottom: top }
    : { left, top, right: left, bottom: top + length - 1 };
}

export const cellsOf = ({ at, direction, length }: Ship, size: number): Cell[] =>
  Array.from({ length }, (_, index) => at + index * (direction === 'across' ? 1 : size));

/** 0 when the two share a cell, 1 when they touch. */
export const gap = (a: Extent, b: Extent): number =>
  Math.max(0, a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);

function gapToCell(ship: Ship, cell: Cell, size: number): number {
  const [column, row] = [columnOf(cell, size), rowOf(cell, size)];
  return gap(extentOf(ship, size), { left: column, right: column, top: row, bottom: row });
}

export const covers = (ship: Ship, cell: Cell, size: number): boolean => gapToCell(ship, cell, size) === 0;

export const shipAt = (fleet: Fleet, cell: Cell, size: number): Ship | undefined =>
  fleet.find((ship) => covers(ship, cell, size));

export function sticksOut(ship: Ship, size: number): boolean {
  const { right, bottom } = extentOf(ship, size);
  return right >= size || bottom >= size;
}

function shipInTheWay(ship: Ship, others: Fleet, spacing: Spacing): Ship | undefined {
  const size = sizeOf(spacing);
  const extent = extentOf(ship, size);
  return others.find((rest) => gap(extent, extentOf(rest, size)) < (spacing.touching ? 1 : 2));
}

export const fits = (ship: Ship, others: Fleet, spacing: Spacing): boolean =>
  !sticksOut(ship, sizeOf(spacing)) && !shipInTheWay(ship, others, spacing);

/** Why a ship cannot lie where it does among the others, or null when it can. */
export function shipProblem(ship: Ship, others: Fleet, spacing: Spacing, firstRow: FirstRow = 1): string | null {
  const notation = notationOf(spacing, firstRow);
  const { size } = notation;
  if (sticksOut(ship, size)) {
    const position = `${cellName(ship.at, notation)} ${ship.direction}`;
    return `The ${ship.name} is ${ship.length} long, so from ${position} it runs off the grid.`;
  }
  const rest = shipInTheWay(ship, others, spacing);
  if (!rest) return null;
  const apart = gap(extentOf(ship, size), extentOf(rest, size));
  const nearest = cellsOf(ship, size).find((cell) => gapToCell(rest, cell, size) === apart);
  const contact = cellName(nearest ?? ship.at, notation);
  return apart === 0
    ? `The ${ship.name} overlaps the ${rest.name} at ${contact}.`
    : `The ${ship.name} touches the ${rest.name} at ${contact}, and ships may not touch.`;
}

export function fleetProblem(fleet: Fleet, spacing: Spacing, firstRow: FirstRow = 1): string | null {
  for (const [index, ship] of fleet.entries()) {
    const problem = shipProblem(ship, fleet.slice(0, index), spacing, firstRow);
    if (problem) return problem;
  }
  return null;
}
