import * as z from 'zod/mini';
import type { Game, Outcome, Seat } from '../../kernel/index.ts';
import { DRAW, ok, refuse, seatOnTurn, seatSchema, takingTurns, wholeNumber, winFor } from '../../kernel/index.ts';
import type { TicTacToeMove, TicTacToeOptions, TicTacToeView } from './board.ts';
import { CELLS, takenProblem, winningLine } from './board.ts';

export interface TicTacToe {
  readonly options: TicTacToeOptions;
  readonly setup: { readonly first: Seat };
  readonly state: TicTacToeView;
  readonly move: TicTacToeMove;
  readonly view: TicTacToeView;
  readonly gesture: never;
  readonly hint: never;
}

function outcome({ first, moves }: TicTacToeView): Outcome | null {
  if (winningLine(moves)) return winFor(seatOnTurn(first, moves.length - 1));
  return moves.length === CELLS.length ? DRAW : null;
}

const cellSchema = wholeNumber(1, CELLS.length);

export const tictactoe: Game<TicTacToe> = {
  rulesVersion: 1,
  ...takingTurns(outcome),
  schemas: {
    options: z.object({}),
    setup: z.object({ first: seatSchema }),
    move: z.object({ cell: cellSchema }),
    view: z.object({ first: seatSchema, moves: z.array(cellSchema) }),
    gesture: z.never(),
  },

  apply({ first, moves }, _seat, { cell }) {
    const problem = takenProblem(moves, cell);
    return problem ? refuse(problem) : ok({ first, moves: [...moves, cell] });
  },
};
