import { expect, test } from 'vitest';
import { standingsIn } from './standings.ts';

const leader = (game, name) => ({ game, name, won: 1, lost: 0, drawn: 0 });
const time = (title, name) => ({ game: 'tangram', title, name, time: 9_000 });

const boards = {
  leaders: [leader('tangram', 'Bo'), leader('tictactoe', 'Cy'), leader('tangram', 'Ann')],
  times: [time('cat', 'Bo'), time('swan', 'Ann'), time('cat', 'Ann')],
};

test("a game's standings keep the lounge's order, with its times gathered by title", () => {
  expect(standingsIn(boards, 'tangram')).toEqual({
    leaders: [leader('tangram', 'Bo'), leader('tangram', 'Ann')],
    records: [
      { title: 'cat', times: [time('cat', 'Bo'), time('cat', 'Ann')] },
      { title: 'swan', times: [time('swan', 'Ann')] },
    ],
  });
});

test('a game that nobody has played has none', () => {
  expect(standingsIn(boards, 'hangman')).toEqual({ leaders: [], records: [] });
});
