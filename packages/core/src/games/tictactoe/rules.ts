import * as z from 'zod/mini';
import type { Game, Outcome, Seat } from '../../kernel/index.ts';
import { DRAW, ok, refuse, seatSchema, wholeNumber, winFor } from '../../kernel/index.ts';
import type { Moves, TicTacToeMove, TicTacToeOptions, TicTacToeView } from './board.ts';
import { CELLS, seatOnTurn, takenProblem, winningLine } from './board.ts';

interface State {
  readonly first: Seat;
  readonly moves: Moves;
}

export interface TicTacToe {
  readonly options: TicTacToeOptions;
  readonly setup: { readonly first: Seat };
  readonly state: State;
  readonly move: TicTacToeMove;
  readonly view: TicTacToeView;
  readonly gesture: never;
  readonly hint: never;
}

function outcome({ first, moves }: State): Outcome | null {
  if (winningLine(moves)) return winFor(seatOnTurn(first, moves.length - 1));
  return moves.length === CELLS.length ? DRAW : null;
}

const cellSchema = wholeNumber(1, CELLS.length);

export const tictactoe: Game<TicTacToe> = {
  rulesVersion: 1,
  secrets: false,
  realTime: false,
  schemas: {
    options: z.object({}),
    setup: z.object({ first: seatSchema }),
    move: z.object({ cell: cellSchema }),
    view: z.object({ first: seatSchema, moves: z.array(cellSchema) }),
    gesture: z.never(),
  },
  seats: () => 2,
  deal: (_options, { first }) => ({ first }),
  start: ({ first }) => ({ first, moves: [] }),
  actors: (state) => (outcome(state) ? [] : [seatOnTurn(state.first, state.moves.length)]),
  apply({ first, moves }, _seat, { cell }) {
    const problem = takenProblem(moves, cell);
    return problem ? refuse(problem) : ok({ first, moves: [...moves, cell] });
  },
  undo({ first, moves }, seat) {
    const turn = moves.findLastIndex((_cell, index) => seatOnTurn(first, index) === seat);
    return turn < 0 ? null : { first, moves: moves.slice(0, turn) };
  },
  // With nothing to hide, everybody gets the same object, which the lounge then writes once.
  view: (state) => state,
  outcome,
  underWay: ({ moves }) => moves.length >= 2,
};
