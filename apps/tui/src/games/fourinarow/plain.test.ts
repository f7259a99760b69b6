import { expect, test } from 'vitest';
import { piped } from '../../testing/command.ts';

test('a move is a column, a slip costs nothing, and the analysis says what it only estimates', async () => {
  const lines = [...'111111', '1', '8', ...'4455667', '/analysis'];
  const { output } = await piped('play fourinarow --two-players --first me --rounds 2 --name Ann', lines);
  expect(output).toMatch(/Column 1 is full\.[^]*Name a column from 1 to 7/);
  expect(output).toMatch(/Four in a row, along row 1 from column 4 to 7\.[^]*Result: won/);
  expect(output).toMatch(/^1\. .*\(estimate\)\.$[^]*^Up to move \d+ this is an estimate[^]*lost the round at move 10/m);
});
