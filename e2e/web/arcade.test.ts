import { expect, test } from 'vitest';
import { audit } from './audit.ts';
import { staticHost } from './hosts.ts';
import {
  button,
  cellsIn,
  describeInBrowser,
  focused,
  grid,
  hurry,
  link,
  moves,
  start,
  statusBar,
  untilStatus,
  WITH_CLOCK,
} from './player.ts';
import { untilStored } from './storage.ts';

describeInBrowser('the arcade on a static host, at a sub-path', (visit) => {
  test('two presses start a game, and nobody is asked for a name', async () => {
    const page = await visit(await staticHost());
    await expect.poll(() => focused(page)).toMatch(/^Battleship/);
    expect(await page.getByRole('textbox').count()).toBe(0);
    await page.keyboard.press('Enter');
    await expect.poll(() => focused(page)).toMatch(/^Start/);
    await page.keyboard.press('Enter');
    await untilStatus(page, 'Place your fleet.');
  });

  test('a match outlives a reload, Back and the menu, and the choices are remembered', async () => {
    const page = await visit(`${await staticHost()}#/play/tictactoe`, WITH_CLOCK);
    await start(page, 'Hard', 'Me');
    await button(page, '1, empty').click();
    await hurry(page);
    const before = await moves(page);
    await untilStored(page, '"cell":5');

    await page.reload();
    await expect.poll(() => moves(page)).toEqual(before);
    await page.goBack();
    expect(await page.getByRole('radio', { name: 'Hard' }).isChecked()).toBe(true);
    await link(page, 'Menu').click();
    await link(page, 'Continue').click();
    await expect.poll(() => moves(page)).toEqual(before);
  });

  test('one seed gives one match', async () => {
    const host = await staticHost();
    async function fleetFor(seed) {
      const page = await visit(`${host}#/play/battleship?seed=${seed}`);
      await start(page);
      return cellsIn(grid(page, 'Your fleet'), 'ship');
    }
    const fleet = await fleetFor('sea%20dog');
    expect(await fleetFor('sea%20dog')).toEqual(fleet);
    expect(await fleetFor('landlubber')).not.toEqual(fleet);
  });

  test('the theme and the mute outlive a reload', async () => {
    const page = await visit(await staticHost(), { colorScheme: 'dark' });
    await button(page, 'Mute').click();
    await button(page, 'Light theme').click();
    await untilStored(page, '"colours":"light"');
    await page.reload();
    await expect.poll(() => page.getByRole('button', { pressed: true }).count()).toBe(2);
    expect(await page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe('light');
  });

  test('a browser without storage warns, and still plays', async () => {
    const blockStorage = () => {
      for (const name of ['indexedDB', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Access is denied.', 'SecurityError');
          },
        });
      }
    };
    const page = await visit(`${await staticHost()}#/play/tictactoe`, {
      prepare: (blank) => blank.addInitScript(blockStorage),
    });
    await page.getByRole('complementary').getByText('Nothing is being saved: Access is denied.').waitFor();
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await audit(page, `the ${colorScheme} storage warning`);
    }
    await start(page, 'A friend here', 'Me');
    await page.keyboard.type('1\n4\n2\n5\n3\n');
    await untilStatus(page, 'Player 1 wins!');
  });

  test('an address that leads nowhere says why, and offers the menu', async () => {
    const host = await staticHost();
    const page = await visit(host);
    const deadEnds = {
      '#/play/chess': 'There is nothing at this address.',
      '#/match/0000': 'That match is over',
      '#/join/CODE': 'No lounge serves this page',
    };
    for (const [hash, reason] of Object.entries(deadEnds)) {
      await page.goto(host + hash);
      await page.getByRole('alert').getByText(reason).waitFor();
      await link(page, 'Back to the menu').click();
    }
  });

  test('hangman alone starts even when the code that picks unplayed words cannot be fetched', async () => {
    const page = await visit(`${await staticHost()}#/play/hangman`);
    await page.route('**/choosing-*.js', (route) => route.abort());
    await start(page);
    await untilStatus(page, 'Guess a letter');
  });

  test('a data file that cannot be read is refused with the reason', async () => {
    const page = await visit(`${await staticHost()}#/settings`);
    await page.evaluate(() => (Blob.prototype.arrayBuffer = () => Promise.reject(new Error('The file has gone.'))));
    await page
      .getByLabel('Import')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{}') });
    await page.getByText('That file could not be read: choose it again.').waitFor();
  });

  test.each([360, 1280])('the posters of an empty history leave no gap, %i wide', async (width) => {
    const page = await visit(`${await staticHost()}#/stats`, { viewport: { width, height: 800 } });
    await link(page, 'Pick a game').waitFor();
    const covered = await page.locator('.posters').evaluate((all) => {
      const area = (element) => element.getBoundingClientRect().width * element.getBoundingClientRect().height;
      return [...all.children].reduce((sum, poster) => sum + area(poster), 0) / area(all);
    });
    expect(covered).toBeCloseTo(1);
  });

  test('a game that fails to load says so, and a reload opens the same match', async () => {
    const page = await visit(`${await staticHost()}#/play/battleship`);
    await page.route('**/Battleship-*.js', (route) => route.abort());
    await button(page, 'Start').click();
    await untilStored(page, '"unfinished":true');
    await button(page, 'Reload').waitFor();
    await page.getByRole('alert').getByText('Any match in play is kept.').waitFor();
    await audit(page, 'the load failure');
    await page.unrouteAll();
    await button(page, 'Reload').click();
    await statusBar(page).getByText('Place your fleet.').waitFor();
  });
});
