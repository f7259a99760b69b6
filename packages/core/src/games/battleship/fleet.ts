import type { Cell, FirstRow, Position } from './grid.ts';
import { cellName, columnOf, rowOf, SIZE } from './grid.ts';
import type { BattleshipOptions, ShipKind } from './options.ts';

export interface Ship extends ShipKind, Position {}

export type Fleet = readonly Ship[];

type Spacing = Pick<BattleshipOptions, 'touching'>;

/** The first and last column and row that a ship takes up. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function extentOf({ at, direction, length }: Ship): Extent {
  const [left, top] = [columnOf(at), rowOf(at)];
  return direction === 'across'
    ? { left, top, right: left + length - 1, bottom: top }
    : { left, top, right: left, bottom: top + length - 1 };
}

export const cellsOf = ({ at, direction, length }: Ship): Cell[] =>
  Array.from({ length }, (_, index) => at + index * (direction === 'across' ? 1 : SIZE));

/** 0 when the two share a cell, 1 when they touch. */
const distance = (a: Extent, b: Extent): number =>
  Math.max(0, a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);

const distanceToCell = (ship: Ship, cell: Cell): number =>
  distance(extentOf(ship), { left: columnOf(cell), right: columnOf(cell), top: rowOf(cell), bottom: rowOf(cell) });

export const covers = (ship: Ship, cell: Cell): boolean => distanceToCell(ship, cell) === 0;

export const shipAt = (fleet: Fleet, cell: Cell): Ship | undefined => fleet.find((ship) => covers(ship, cell));

function sticksOut(ship: Ship): boolean {
  const { right, bottom } = extentOf(ship);
  return right >= SIZE || bottom >= SIZE;
}

function shipInTheWay(ship: Ship, others: Fleet, { touching }: Spacing): Ship | undefined {
  const extent = extentOf(ship);
  return others.find((rest) => distance(extent, extentOf(rest)) < (touching ? 1 : 2));
}

export const fits = (ship: Ship, others: Fleet, spacing: Spacing): boolean =>
  !sticksOut(ship) && !shipInTheWay(ship, others, spacing);

/** Why a ship cannot lie where it does among the others, or null when it can. */
export function shipProblem(ship: Ship, others: Fleet, spacing: Spacing, firstRow: FirstRow = 1): string | null {
  if (sticksOut(ship)) {
    const position = `${cellName(ship.at, firstRow)} ${ship.direction}`;
    return `The ${ship.name} is ${ship.length} long, so from ${position} it runs off the grid.`;
  }
  const rest = shipInTheWay(ship, others, spacing);
  if (!rest) return null;
  const gap = distance(extentOf(ship), extentOf(rest));
  const contact = cellName(cellsOf(ship).find((cell) => distanceToCell(rest, cell) === gap) ?? ship.at, firstRow);
  return gap === 0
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
