import { expect, test } from 'vitest';
import { audit } from './audit.ts';
import { staticHost } from './hosts.ts';
import {
  button,
  cellsIn,
  choose,
  describeInBrowser,
  grid,
  hurry,
  link,
  moves,
  outOfReach,
  PHONE,
  start,
  untilStatus,
  WITH_CLOCK,
} from './player.ts';
import { untilStored } from './storage.ts';

const story = (page) => page.getByRole('region', { name: 'Story' });

const analysis = (page) => page.getByRole('dialog', { name: 'Analysis' });

describeInBrowser('around a Battleship match in the browser', (visit) => {
  const setUp = async (options) => visit(`${await staticHost()}#/play/battleship?seed=7`, options);

  test('the story covers no cell of a phone, and goes with the first tap or key, which still acts', async () => {
    const page = await setUp(PHONE);
    await start(page, 'A friend here', 'Me');
    await button(page, 'Lift the curtain').tap();
    await story(page).getByText('Admiral Player 1').waitFor();
    expect(await outOfReach(page, 'Your fleet')).toEqual([]);
    await button(page, 'Ready').tap();

    await button(page, 'Lift the curtain').tap();
    await story(page).getByText('Admiral Player 2').waitFor();
    await page.keyboard.press('n');
    await page.getByRole('button', { name: /^battleship,/, pressed: true }).waitFor();
    expect(await story(page).count()).toBe(0);
  });

  test('the settings outlive a reload, and name the admiral and the rows', async () => {
    const host = await staticHost();
    const page = await visit(host, { colorScheme: 'dark' });
    await link(page, 'Settings').click();
    await page.getByLabel('Name').fill('N'.repeat(99));
    await page.getByRole('alert').waitFor();
    await audit(page, 'the settings');
    await page.getByLabel('Name').fill('Ann');
    await choose(page, '0-9');
    await untilStored(page, '"firstRow":0');
    await page.reload();
    expect(await page.getByLabel('Name').inputValue()).toBe('Ann');

    await page.goto(`${host}#/play/battleship`);
    await start(page, 'Me');
    await story(page).getByText('Admiral Ann').waitFor();
    await button(page, 'Skip').click();
    expect(await story(page).count()).toBe(0);
    expect(await page.locator('.rows span').allTextContents()).toEqual([...'0123456789']);
    await page.keyboard.press('Enter');
    await button(page, 'A0, unknown').click();
    await expect.poll(async () => (await moves(page)).join()).toContain('You fired at A0');
  });

  test('two levels are watched on a phone, with both fleets whole on the screen', async () => {
    const page = await setUp({ ...PHONE, ...WITH_CLOCK });
    await start(page, 'Watch');
    await expect
      .poll(async () => {
        await page.clock.fastForward(1000);
        return (await moves(page)).join();
      })
      .toContain('fired at');
    for (const name of ["North's fleet", "South's fleet"]) {
      const ships = await Promise.all(['ship', 'hit', 'sunk'].map((state) => cellsIn(grid(page, name), state)));
      expect(new Set(ships.flat()).size).toBe(17);
      expect(await outOfReach(page, name)).toEqual([]);
    }
  });

  test("at the end on a phone, the buttons cover neither player's grid", async () => {
    const page = await setUp(PHONE);
    await start(page, 'Me');
    await button(page, 'Ready').click();
    await button(page, 'Give up the round').click();
    await button(page, 'Rematch').waitFor();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    const bar = await grid(page, 'Actions').boundingBox();
    const { y, height } = await grid(page, 'Your fleet').boundingBox();
    expect(y + height).toBeLessThanOrEqual(bar.y);
  });

  test('an upright tablet gives most of its width to the grid in play', async () => {
    const page = await setUp({ viewport: { width: 820, height: 1180 } });
    await start(page, 'Me');
    await button(page, 'Ready').click();
    expect((await grid(page, 'Enemy waters').boundingBox()).width).toBeGreaterThan(520);
    for (const name of ['Enemy waters', 'Your fleet']) expect(await outOfReach(page, name)).toEqual([]);
  });

  test("after a round, the analysis steps through either player's shots", async () => {
    const page = await setUp({ ...WITH_CLOCK, colorScheme: 'light' });
    await start(page, 'Me');
    await page.keyboard.press('Enter');
    for (const target of ['A1', 'E5', 'J10']) {
      await hurry(page);
      await page.keyboard.type(`${target}\n`);
    }
    expect(await button(page, 'Analysis').count()).toBe(0);
    await button(page, 'Give up the round').click();
    await untilStatus(page, 'Computer wins.');

    await page.keyboard.press('a');
    const says = (text) => analysis(page).getByText(text).waitFor();
    await says(/^Shot 1 of 3\. A1: \w+\. Its chance was 8%; the best, [EF][56], had 2\d%\.$/);
    await says(/^Skill: \d+% of the best chances\. Luck:/);
    expect(await analysis(page).getByRole('cell', { name: 'chosen' }).textContent()).toMatch(/^8\s*%/);
    expect(await analysis(page).getByRole('cell', { name: 'best' }).count()).toBe(4);
    await page.keyboard.press('ArrowRight');
    await says('Shot 2 of 3. E5');
    await button(page, 'Next shot').click();
    await says('Shot 3 of 3. J10');
    await audit(page, 'the analysis');
    await page.getByRole('slider', { name: 'Shot' }).fill('1');
    await choose(page, 'Computer (Medium)');
    const [, first] = /Computer fired at (\w+)/.exec((await moves(page)).join());
    await says(new RegExp(`^Shot 1 of \\d\\. ${first}:`));

    await page.keyboard.press('Escape');
    await analysis(page).waitFor({ state: 'detached' });
    await page.keyboard.press('r');
    await untilStatus(page, 'Place your fleet.');
  });
});
