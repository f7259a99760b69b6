// Games in which two players take turns on one open board, so that the whole state is the list of their moves.
import type { Game, Outcome, Shape } from './game.ts';
import type { Seat } from './seat.ts';
import { other } from './seat.ts';

interface Turns {
  readonly first: Seat;
  readonly moves: readonly number[];
}

interface TurnsShape extends Shape {
  readonly setup: Pick<Turns, 'first'>;
  readonly state: Turns;
  readonly view: Turns;
}

/** Who makes the move with this index, counted from 0. */
export const seatOnTurn = (first: Seat, turn: number): Seat => (turn % 2 === 0 ? first : other(first));

/** The rules that all such games share. */
export const takingTurns = (
  outcome: (state: Turns) => Outcome | null,
): Pick<
  Game<TurnsShape>,
  'secrets' | 'realTime' | 'seats' | 'deal' | 'start' | 'actors' | 'undo' | 'view' | 'outcome' | 'underWay'
> => ({
  secrets: false,
  realTime: false,
  seats: () => 2,
  deal: (_options, { first }) => ({ first }),
  start: ({ first }) => ({ first, moves: [] }),
  actors: (state) => (outcome(state) ? [] : [seatOnTurn(state.first, state.moves.length)]),

  undo({ first, moves }, seat) {
    const turn = moves.findLastIndex((_move, index) => seatOnTurn(first, index) === seat);
    return turn < 0 ? null : { first, moves: moves.slice(0, turn) };
  },

  // With nothing to hide, everybody gets the same object, which the lounge then writes once.
  view: (state) => state,
  outcome,
  underWay: ({ moves }) => moves.length >= 2,
});
