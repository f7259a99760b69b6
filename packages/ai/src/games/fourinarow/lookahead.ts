// A search of a few moves, for where the solver would be too slow or too strong. Its scores are only estimates.
import type { Column } from '@crosscade/core/games/fourinarow';
import { MOST_DISCS } from '@crosscade/core/games/fourinarow';
import type { Thinking } from '../../thinking.ts';
import { count, EVEN_ROWS, ODD_ROWS } from './bitboard.ts';
import { linesThrough } from './lines.ts';
import type { Position } from './position.ts';
import { CENTRE_FIRST, roomForSearch, safeMoves, sortByPromise } from './position.ts';
import { STINT } from './solver.ts';

/** A win scores this, and one more for each cell that it leaves empty. */
export const WON = 1_000;

/** As the board fills, whoever started tends to get the odd rows, and the other the even ones. */
const WORTH = { threat: 6, onOwnRow: 14 };

export interface Scored {
  readonly column: Column;
  readonly score: number;
}

const winWith = (disc: number): number => WON + MOST_DISCS - disc;

const threatsWorth = (left: number, right: number, ownRows: number): number =>
  WORTH.threat * (count(left) + count(right)) + WORTH.onOwnRow * (count(left & ownRows) + count(right & ownRows));

function threatBalance(position: Position): number {
  const started = position.discs % 2 === 0;
  return (
    threatsWorth(position.myThreatsLeft, position.myThreatsRight, started ? ODD_ROWS : EVEN_ROWS) -
    threatsWorth(position.theirThreatsLeft, position.theirThreatsRight, started ? EVEN_ROWS : ODD_ROWS)
  );
}

/** A disc is worth as much as there are lines through its cell. */
const discWorth = (before: Position, after: Position): number =>
  linesThrough(after.theirLeft ^ before.myLeft, after.theirRight ^ before.myRight).length / 2;

class Lookahead {
  readonly #room = roomForSearch();
  #searched = 0;

  /** Negamax with alpha-beta pruning. `lead` is how much more the mover's discs are worth, of those played in the search. */
  *score(position: Position, lead: number, depth: number, floor: number, ceiling: number): Thinking<number> {
    if (position.discs === MOST_DISCS) return 0;
    if (position.canWinNow) return winWith(position.discs + 1);
    if (++this.#searched % STINT === 0) yield;
    const moves = this.#room[position.discs] as Position[];
    const length = safeMoves(position, moves);
    if (depth > 1) sortByPromise(position, moves, length);
    let best = -winWith(position.discs + 2);
    for (let index = 0; index < length && best < ceiling; index++) {
      const next = moves[index] as Position;
      const gained = lead + discWorth(position, next);
      const score =
        depth <= 1
          ? gained - threatBalance(next)
          : -(yield* this.score(next, -gained, depth - 1, -ceiling, -Math.max(floor, best)));
      best = Math.max(best, score);
    }
    return best;
  }
}

/**
 * The open columns, best first, by a search of `depth` discs, which is at least 2. A score is exact within `margin` of
 * the best, and otherwise only the most that it can be.
 */
export function* ranked(position: Position, depth: number, margin: number): Thinking<Scored[]> {
  const lookahead = new Lookahead();
  const scored: Scored[] = [];
  let best = -Infinity;
  for (const column of CENTRE_FIRST.filter((open) => position.isOpen(open))) {
    const next = position.after(column);
    const score = position.winsAt(column)
      ? winWith(next.discs)
      : -(yield* lookahead.score(
          next,
          -discWorth(position, next),
          depth - 1,
          -2 * WON,
          Math.min(2 * WON, margin + 1 - best),
        ));
    scored.push({ column, score });
    best = Math.max(best, score);
  }
  return scored.sort((a, b) => b.score - a.score);
}
