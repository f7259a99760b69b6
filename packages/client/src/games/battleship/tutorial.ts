import type { BattleshipMove, Cell } from '@crosscade/core/games/battleship';
import { cellAt, cellName, SIZE } from '@crosscade/core/games/battleship';
import type { Key, Script, Stage } from '../../play/presenter.ts';

const at = (column: number, row: number): Cell => cellAt(column, row, SIZE);

const fire = (column: number, row: number): BattleshipMove => ({ type: 'fire', cell: at(column, row) });

const COACH_FLEET: BattleshipMove = {
  type: 'place',
  ships: [
    { name: 'cruiser', at: at(7, 5), direction: 'down' },
    { name: 'destroyer', at: at(2, 2), direction: 'across' },
  ],
};

export const tutorial = ({ firstRow }: Stage<'battleship'>['settings']): Script<'battleship'> => {
  const named = (column: number, row: number): string => cellName(at(column, row), { size: SIZE, firstRow });
  const typing = (cell: Cell, rest = ''): Key[] => [...cellName(cell, { size: SIZE, firstRow }), ...rest, 'enter'];
  const shot = (column: number, row: number): Key[] => typing(at(column, row));
  const options = { fleet: [3, 2], shootAgain: false, touching: true };
  return {
    options,
    setup: { options, first: 0 },
    beats: [
      { say: 'Each of you hides a fleet, and the first to sink the other wins. Here there are only two ships.' },
      {
        keys: typing(at(1, 1), 'across'),
        say: `Drag a ship, or type where it goes: "${named(1, 1)} across".`,
        touch: 'Drag a ship to where you want it.',
      },
      {
        keys: [...typing(at(4, 6), 'across'), 'n', 'down', 'right', 'r'],
        say: 'Or move it with the arrows. R turns it, and N picks the next ship.',
        touch: 'Tap a ship to pick it, and tap it again to turn it.',
      },
      {
        keys: ['enter'],
        rival: [COACH_FLEET],
        say: 'Enter says that you are ready. Now you take turns to fire.',
        touch: 'Tap Ready when your fleet is in place. Now you take turns to fire.',
      },
      {
        keys: ['up', 'right', 'right'],
        say: 'Aim at the enemy waters with the arrows, or click a cell.',
        touch: 'The large grid is the enemy waters. Choose a cell there.',
      },
      {
        keys: ['enter'],
        say: 'Enter fires. That was a miss, and its peg stays on your chart.',
        touch: 'A tap fires. That was a miss, and its peg stays on your chart.',
      },
      { rival: [fire(2, 1)], say: 'The enemy fires back, and has hit your cruiser.' },
      {
        keys: shot(2, 2),
        rival: [fire(2, 0)],
        say: `You can also type a cell. ${named(2, 2)} is a hit!`,
        touch: `Your next shot, at ${named(2, 2)}, is a hit!`,
      },
      { keys: shot(3, 2), rival: [fire(2, 2)], say: 'Try the cells next to a hit. That sinks the destroyer.' },
      { keys: shot(7, 6), rival: [fire(3, 1)], say: 'Another hit. A ship lies across or down, so which is it?' },
      { keys: shot(7, 5), rival: [fire(4, 1)], say: 'Down. Follow the line to its end.' },
      { keys: shot(7, 7), say: 'The last ship sinks, and you win. A real round ends with an analysis to read.' },
    ],
  };
};
