import { setImmediate } from 'node:timers/promises';
import type { Scene } from '@crosscade/client';
import type { FourInARowIntent, FourInARowUi } from '@crosscade/client/fourinarow';
import { presenter } from '@crosscade/client/fourinarow';
import type { Moves } from '@crosscade/core/games/fourinarow';
import { COLUMNS, discAt, discsOf, ROWS } from '@crosscade/core/games/fourinarow';
import type { PlainGame } from '../board.ts';

const MARKS = { solid: '#', hollow: 'O', none: '.' };

function boardLines(moves: Moves): string[] {
  const discs = discsOf(moves);
  const rows = Array.from({ length: ROWS }, (_, fromTop) =>
    COLUMNS.map((column) => MARKS[discAt(discs, column, ROWS - fromTop)?.side ?? 'none']).join(' '),
  );
  return [...rows, COLUMNS.join(' ')];
}

const board = ({ snapshot }: Scene<'fourinarow', FourInARowUi>): string[] => boardLines(snapshot.view.moves);

export const plainFourInARow: PlainGame<'fourinarow', FourInARowUi, FourInARowIntent> = {
  presenter,
  help: 'Type a column from 1 to 7, counted from the left. On the board, # is a solid disc and O a hollow one.',
  prompt: (scene) => [...board(scene), scene.status],
  board,
  brief: true,
  async analysis({ snapshot }) {
    const { analysisOf } = await import('@crosscade/client/fourinarow/analysis');
    const { moves, summary, caveat } = await analysisOf(snapshot, setImmediate);
    const lines = moves.map(({ turn, sign, sentence }) => `${turn + 1}. ${sign && `${sign} `}${sentence}`);
    return [...lines, ...(caveat ? [caveat] : []), summary];
  },
};
