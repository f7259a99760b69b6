import { ok } from '@crosscade/core/kernel';
import { expect, test, vi } from 'vitest';
import { openLeaderboards } from './leaderboards.ts';

vi.mock('@crosscade/client', async (original) => ({
  ...(await original()),
  loadBoards: async () => ok({ leaders: [] }),
}));

test.each([
  ['open when they come', null, 1],
  ['do not cover a match that has begun meanwhile', {}, 0],
])('the leaderboards %s', async (_rule, table, opened) => {
  const [lounge, screens] = [{ current: { table: null } }, { holdInput: vi.fn(), open: vi.fn() }];
  openLeaderboards({ lounge, screens });
  lounge.current = { table };
  await screens.holdInput.mock.calls[0][0];
  expect(screens.open).toHaveBeenCalledTimes(opened);
});
