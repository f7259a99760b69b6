import { expect, test } from 'vitest';
import { CELLS, markAt } from './board.ts';
import { tictactoe } from './rules.ts';

test('the rules allow 255,168 games through 5,478 positions, 958 of them final', () => {
  const endings = { won: 0, lost: 0, draw: 0 };
  const [positions, finals] = [new Set(), new Set()];
  const walk = (state) => {
    const position = CELLS.map((cell) => markAt(state.moves, cell) ?? '.').join('');
    positions.add(position);
    const outcome = tictactoe.outcome(state);
    if (outcome) {
      endings[outcome.verdicts[0]]++;
      finals.add(position);
    }
    for (const seat of tictactoe.actors(state)) {
      for (const cell of CELLS) {
        const next = tictactoe.apply(state, seat, { cell }, 0);
        if (next.ok) walk(next.value);
      }
    }
  };
  walk(tictactoe.start({ first: 0 }));
  expect(endings).toEqual({ won: 131_184, lost: 77_904, draw: 46_080 });
  expect(endings.won + endings.lost + endings.draw).toBe(255_168);
  expect([positions.size, finals.size]).toEqual([5_478, 958]);
});

test("an undo takes back the seat's last move and the answer to it", () => {
  const state = { first: 1, moves: [5, 1, 9] };
  expect(tictactoe.undo(state, 0).moves).toEqual([5]);
  expect(tictactoe.undo(state, 1).moves).toEqual([5, 1]);
  expect(tictactoe.undo({ first: 1, moves: [5] }, 0)).toBeNull();
});
