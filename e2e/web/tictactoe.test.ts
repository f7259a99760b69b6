import { expect, test } from 'vitest';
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
  narration,
  start,
  status,
  statusBar,
  typeKeys,
  untilStatus,
  WITH_CLOCK,
} from './player.ts';

describeInBrowser('tic-tac-toe in the browser', (visit) => {
  const setUp = async (options) => visit(`${await staticHost()}#/play/tictactoe`, options);

  test('Hard beats a player who clicks the first empty cell', async () => {
    const page = await setUp(WITH_CLOCK);
    await start(page, 'Hard', 'Me');
    while ((await hurry(page)).startsWith('Your')) {
      await page
        .getByRole('button', { name: /, empty$/ })
        .first()
        .click();
    }
    expect(await status(page)).toBe('Computer wins.');
  });

  test("the computer's move is one line of narration, the focus stays, and U takes my move back", async () => {
    const page = await setUp(WITH_CLOCK);
    await start(page, 'Me');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await hurry(page);
    expect((await narration(page)).slice(-2)).toEqual(['You put X on 2.', expect.stringMatching(/^Computer put O/)]);
    expect(await focused(page)).toBe('2, X');

    await page.keyboard.press('u');
    expect(await cellsIn(grid(page, 'Board'), 'empty')).toHaveLength(9);
  });

  test('two people play a series by keys, and a taken cell costs nothing', async () => {
    const page = await setUp();
    await start(page, 'A friend here', 'Best of 3', 'Me');
    await page.keyboard.type('1\n1\n');
    await statusBar(page).getByText('Cell 1 is already taken.').waitFor();
    await page.keyboard.type('4\n2\n5\n3\n');
    await untilStatus(page, 'Player 1 wins the round!');
    await typeKeys(page, '\n');
    await untilStatus(page, "Player 2's move, as X.");
    expect(await page.getByRole('region', { name: 'Score' }).textContent()).toMatch(/1-0\s*Round 2, best of 3/);
  });

  test('two people draw by pointer, and have a rematch', async () => {
    const page = await setUp();
    await start(page, 'A friend here');
    for (const cell of [1, 2, 3, 5, 4, 6, 8, 7, 9]) await button(page, `${cell}, empty`).click();
    await untilStatus(page, 'It is a draw.');
    await button(page, 'Rematch').click();
    expect(await cellsIn(grid(page, 'Board'), 'empty')).toHaveLength(9);
  });

  test('who starts is told only once the coin has landed', async () => {
    const prepare = (page) =>
      page.addInitScript(() => addEventListener('animationstart', ({ target }) => target.getAnimations()[0].pause()));
    const page = await setUp({ reducedMotion: 'no-preference', prepare });
    await start(page, 'A friend here');
    await untilStatus(page, 'Who will start?');
    expect(await page.getByRole('main').textContent()).not.toMatch(/won the toss|'s move|to play/);
    await page.getByRole('img', { name: /^Coin toss/ }).evaluate((coin) => coin.getAnimations()[0].finish());
    await untilStatus(page, "'s move, as X.");
    expect(await moves(page)).toEqual([expect.stringContaining('won the toss')]);
  });

  test('leaving a match against a person asks first, and Escape says no', async () => {
    const page = await setUp();
    await start(page, 'A friend here', 'Me');
    await button(page, 'Leave').click();
    await page.getByRole('dialog', { name: 'Leave the match? Player 2 will win it.' }).waitFor();
    await page.keyboard.press('Escape');
    // The focus is back a moment before the browser tells the page that the dialog has closed.
    await page.locator('dialog').waitFor({ state: 'detached' });
    await expect.poll(() => focused(page)).toBe('Leave');
    await page.keyboard.press('Enter');
    await page.keyboard.press('y');
    await link(page, 'Battleship').waitFor();
    expect(await link(page, 'Continue').count()).toBe(0);
  });

  test('the guide opens on ?, takes the keys while it is open, and Tab is never trapped', async () => {
    const page = await setUp();
    await start(page, 'Me');
    await page.keyboard.press('?');
    await page.getByRole('dialog', { name: 'Guide' }).getByText('Whoever starts is X.').waitFor();
    await page.keyboard.type('1\n');
    await expect.poll(() => focused(page)).toBe('5, empty');
    expect(await moves(page)).toEqual(['You start.']);

    await page.keyboard.press('Shift+Tab');
    expect(await focused(page)).toBe('Light theme');
  });
});
