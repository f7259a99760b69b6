import { ok } from '@crosscade/core/kernel';
import { expect, test, vi } from 'vitest';
import { openLeaderboards } from './leaderboards.ts';

test.each([
  ['open when they come', null, 1],
  ['do not cover a match that has begun meanwhile', {}, 0],
])('the leaderboards %s', async (_rule, table, opened) => {
  const lounge = { current: { table: null }, boards: async () => ok({ leaders: [] }), dailies: async () => ok([]) };
  const screens = { holdInput: vi.fn(), open: vi.fn() };
  openLeaderboards({ lounge, screens });
  lounge.current = { table };
  await screens.holdInput.mock.calls[0][0];
  expect(screens.open).toHaveBeenCalledTimes(opened);
});
