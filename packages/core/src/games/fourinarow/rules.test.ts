import { expect, test } from 'vitest';
import { unwrap } from '../../kernel/index.ts';
import { winningLines } from './board.ts';
import { fourinarow } from './rules.ts';

const played = (columns) =>
  [...columns].reduce(
    (state, column) => unwrap(fourinarow.apply(state, fourinarow.actors(state)[0], { column: Number(column) }, 0)),
    fourinarow.start({ first: 1 }),
  );

const linesIn = (columns) =>
  winningLines(played(columns).moves).map((line) => line.map(({ column, row }) => `${column}${row}`).join(' '));

test.each([
  ['across', '4455667', ['41 51 61 71']],
  ['up', '1212121', ['11 12 13 14']],
  ['rising', '12233434474', ['11 22 33 44']],
  ['falling', '76655454414', ['44 53 62 71']],
  ['five long', '112244553', ['11 21 31 41 51']],
])('a line wins: %s', (_way, columns, lines) => {
  expect(linesIn(columns)).toEqual(lines);
  expect(fourinarow.outcome(played(columns)).verdicts).toEqual(['lost', 'won']);
});

test('a line does not run off the top of one column into the next', () => {
  expect(fourinarow.outcome(played('2111121717'))).toBeNull();
});

test('a full column is refused, and a full board is a draw', () => {
  expect(fourinarow.apply(played('333333'), 1, { column: 3 }, 0).reason).toBe('Column 3 is full.');
  expect(fourinarow.outcome(played('121212212121343434434343565656656565777777')).verdicts).toEqual(['draw', 'draw']);
});

test("undo takes back the seat's last disc, with the reply to it", () => {
  expect(fourinarow.undo(played('4433'), 1).moves).toEqual([4, 4]);
  expect(fourinarow.undo(played('4'), 0)).toBeNull();
});
