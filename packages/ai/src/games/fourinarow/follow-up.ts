// What a player can be sure of with no search, just by answering each move in the same column. That shares out the empty
// cells in advance: the follower gets every other one, counted down from the top. Columns with an odd number to share
// come in pairs, so a move into one is answered in another, and the mover is taken to get the lowest cell of each.
import { COLUMNS } from '@crosscade/core/games/fourinarow';
import {
  above,
  EVEN_ROWS,
  hasFour,
  LEFT_CELLS,
  leftOfColumn,
  ODD_ROWS,
  RIGHT_CELLS,
  rightOfColumn,
} from './bitboard.ts';
import type { Position } from './position.ts';

/** True only if the player to move cannot win or, for `orDraw`, cannot even draw. False proves nothing. */
export function isHeldOff(position: Position, orDraw: boolean): boolean {
  if (position.inCheck) return false;
  const { myLeft, myRight, theirLeft, theirRight, theirThreatsLeft, theirThreatsRight, openLeft, openRight } = position;
  const emptyLeft = LEFT_CELLS ^ (myLeft | theirLeft);
  const emptyRight = RIGHT_CELLS ^ (myRight | theirRight);
  // The follower gets the even rows, so play never passes a threat of theirs on one.
  const reachedLeft = emptyLeft & ~above(theirThreatsLeft & EVEN_ROWS);
  const reachedRight = emptyRight & ~above(theirThreatsRight & EVEN_ROWS);

  if (position.discs % 2 === 0) {
    if (hasFour(myLeft | openLeft | (reachedLeft & ODD_ROWS), myRight | openRight | (reachedRight & ODD_ROWS)))
      return false;
    return (
      !orDraw ||
      hasFour(theirLeft | (emptyLeft & EVEN_ROWS & ~openLeft), theirRight | (emptyRight & EVEN_ROWS & ~openRight))
    );
  }

  // An odd number of cells is left. It takes a threat on an odd row to even that out, by ending its column early.
  if (((theirThreatsLeft | theirThreatsRight) & ODD_ROWS) === 0) return false;
  for (const column of COLUMNS) {
    const left = leftOfColumn(column);
    const right = rightOfColumn(column);
    const threatLeft = theirThreatsLeft & ODD_ROWS & left;
    const threatRight = theirThreatsRight & ODD_ROWS & right;
    if ((threatLeft | threatRight) === 0) continue;
    const shareLeft = (reachedLeft & ODD_ROWS & ~left) | (emptyLeft & EVEN_ROWS & left & ~above(threatLeft));
    const shareRight = (reachedRight & ODD_ROWS & ~right) | (emptyRight & EVEN_ROWS & right & ~above(threatRight));
    if (!hasFour(myLeft | openLeft | shareLeft, myRight | openRight | shareRight)) return true;
  }
  return false;
}
