import type { Column, Moves, Side } from '@crosscade/core/games/fourinarow';
import { isWon, sideOnTurn } from '@crosscade/core/games/fourinarow';
import { must } from '@crosscade/core/kernel';
import type { Thinking } from '../../thinking.ts';
import { ranked, WON } from './lookahead.ts';
import { Position } from './position.ts';
import type { Prospect } from './solver.ts';
import { OPPOSITE, SOLVED_FROM, Solver } from './solver.ts';

export type { Prospect };

export interface JudgedMove {
  /** Counted from 0. */
  readonly turn: number;
  readonly column: Column;
  readonly side: Side;
  /** The mover's prospect with best play, or null where the position was too early to solve. */
  readonly before: Prospect | null;
  readonly after: Prospect | null;
  /** It changed who wins with best play or, in an estimate, seems to have. */
  readonly mistake: boolean;
  /** The judgement rests on a search that did not reach the end of the round. */
  readonly estimate: boolean;
  /** What to play instead of a mistake or, with the round lost already, instead of losing it at once. */
  readonly better: Column | null;
}

/** Early positions share this many of the solver's positions, which keeps a whole analysis to a few seconds. */
const BUDGET = { each: 500_000, all: 1_000_000 };

/** In an estimate, a move this far behind the best counts as a mistake. It is more than a well-placed threat is worth. */
const ESTIMATE = { depth: 8, margin: 24 };

/** The prospect of the player to move, for each number of discs. Going backwards, each search helps the next. */
function* prospectsOf(moves: Moves, solver: Solver): Thinking<(Prospect | null)[]> {
  const prospects: (Prospect | null)[] = [];
  let spent = 0;
  for (let discs = moves.length; discs >= 0; discs--) {
    const [played, began] = [moves.slice(0, discs), solver.searched];
    const budget = discs >= SOLVED_FROM ? Infinity : Math.min(BUDGET.each, BUDGET.all - spent);
    // A move that leaves the other player lost was made from a won position.
    if (prospects[0] === 'loss') prospects.unshift('win');
    else if (isWon(played)) prospects.unshift('loss');
    else prospects.unshift((yield* solver.within(budget, solver.prospect(Position.of(played)))) ?? null);
    if (discs < SOLVED_FROM) spent += solver.searched - began;
  }
  return prospects;
}

function* longerWay(position: Position, played: Column): Thinking<Column | null> {
  const [best] = yield* ranked(position, 2, 0);
  const losesAtOnce = position.after(played).canWinNow;
  return best && losesAtOnce && !position.after(best.column).canWinNow ? best.column : null;
}

function* judge(
  moves: Moves,
  turn: number,
  prospects: readonly (Prospect | null)[],
  solver: Solver,
): Thinking<JudgedMove> {
  const [column, position] = [must(moves[turn], 'a move'), Position.of(moves.slice(0, turn))];
  const [before = null, reply = null] = prospects.slice(turn);
  const after = reply && OPPOSITE[reply];
  const estimate = before !== 'loss' && (before === null || after === null);
  const sound = { turn, column, side: sideOnTurn(turn), before, after, estimate, mistake: false, better: null };
  if (before === 'loss') return { ...sound, better: yield* longerWay(position, column) };
  if (!estimate && before === after) return sound;

  const scored = yield* ranked(position, ESTIMATE.depth, ESTIMATE.margin);
  const others = scored.filter((choice) => choice.column !== column);
  if (!estimate) {
    const columns = others.map((choice) => choice.column);
    const budget = turn >= SOLVED_FROM ? Infinity : BUDGET.each;
    return { ...sound, mistake: true, better: (yield* solver.within(budget, solver.best(position, columns))) ?? null };
  }
  const [played, [best]] = [
    must(
      scored.find((choice) => choice.column === column),
      'a score',
    ),
    others,
  ];
  if (!best || best.score <= -WON) return sound;
  const mistake = best.score - played.score > ESTIMATE.margin;
  return mistake ? { ...sound, mistake, better: best.column } : sound;
}

export function* judgeMoves(moves: Moves): Thinking<JudgedMove[]> {
  const solver = new Solver();
  const prospects = yield* prospectsOf(moves, solver);
  const judged: JudgedMove[] = [];
  for (const turn of moves.keys()) {
    judged.push(yield* judge(moves, turn, prospects, solver));
    yield;
  }
  return judged;
}
