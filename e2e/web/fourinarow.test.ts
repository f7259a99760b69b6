import { expect, test } from 'vitest';
import { audit } from './audit.ts';
import { staticHost } from './hosts.ts';
import {
  button,
  choose,
  describeInBrowser,
  focused,
  narration,
  outOfReach,
  PHONE,
  start,
  untilStatus,
} from './player.ts';

describeInBrowser('Four in a Row in the browser', (visit) => {
  const setUp = async (options) => visit(`${await staticHost()}#/play/fourinarow`, options);

  test('Expert answers a disc dropped by keys, and U takes it back', async () => {
    const page = await setUp();
    await start(page, 'Expert', 'Me');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await narration(page)).at(-1)).toMatch(/^Computer played column/);
    expect(await focused(page)).toMatch(/^Column 3: solid, /);
    await page.keyboard.press('u');
    await expect.poll(() => focused(page)).toBe('Column 3: empty');
  });

  test('two people play on a phone, and see where the round was lost', async () => {
    const page = await setUp(PHONE);
    await choose(page, 'A friend here');
    await start(page, 'Me');
    expect(await outOfReach(page, 'Board')).toEqual([]);
    for (const column of [4, 1, 4, 1, 4, 2, 4]) await page.getByRole('button', { name: `Column ${column}` }).tap();
    await untilStatus(page, /wins!$/);
    await audit(page, 'the board');
    await button(page, 'Analysis').tap();
    await page.getByText(/move 6.*column 4/).waitFor();
    await audit(page, 'the analysis');
  });
});
