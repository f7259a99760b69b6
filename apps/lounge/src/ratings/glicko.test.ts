import { expect, test } from 'vitest';
import { afterPeriod, NEWCOMER, settledUntil, strengthAt } from './glicko.ts';

const DAY = 86_400_000;

test("it gives the result of Glickman's worked example", () => {
  const met = [
    { rating: 1400, deviation: 30, score: 1 },
    { rating: 1550, deviation: 100, score: 0 },
    { rating: 1700, deviation: 300, score: 0 },
  ];
  const { rating, deviation, volatility } = afterPeriod({ ...NEWCOMER, deviation: 200 }, met, 0);
  // The paper rounds as it goes, and so prints 1464.06.
  expect(rating).toBeCloseTo(1464.06, 1);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.05999, 4);
});

test("absence widens the deviation, up to a newcomer's, and makes the next series count for more", () => {
  const settled = { ...NEWCOMER, deviation: 60, date: 5 * DAY };
  const after = (days) => Math.round(strengthAt(settled, settled.date + days * DAY).deviation);
  expect([-3, 0.9, 30, 5_000].map(after)).toEqual([60, 60, 83, 350]);
  const win = (date) => afterPeriod(settled, [{ rating: 1500, deviation: 60, score: 1 }], date).rating;
  expect(win(400 * DAY)).toBeGreaterThan(win(settled.date) + 50);
});

test.each([45, 60, 109.9, 110])('a deviation of %d passes 110 on the date that the ranks go by', (deviation) => {
  const last = { ...NEWCOMER, deviation, date: 1_000 };
  const provisional = (date) => strengthAt(last, date).deviation > 110;
  expect([settledUntil(last) - 1, settledUntil(last)].map(provisional)).toEqual([false, true]);
});
