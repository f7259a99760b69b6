import { emptyCells, winningLine } from '@crosscade/core/games/tictactoe';
import { expect, test } from 'vitest';
import { analyse } from './analysis.ts';

test('answering the centre at an edge loses, where any corner would have held', () => {
  const { moves, losingTurn, summary } = analyse([5, 2, 1, 9, 7, 3, 4], { X: 'Ann', O: 'You' });
  expect(losingTurn).toBe(1);
  expect(moves[1]).toMatchObject({ mark: 'O', cell: 2, effect: 'lost', holding: [1, 3, 7, 9] });
  expect(moves[1].sentence).toBe('You took 2, which lost the round: 1, 3, 7 or 9 would have held the draw.');
  expect(moves[6].sentence).toBe('Ann took 4, and won.');
  expect(summary).toMatch(/^You lost the round at move 2/);
});

test('a blunder that went unpunished is not the move that lost', () => {
  const { moves, losingTurn } = analyse([5, 2, 8, 1, 7, 3]);
  expect(moves[1].sentence).toContain('could have lost');
  expect(moves[2].effect).toBe('threw-away-win');
  expect(losingTurn).toBe(4);
  expect([0, 1, 2, 4].map((turn) => moves[turn].flag)).toEqual([
    null,
    'Could have lost',
    'Missed a win',
    'The losing move',
  ]);
});

test('a perfect draw, and a round left unfinished, have no losing move', () => {
  expect(analyse([5, 1, 9, 3, 2, 8, 4, 6, 7]).summary).toBe('Neither player made a mistake.');
  expect(analyse([5, 2]).losingTurn).toBeNull();
  expect(analyse([]).moves).toEqual([]);
});

const endings = (moves) =>
  winningLine(moves) || moves.length === 9 ? [moves] : emptyCells(moves).flatMap((cell) => endings([...moves, cell]));

/** Every game is a turn or a mirror image of one that opens in one of these ways. */
const OPENINGS = ['12', '13', '15', '16', '19', '21', '24', '25', '27', '28', '51', '52'];

test("in every game that is won, the losing move is the loser's, and nothing changes after it", () => {
  const wrong = OPENINGS.flatMap((opening) => endings([...opening].map(Number))).filter((game) => {
    const { moves, losingTurn } = analyse(game);
    if (!winningLine(game)) return losingTurn !== null;
    const changes = moves.slice(losingTurn + 1).some(({ effect }) => effect !== 'kept');
    return losingTurn === null || losingTurn % 2 !== game.length % 2 || changes || !moves[losingTurn].holding.length;
  });
  expect(wrong).toEqual([]);
});
