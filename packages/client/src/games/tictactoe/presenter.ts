import { markAt, markOf } from '@crosscade/core/games/tictactoe';
import { seatOnTurn } from '@crosscade/core/kernel';
import type { Presenter } from '../../play/presenter.ts';
import { who, whoseFirst } from '../../play/wording.ts';
import type { TicTacToeIntent, TicTacToeUi } from './controls.ts';
import { onIntent, onKey, onLine } from './controls.ts';
import { tutorial } from './tutorial.ts';

export const presenter: Presenter<'tictactoe', TicTacToeUi, TicTacToeIntent> = {
  begin: () => ({ cursor: 5 }),
  onKey,
  onIntent,
  onLine,
  actions: () => [],
  hints: () => [
    { keys: 'Arrows/1-9', does: 'choose' },
    { keys: 'Enter', does: 'mark' },
  ],
  prompt({ snapshot }) {
    const seat = seatOnTurn(snapshot.view.first, snapshot.view.moves.length);
    return `${whoseFirst(snapshot, seat)} move, as ${markOf(snapshot.view, seat)}.`;
  },
  starter: (view) => view.first,
  narrate({ snapshot }) {
    const { first, moves } = snapshot.view;
    return moves.map((cell, turn) => ({
      text: `${who(snapshot, seatOnTurn(first, turn))} put ${markAt(moves, cell)} on ${cell}.`,
      cue: 'mark',
    }));
  },
  guide: () => [
    {
      title: 'Rules',
      paragraphs: [
        'Take turns to mark an empty cell. Whoever starts is X.',
        'Three of your marks in a row, a column or a diagonal win. A full board without such a line is a draw.',
      ],
    },
    {
      title: 'Controls',
      paragraphs: [
        'Cells are numbered 1 to 9, row by row from the top left.',
        'Choose a cell with the arrows or its number and press Enter, or click it.',
        'Against the computer, U takes back your last move.',
      ],
    },
  ],
  tutorial,
};
