import { sideOnTurn } from '@crosscade/core/games/fourinarow';
import { seatOnTurn } from '@crosscade/core/kernel';
import type { Presenter } from '../../play/presenter.ts';
import { whoseFirst } from '../../play/wording.ts';
import type { FourInARowIntent, FourInARowUi } from './controls.ts';
import { onIntent, onKey, onLine } from './controls.ts';
import { narrate } from './narration.ts';
import { tutorial } from './tutorial.ts';

export const presenter: Presenter<'fourinarow', FourInARowUi, FourInARowIntent> = {
  begin: () => ({ cursor: 4 }),
  onKey,
  onIntent,
  onLine,
  actions: () => [],
  hints: () => [
    { keys: 'Arrows/1-7', does: 'choose' },
    { keys: 'Enter', does: 'drop' },
  ],
  prompt({ snapshot }) {
    const { first, moves } = snapshot.view;
    return `${whoseFirst(snapshot, seatOnTurn(first, moves.length))} move, with a ${sideOnTurn(moves.length)} disc.`;
  },
  starter: (view) => view.first,
  narrate,
  guide: () => [
    {
      title: 'Rules',
      paragraphs: [
        'Take turns to drop a disc into a column, where it falls to the lowest free place. Whoever starts has the solid discs, and the other the hollow ones.',
        'Four of your discs in a line win: across, up or diagonally. A full board without such a line is a draw.',
      ],
    },
    {
      title: 'Controls',
      paragraphs: [
        'Columns are numbered 1 to 7 from the left, and rows 1 to 6 from the bottom.',
        'Choose a column with Left and Right or its number and press Enter, or click it.',
        'Against the computer, U takes back your last move. After a round, A shows where it was won and lost.',
      ],
    },
    {
      title: 'Tips',
      paragraphs: [
        'The middle column is part of the most lines, so take it early.',
        'Before you drop, look at the place above yours: you are handing it to the other player.',
        'One threat gets blocked. Make two at once, side by side or one above the other.',
      ],
    },
  ],
  tutorial,
};
