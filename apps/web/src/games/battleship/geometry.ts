import type { Cell, Ship } from '@crosscade/core/games/battleship';
import { columnOf, rowOf } from '@crosscade/core/games/battleship';

/** The side of a cell, in the units of every drawing of the sea. */
export const CELL = 40;

/** A CSS transform that puts the origin at the middle of a cell. */
export const onCell = (cell: Cell): string =>
  `translate(${(columnOf(cell) + 0.5) * CELL}px, ${(rowOf(cell) + 0.5) * CELL}px)`;

export const berthOf = ({ at, direction }: Ship): string => `${onCell(at)} rotate(${direction === 'down' ? 90 : 0}deg)`;
