import { expect, test } from 'vitest';
import { staticHost } from './hosts.ts';
import {
  button,
  cellsIn,
  describeInBrowser,
  focused,
  grid,
  hurry,
  moves,
  narration,
  outOfReach,
  PHONE,
  start,
  status,
  statusBar,
  untilStatus,
  WITH_CLOCK,
} from './player.ts';
import { WITHOUT_STORAGE } from './storage.ts';

const ROWS = 'A1 across\nA3 across\nA5 across\nA7 across\n';

const cell = (page, name) => grid(page, 'Your fleet').getByRole('button', { name: new RegExp(`^${name},`) });

async function centreOf(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describeInBrowser('Battleship in the browser', (visit) => {
  const setUp = async (options) => visit(`${await staticHost()}#/play/battleship?seed=7`, options);

  test('a whole round against the computer by keys ends with both fleets shown', async () => {
    const page = await setUp(WITH_CLOCK);
    await start(page, 'Hard', 'Quick');
    await page.keyboard.type(`${ROWS}\n`);
    const targets = [...'ABCDEFGHIJ'].flatMap((column) => Array.from({ length: 10 }, (_, row) => column + (row + 1)));
    while ((await hurry(page)).startsWith('Your')) await page.keyboard.type(`${targets.shift()}\n`);

    expect(await status(page)).toBe('Computer wins.');
    expect(await cellsIn(grid(page, 'Your fleet'), 'sunk')).toHaveLength(14);
    expect(await cellsIn(grid(page, 'Enemy waters'), 'unknown')).toEqual([]);
  });

  test('on a phone, the largest board is all within reach, and a volley goes off with its last mark', async () => {
    const page = await setUp({ ...PHONE, ...WITH_CLOCK });
    await start(page, '12x12', 'Salvo', '3 ships', 'Me');
    await button(page, 'Ready').click();
    await untilStatus(page, 'Your volley: 3 shots.');
    expect(await outOfReach(page, 'Enemy waters')).toEqual([]);
    const enemy = grid(page, 'Enemy waters');
    const tap = (name) => enemy.getByRole('button', { name: new RegExp(`^${name},`) }).tap();
    for (const name of ['A1', 'L12']) await tap(name);
    expect([await status(page), await cellsIn(enemy, 'marked')]).toEqual(['2 of 3 marked.', ['A1', 'L12']]);
    await tap('K11');
    await expect.poll(() => cellsIn(enemy, 'unknown')).toHaveLength(141);
  });

  test('a second click on a cell keeps the turn, and the focus stays when the computer fires', async () => {
    const page = await setUp(WITH_CLOCK);
    await start(page, 'Me');
    await button(page, 'Ready').click();
    const b7 = grid(page, 'Enemy waters').getByRole('button', { name: /^B7,/ });
    await b7.click();
    await hurry(page);
    expect(await focused(page)).toMatch(/^B7, (hit|miss)$/);
    await b7.click();
    await statusBar(page).getByText('You have already fired at B7.').waitFor();
    expect(await status(page)).toBe('Your shot.');
    expect(await moves(page)).toHaveLength(3);
  });

  test('on one device a curtain hides both fleets between turns', async () => {
    const page = await setUp();
    await start(page, 'A friend here', 'Quick', 'Them');
    await page.keyboard.type(`\n${ROWS}\n`);
    await untilStatus(page, 'Pass to Player 2. No peeking!');
    expect(await cellsIn(page, 'ship')).toEqual([]);
    expect((await narration(page)).join()).not.toContain('across');

    await button(page, 'Lift the curtain').click();
    const secondFleet = await cellsIn(grid(page, 'Your fleet'), 'ship');
    await button(page, 'Ready').click();
    await button(page, 'J10, unknown').click();
    await untilStatus(page, 'Pass to Player 1. No peeking!');
    expect(await cellsIn(page, 'miss')).toEqual(['J10']);
    expect(await cellsIn(page, 'ship')).toEqual([]);

    await button(page, 'Lift the curtain').click();
    for (const name of secondFleet) await button(page, `${name}, unknown`).click();
    await untilStatus(page, 'Player 1 wins!');
  });

  test('a mouse drags a ship, and a fleet that overlaps is refused with the reason', async () => {
    const page = await setUp();
    await start(page, 'Quick');
    await page.keyboard.type(ROWS);
    await cell(page, 'B7').dragTo(cell(page, 'B5'));
    await button(page, 'Ready').click();
    await statusBar(page).getByText('The destroyer overlaps the cruiser at A5.').waitFor();

    await cell(page, 'B5').dragTo(cell(page, 'J10'));
    await button(page, 'destroyer, I10 across').waitFor();
    await page.keyboard.press('Enter');
    await grid(page, 'Enemy waters').waitFor();
  });

  test('on a phone a finger drags and turns a ship, and every cell is in reach without scrolling', async () => {
    const page = await setUp(PHONE);
    await start(page, 'Quick', 'Me');
    await page.keyboard.type(ROWS);
    expect(await outOfReach(page, 'Your fleet')).toEqual([]);

    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', await centreOf(page, 'A7'));
    for (const name of ['C7', 'F5', 'H4']) await touch('touchMove', await centreOf(page, name));
    await touch('touchEnd');
    await button(page, 'destroyer, H4 across').waitFor();
    await cell(page, 'H4').tap();
    await button(page, 'destroyer, H4 down').waitFor();

    await button(page, 'Ready').tap();
    await untilStatus(page, 'Your shot.');
    expect(await outOfReach(page, 'Enemy waters')).toEqual([]);
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 360]);
  });

  test('on a phone both grids fit under the warning that nothing is saved', async () => {
    const page = await setUp({ ...PHONE, ...WITHOUT_STORAGE });
    await start(page, 'Me');
    await page.getByRole('complementary', { name: 'Warning' }).waitFor();
    const advice = await page.getByText('Drag a ship to move it.').boundingBox();
    expect(advice.y + advice.height).toBeLessThanOrEqual((await button(page, 'Ready').boundingBox()).y);
    await button(page, 'Ready').tap();
    await untilStatus(page, 'Your shot.');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(await outOfReach(page, 'Enemy waters')).toEqual([]);
    expect(await outOfReach(page, 'Your fleet')).toEqual([]);
  });
});
