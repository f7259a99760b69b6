import type { Column, Moves } from '@crosscade/core/games/fourinarow';
import { MOST_DISCS } from '@crosscade/core/games/fourinarow';
import {
  BOTTOM_ROW,
  count,
  LEFT_CELLS,
  leftOfColumn,
  leftThreats,
  RIGHT_CELLS,
  rightOfColumn,
  rightThreats,
} from './bitboard.ts';
import { linesThrough } from './lines.ts';

export const CENTRE_FIRST: readonly Column[] = [4, 3, 5, 2, 6, 1, 7];

/** What makes a move worth trying early. */
const PROMISE = { threat: 20, check: 15, line: 3, underOwnThreat: -60 };

/** A board through the eyes of the player to move. A threat is an empty cell that would make four. */
export class Position {
  myLeft = 0;
  myRight = 0;
  theirLeft = 0;
  theirRight = 0;
  myThreatsLeft = 0;
  myThreatsRight = 0;
  theirThreatsLeft = 0;
  theirThreatsRight = 0;
  /** The cells that a disc would land on. */
  openLeft = BOTTOM_ROW;
  openRight = BOTTOM_ROW & RIGHT_CELLS;
  discs = 0;
  /** How good the last move looked to its maker, once `sortByPromise` has said. */
  promise = 0;

  static of(moves: Moves): Position {
    return moves.reduce((position, column) => position.after(column), new Position());
  }

  get canWinNow(): boolean {
    return ((this.myThreatsLeft & this.openLeft) | (this.myThreatsRight & this.openRight)) !== 0;
  }

  get inCheck(): boolean {
    return ((this.theirThreatsLeft & this.openLeft) | (this.theirThreatsRight & this.openRight)) !== 0;
  }

  isOpen(column: Column): boolean {
    return ((this.openLeft & leftOfColumn(column)) | (this.openRight & rightOfColumn(column))) !== 0;
  }

  winsAt(column: Column): boolean {
    const left = this.myThreatsLeft & this.openLeft & leftOfColumn(column);
    return (left | (this.myThreatsRight & this.openRight & rightOfColumn(column))) !== 0;
  }

  after(column: Column): Position {
    const next = new Position();
    next.follow(this, this.openLeft & leftOfColumn(column), this.openRight & rightOfColumn(column));
    return next;
  }

  /** Becomes the position after a disc in this cell. A search reuses its positions, so that it makes no garbage. */
  follow(before: Position, cellLeft: number, cellRight: number): void {
    const left = (this.theirLeft = before.myLeft | cellLeft);
    const right = (this.theirRight = before.myRight | cellRight);
    const takenLeft = left | (this.myLeft = before.theirLeft);
    const takenRight = right | (this.myRight = before.theirRight);
    this.myThreatsLeft = before.theirThreatsLeft & ~cellLeft;
    this.myThreatsRight = before.theirThreatsRight & ~cellRight;
    this.theirThreatsLeft = leftThreats(left, right) & (LEFT_CELLS ^ takenLeft);
    this.theirThreatsRight = rightThreats(left, right) & (RIGHT_CELLS ^ takenRight);
    this.openLeft = (takenLeft + BOTTOM_ROW) & LEFT_CELLS;
    this.openRight = (takenRight + BOTTOM_ROW) & RIGHT_CELLS;
    this.discs = before.discs + 1;
  }
}

/** Room for the positions that one move leads to, at each depth of a search. */
export const roomForSearch = (): Position[][] =>
  Array.from({ length: MOST_DISCS + 1 }, () => CENTRE_FIRST.map(() => new Position()));

const LEFTS = Int32Array.from(CENTRE_FIRST, leftOfColumn);
const RIGHTS = Int32Array.from(CENTRE_FIRST, rightOfColumn);

/** Fills `into` with the moves after which the other player cannot win at once, and gives their number. */
export function safeMoves(position: Position, into: readonly Position[]): number {
  const { theirThreatsLeft, theirThreatsRight } = position;
  let left = position.openLeft;
  let right = position.openRight;
  if (position.inCheck) {
    left &= theirThreatsLeft;
    right &= theirThreatsRight;
    if (count(left) + count(right) > 1) return 0;
  }
  left &= ~(theirThreatsLeft >> 1);
  right &= ~(theirThreatsRight >> 1);
  let found = 0;
  for (let index = 0; index < LEFTS.length; index++) {
    const cellLeft = left & (LEFTS[index] as number);
    const cellRight = right & (RIGHTS[index] as number);
    if ((cellLeft | cellRight) !== 0) (into[found++] as Position).follow(position, cellLeft, cellRight);
  }
  return found;
}

function promiseOf(before: Position, after: Position): number {
  const { myLeft, myRight, theirLeft, theirRight } = before;
  const cellLeft = after.theirLeft ^ myLeft;
  const cellRight = after.theirRight ^ myRight;
  let promise = PROMISE.threat * (count(after.theirThreatsLeft) + count(after.theirThreatsRight));
  if (after.inCheck) promise += PROMISE.check;
  if (((cellLeft << 1) & before.myThreatsLeft) | ((cellRight << 1) & before.myThreatsRight))
    promise += PROMISE.underOwnThreat;
  // A line counts if the mover can still make it, or if the disc spoils one that the other had begun.
  const lines = linesThrough(cellLeft, cellRight);
  for (let index = 0; index < lines.length; index += 2) {
    const left = lines[index] as number;
    const right = lines[index + 1] as number;
    if (((left & theirLeft) | (right & theirRight)) === 0 || ((left & myLeft) | (right & myRight)) === 0)
      promise += PROMISE.line;
  }
  return promise;
}

/** Sorts the first `length` of them, the most promising first. */
export function sortByPromise(before: Position, moves: Position[], length: number): void {
  if (length < 2) return;
  for (let index = 0; index < length; index++) {
    const move = moves[index] as Position;
    move.promise = promiseOf(before, move);
    let place = index;
    for (; place > 0 && (moves[place - 1] as Position).promise < move.promise; place--)
      moves[place] = moves[place - 1] as Position;
    moves[place] = move;
  }
}
