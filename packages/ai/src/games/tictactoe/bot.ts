import type { Cell, Moves } from '@crosscade/core/games/tictactoe';
import { emptyCells, winningLine } from '@crosscade/core/games/tictactoe';
import { pick, seededRng } from '@crosscade/core/kernel';
import type { Bot } from '../../bot.ts';
import type { Level } from '../../levels.ts';
import { bestCells, trickiestCells } from './minimax.ts';

/** No cell at all, to ask what the other player could do if this turn were passed. */
const PASS = 0;

function winOrBlock(moves: Moves): Cell[] {
  const cells = emptyCells(moves);
  const wins = cells.filter((cell) => winningLine([...moves, cell]));
  if (wins.length > 0) return wins;
  const blocks = cells.filter((cell) => winningLine([...moves, PASS, cell]));
  return blocks.length > 0 ? blocks : cells;
}

/** The cells that each level chooses among at random. */
export const candidates: Readonly<Record<Level, (moves: Moves) => Cell[]>> = {
  beginner: emptyCells,
  medium: winOrBlock,
  hard: bestCells,
  expert: trickiestCells,
};

export const tictactoeBot = (level: Level, seed: string): Bot<'tictactoe'> => ({
  move: ({ view, round }) =>
    Promise.resolve({ cell: pick(seededRng(`${seed}/${round}/${view.moves.length}`), candidates[level](view.moves)) }),
});
