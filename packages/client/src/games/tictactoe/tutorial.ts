import type { Script } from '../../play/presenter.ts';

export const tutorial = (): Script<'tictactoe'> => ({
  options: {},
  setup: { first: 0 },
  beats: [
    { say: 'Get three of your marks in a row, a column or a diagonal. You start, so you are X.' },
    {
      keys: ['up', 'left'],
      say: 'The arrows move the cursor, and so do the digits 1 to 9.',
      touch: 'Choose an empty cell. A corner is a good start.',
    },
    { keys: ['enter'], say: 'Enter marks the cell. So does a click.', touch: 'A tap marks the cell.' },
    { rival: [{ cell: 5 }], say: 'Now it is the turn of O, who takes the centre.' },
    { keys: ['9', 'enter'], rival: [{ cell: 3 }], say: 'You take the far corner. But O has two in a line: 3 and 5.' },
    { keys: ['7', 'enter'], say: 'Block it on 7. That also makes two threats at once, on 4 and on 8.' },
    { rival: [{ cell: 4 }], say: 'O can block only one of them.' },
    {
      keys: ['8', 'enter'],
      say: 'Three in a row! Against the computer, U takes back a move.',
      touch: 'Three in a row! Against the computer, Undo takes back a move.',
    },
  ],
});
