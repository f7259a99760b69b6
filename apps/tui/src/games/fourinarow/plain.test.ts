import { expect, test } from 'vitest';
import { piped } from '../../testing/command.ts';

test('a move is a column, a slip costs nothing, and the analysis says what it only estimates', async () => {
  const lines = [...'111111', '1', '8', ...'4455667', '/analysis'];
  const { output } = await piped('play fourinarow --two-players --first me --rounds 2 --name Ann', lines);
  expect(output).toMatch(/Column 1 is full\.[^]*Name a column from 1 to 7/);
  expect(output).toMatch(/Four in a row, along row 1 from column 4 to 7\.[^]*Result: won/);
  expect(output).toMatch(/^1\. .*\(estimate\)\.$[^]*^Up to move \d+ this is an estimate[^]*lost the round at move 10/m);
});

test.each([
  ['Four in a Row', /^Four in a Row: Ann v Computer \(Medium\)/m],
  ['four in a row hard, best of 3', /^Four in a Row: Ann v Computer \(Hard\)\. .*Best of 3/m],
  ['fourinarow, best of 3', /^Four in a Row: .*Best of 3/m],
  ['computer beginner four in a row', /^Four in a Row: Ann v Computer \(Beginner\)/m],
  ['tutorial four in a row', /^Tutorial of Four in a Row/m],
])('the menu takes the name that it prints, and a comma after it: %s', async (line, heading) => {
  expect((await piped('--plain', [line])).output).toMatch(heading);
});
