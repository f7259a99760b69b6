import { expect, test } from 'vitest';
import { roundTimeAt } from './round-time.ts';

const running = { at: 500, startedAt: 1_000, ending: null, paused: false, playback: null };

test('round time follows the clock, but never goes back before the snapshot', () => {
  expect([3_000, 1_200].map((now) => roundTimeAt(running, now))).toEqual([2_000, 500]);
});

test.each([{ paused: true }, { ending: { by: 'play' } }, { playback: { kind: 'replay' } }])(
  'it stands still with %j',
  (halt) => {
    expect(roundTimeAt({ ...running, ...halt }, 3_000)).toBe(500);
  },
);
