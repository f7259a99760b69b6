import type { Script } from '../../play/presenter.ts';

export const tutorial = (): Script<'fourinarow'> => ({
  options: {},
  setup: { first: 0 },
  beats: [
    { say: 'Line up four discs: across, up or diagonally. You start, so you have the solid ones.' },
    {
      keys: ['enter'],
      say: 'Enter drops a disc, and so does a click. The middle is the best start.',
      touch: 'Tap a column to drop a disc. The middle is the best start.',
    },
    { rival: [{ column: 4 }], say: 'Discs pile up. Your rival has the hollow ones.' },
    {
      keys: ['left', 'enter'],
      rival: [{ column: 4 }],
      say: 'Left and Right choose a column, and so do the digits 1 to 7. You now have two side by side.',
      touch: 'Build along the bottom row. You now have two side by side.',
    },
    { keys: ['3', 'enter'], rival: [{ column: 4 }], say: 'Watch out: your rival has three in column 4.' },
    { keys: ['4', 'enter'], rival: [{ column: 3 }], say: 'Block it by playing on top.' },
    { keys: ['5', 'enter'], say: 'Now for a trap: three in the bottom row, with room at both ends.' },
    { rival: [{ column: 6 }], say: 'Your rival can block only one of them.' },
    {
      keys: ['2', 'enter'],
      say: 'Four in a row! Against the computer, U takes back a move.',
      touch: 'Four in a row! Against the computer, Undo takes back a move.',
    },
  ],
});
