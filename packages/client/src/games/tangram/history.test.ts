import { expect, test } from 'vitest';
import { bestTimes } from './history.ts';
import { timedFigures } from './scores.ts';

const times = (...all) => all.map((time) => ({ name: 'Ann', time, date: 0 }));

const SCORES = {
  fastestFive: times(90, 95),
  figures: {
    a: { figure: 'Figure 10', best: times(5, 30) },
    b: { figure: 'Figure 2', best: times(20) },
    c: { figure: 'Solved with a hint', best: [] },
  },
};

test("Fastest Five heads the best times, and each figure's follows, fastest first", () => {
  expect(bestTimes(SCORES).map(({ what, time }) => [what, time])).toEqual([
    ['Fastest Five', 90],
    ['Figure 10', 5],
    ['Figure 2', 20],
  ]);
});

test('the figures that have a time are in the order of their names, numbers too', () => {
  expect(timedFigures(SCORES).map(({ shape }) => shape)).toEqual(['b', 'a']);
});
