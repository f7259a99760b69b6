import type { Column } from '@crosscade/core/games/fourinarow';
import { MOST_DISCS } from '@crosscade/core/games/fourinarow';
import type { Thinking } from '../../thinking.ts';
import { Findings, FOUND } from './findings.ts';
import { isHeldOff } from './follow-up.ts';
import type { Position } from './position.ts';
import { roomForSearch, safeMoves, sortByPromise } from './position.ts';

/** How the round would end for a player, if both played their best from here. */
export type Prospect = 'win' | 'draw' | 'loss';

export const OPPOSITE: Readonly<Record<Prospect, Prospect>> = { win: 'loss', draw: 'draw', loss: 'win' };

/** With this many discs on the board, any position is solved quickly enough to wait for. */
export const SOLVED_FROM = 13;

/** Positions between two stops of a search: a few milliseconds' worth. */
export const STINT = 8_192;

/** 8 MB. */
const SLOT_BITS = 19;

/** Searches to the end of the round. It asks only yes or no, which prunes far more than asking how soon. */
export class Solver {
  /** Positions, in all of its searches. */
  searched = 0;
  readonly #findings = new Findings(SLOT_BITS);
  readonly #room = roomForSearch();
  /** The number of moves that `#glance` has left to be searched. */
  #moves = 0;

  /** For the player to move, in a round that has not been won. */
  *prospect(position: Position): Thinking<Prospect> {
    if (yield* this.#gets(position, false)) return 'win';
    return (yield* this.#gets(position, true)) ? 'draw' : 'loss';
  }

  /** The first of these open columns that does as well as any can. */
  *best(position: Position, columns: readonly Column[]): Thinking<Column | undefined> {
    const winning = columns.find((column) => position.winsAt(column));
    if (winning) return winning;
    const prospect = yield* this.prospect(position);
    if (prospect === 'loss') return columns[0];
    for (const column of columns) {
      if (!(yield* this.#gets(position.after(column), prospect === 'win'))) return column;
    }
    return undefined;
  }

  /** Gives up on a search of this solver's, with undefined, once it has taken this many positions. */
  *within<T>(positions: number, search: Thinking<T>): Thinking<T | undefined> {
    for (const limit = this.searched + positions; this.searched < limit; yield) {
      const step = search.next();
      if (step.done) return step.value;
    }
    return undefined;
  }

  *#gets(position: Position, orDraw: boolean): Thinking<boolean> {
    if (position.canWinNow) return true;
    return this.#glance(position, orDraw) ?? (yield* this.#search(position, orDraw));
  }

  /** Whether the player to move wins or, for `orDraw`, at least draws. It goes on from a glance that could not tell. */
  *#search(position: Position, orDraw: boolean): Thinking<boolean> {
    const moves = this.#room[position.discs] as Position[];
    const length = this.#moves;
    const began = this.searched;
    let gets = false;
    for (let index = 0; index < length && !gets; index++) {
      const next = moves[index] as Position;
      if (++this.searched % STINT === 0) yield;
      gets = !(this.#glance(next, !orDraw) ?? (yield* this.#search(next, !orDraw)));
    }
    const yes = orDraw ? FOUND.draws : FOUND.draws | FOUND.wins;
    const no = orDraw ? FOUND.cannotWin | FOUND.cannotDraw : FOUND.cannotWin;
    this.#findings.keep(position, this.#findings.of(position) | (gets ? yes : no), this.searched - began);
    return gets;
  }

  /** The same answer where it takes no search. Otherwise it lays out the moves to try. The mover has no win at once. */
  #glance(position: Position, orDraw: boolean): boolean | null {
    if (position.discs === MOST_DISCS) return orDraw;
    const found = this.#findings.of(position);
    if (found & (orDraw ? FOUND.draws : FOUND.wins)) return true;
    if (found & (orDraw ? FOUND.cannotDraw : FOUND.cannotWin)) return false;
    const moves = this.#room[position.discs] as Position[];
    const length = safeMoves(position, moves);
    if (length === 0) return false;
    for (let index = 0; index < length; index++) {
      const next = moves[index] as Position;
      if (isHeldOff(next, !orDraw) || this.#findings.of(next) & (orDraw ? FOUND.cannotWin : FOUND.cannotDraw))
        return true;
    }
    sortByPromise(position, moves, length);
    this.#moves = length;
    return null;
  }
}
