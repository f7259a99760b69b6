import type { Cell, Moves } from '@crosscade/core/games/tictactoe';
import { emptyCells, winningLine } from '@crosscade/core/games/tictactoe';

const values = new Map<number, number>();

const positionOf = (moves: Moves): number => moves.reduce((key, cell, turn) => key | (1 << (cell + (turn % 2) * 9)), 0);

/** What the last move is worth to its maker under best play: above 0 wins, and higher wins sooner. */
export function valueOf(moves: Moves): number {
  const position = positionOf(moves);
  let value = values.get(position);
  if (value === undefined) {
    const replies = emptyCells(moves);
    if (winningLine(moves)) value = 1 + replies.length;
    else value = replies.length === 0 ? 0 : -Math.max(...replies.map((cell) => valueOf([...moves, cell])));
    values.set(position, value);
  }
  return value;
}

export function bestCells(moves: Moves): Cell[] {
  const cells = emptyCells(moves);
  const best = Math.max(...cells.map((cell) => valueOf([...moves, cell])));
  return cells.filter((cell) => valueOf([...moves, cell]) === best);
}

const chances = new Map<number, number>();

/** After a move of mine: my chance of winning against a player who marks at random, if I never risk a loss. */
function chanceAfter(moves: Moves): number {
  const position = positionOf(moves);
  let chance = chances.get(position);
  if (chance === undefined) {
    const replies = emptyCells(moves).map((cell) => [...moves, cell]);
    const myBest = (replied: Moves): number =>
      Math.max(0, ...bestCells(replied).map((cell) => chanceAfter([...replied, cell])));
    chance = winningLine(moves)
      ? 1
      : replies.reduce((sum, replied) => sum + (winningLine(replied) ? 0 : myBest(replied)) / replies.length, 0);
    chances.set(position, chance);
  }
  return chance;
}

/** Of the moves that give nothing away, those that leave the other player the most room for error. */
export function trickiestCells(moves: Moves): Cell[] {
  const cells = bestCells(moves);
  const best = Math.max(...cells.map((cell) => chanceAfter([...moves, cell])));
  return cells.filter((cell) => chanceAfter([...moves, cell]) > best - 1e-12);
}
