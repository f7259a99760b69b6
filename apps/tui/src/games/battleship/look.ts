import type { Square } from '@crosscade/client/battleship';
import { cellsOf, columnOf, rowOf } from '@crosscade/core/games/battleship';
import type { Colour } from '../../widgets/theme.ts';

export interface SquareLook extends Square {
  /** A ship being placed may be in hand, or in another's way. */
  readonly paint: 'steel' | 'held' | 'bad';
  /** The board's. */
  readonly size: number;
  readonly aimedAt: boolean;
  /** It is in the volley that is being aimed. */
  readonly marked: boolean;
  readonly last: boolean;
  /** The shot has only just landed. */
  readonly flashing: boolean;
}

/** The sea looks the same in the dark theme and the light one. */
export const SEA = { water: [17, 18], ripple: 26, spray: 111, foam: 195, flash: 208, aim: 226 } as const;

const PAINTS = {
  steel: { hull: 252, deck: 243 },
  slate: { hull: 247, deck: 239 },
  held: { hull: 221, deck: 130 },
  bad: { hull: 203, deck: 52 },
  burning: { hull: 160, deck: 229 },
  wreck: { hull: 52, deck: 166 },
} as const;

export function paintOf({ state, paint, ship, cell, size }: SquareLook): {
  readonly hull: Colour;
  readonly deck: Colour;
} {
  if (state === 'sunk' || state === 'hit') return PAINTS[state === 'sunk' ? 'wreck' : 'burning'];
  // Two greys keep ships that lie side by side from looking like one.
  const lane = ship?.direction === 'down' ? columnOf(cell, size) : rowOf(cell, size);
  return PAINTS[paint === 'steel' && lane % 2 === 1 ? 'slate' : paint];
}

/** A hit shows that a ship is there, even when it is not known which. */
export const holdsShip = ({ ship, state }: Square): boolean => ship !== null || state === 'hit' || state === 'sunk';

export type Part = 'stern' | 'middle' | 'bow' | 'whole';

export function partOf({ ship, cell, size }: SquareLook): Part {
  if (!ship || ship.length === 1) return 'whole';
  const index = cellsOf(ship, size).indexOf(cell);
  return index === 0 ? 'stern' : index === ship.length - 1 ? 'bow' : 'middle';
}
