import type { Cell, Ship } from '@crosscade/core/games/battleship';
import { columnOf, rowOf } from '@crosscade/core/games/battleship';

/** The side of a cell, in the units of every drawing of the sea. */
export const CELL = 40;

/** A CSS transform that puts the origin at the middle of a cell. */
export const onCell = (cell: Cell, size: number): string =>
  `translate(${(columnOf(cell, size) + 0.5) * CELL}px, ${(rowOf(cell, size) + 0.5) * CELL}px)`;

export const berthOf = ({ at, direction }: Ship, size: number): string =>
  `${onCell(at, size)} rotate(${direction === 'down' ? 90 : 0}deg)`;
