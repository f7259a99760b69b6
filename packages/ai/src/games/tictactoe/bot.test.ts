import { emptyCells, winningLine } from '@crosscade/core/games/tictactoe';
import { expect, test } from 'vitest';
import { candidates } from './bot.ts';

/** Every way that a game can go, with each move that the level might make against each move there is. */
function endings(level, turn, moves = [], tally = { won: 0, lost: 0, draw: 0 }) {
  const mine = moves.length % 2 === turn;
  if (winningLine(moves)) tally[mine ? 'lost' : 'won']++;
  else if (moves.length === 9) tally.draw++;
  else
    for (const cell of mine ? candidates[level](moves) : emptyCells(moves))
      endings(level, turn, [...moves, cell], tally);
  return tally;
}

test.each([
  ['X', 0],
  ['O', 1],
])('Hard as %s loses against no line of play', (_mark, turn) => {
  const { won, lost } = endings('hard', turn);
  expect(lost).toBe(0);
  expect(won).toBeGreaterThan(0);
});

test('Medium takes a win before it blocks a loss, and can be forked', () => {
  expect(candidates.medium([1, 4, 2, 5])).toEqual([3]);
  expect(candidates.medium([1, 4, 9, 5])).toEqual([6]);
  expect(endings('medium', 1).lost).toBeGreaterThan(0);
});

test('Beginner may play any empty cell', () => {
  expect(candidates.beginner([1, 4, 2, 5])).toEqual([3, 6, 7, 8, 9]);
});

/** Expert's chance of winning when the other player marks at random. */
function againstRandom(turn, moves = []) {
  const mine = moves.length % 2 === turn;
  if (winningLine(moves)) return mine ? 0 : 1;
  const cells = mine ? candidates.expert(moves) : emptyCells(moves);
  return cells.reduce((sum, cell) => sum + againstRandom(turn, [...moves, cell]) / cells.length, 0);
}

test.each([
  ['X', 0, 0.9948],
  ['O', 1, 0.9164],
])('Expert as %s never loses, and beats random play as often as that allows', (_mark, turn, wins) => {
  expect(endings('expert', turn).lost).toBe(0);
  expect(againstRandom(turn)).toBeCloseTo(wins, 4);
});
