import type { Scene } from '@crosscade/client';
import type { TicTacToeIntent, TicTacToeUi } from '@crosscade/client/tictactoe';
import { presenter } from '@crosscade/client/tictactoe';
import { markAt } from '@crosscade/core/games/tictactoe';
import type { PlainGame } from '../board.ts';

const threeRows = ({ snapshot }: Scene<'tictactoe', TicTacToeUi>): string[] =>
  [1, 4, 7].map((first) =>
    [first, first + 1, first + 2].map((cell) => markAt(snapshot.view.moves, cell) ?? cell).join(' '),
  );

export const plainTicTacToe: PlainGame<'tictactoe', TicTacToeUi, TicTacToeIntent> = {
  presenter,
  help: 'Type a cell from 1 to 9, counted row by row from the top left.',
  prompt: (scene) => [...threeRows(scene), scene.status],
  board: threeRows,
  brief: true,
  async analysis({ snapshot }) {
    const { moves, summary } = (await import('@crosscade/client/tictactoe/analysis')).analysisOf(snapshot);
    return [...moves.map(({ turn, sentence }) => `${turn + 1}. ${sentence}`), summary];
  },
};
