import * as z from 'zod/mini';
import type { Game, Outcome, Seat } from '../../kernel/index.ts';
import {
  checked,
  DRAW,
  ok,
  refuse,
  seatOnTurn,
  seatSchema,
  takingTurns,
  wholeNumber,
  winFor,
} from '../../kernel/index.ts';
import type { FourInARowMove, FourInARowOptions, FourInARowView } from './board.ts';
import { COLUMNS, fullProblem, heightOf, isWon, MOST_DISCS, ROWS } from './board.ts';

export interface FourInARow {
  readonly options: FourInARowOptions;
  readonly setup: { readonly first: Seat };
  /** Nothing is hidden. */
  readonly state: FourInARowView;
  readonly move: FourInARowMove;
  readonly view: FourInARowView;
  readonly gesture: never;
  readonly hint: never;
}

function outcome({ first, moves }: FourInARowView): Outcome | null {
  if (isWon(moves)) return winFor(seatOnTurn(first, moves.length - 1));
  return moves.length === MOST_DISCS ? DRAW : null;
}

const columnSchema = wholeNumber(1, COLUMNS.length);

const movesSchema = checked(z.array(columnSchema), (moves) =>
  COLUMNS.some((column) => heightOf(moves, column) > ROWS) ? `A column holds at most ${ROWS} discs.` : null,
);

export const fourinarow: Game<FourInARow> = {
  rulesVersion: 1,
  ...takingTurns(outcome),
  schemas: {
    options: z.object({}),
    setup: z.object({ first: seatSchema }),
    move: z.object({ column: columnSchema }),
    view: z.object({ first: seatSchema, moves: movesSchema }),
    gesture: z.never(),
  },

  apply({ first, moves }, _seat, { column }) {
    const problem = fullProblem(moves, column);
    return problem ? refuse(problem) : ok({ first, moves: [...moves, column] });
  },
};
