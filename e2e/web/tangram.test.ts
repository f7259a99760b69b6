import { expect, test } from 'vitest';
import { solve } from '../../packages/ai/src/games/tangram/solver.ts';
import { keysFor } from '../../packages/client/src/testing/tangram-keys.ts';
import { gallery } from '../../packages/core/src/games/tangram/index.ts';
import { HOUSE, NOTATION, SOLUTIONS, TOWER } from '../../packages/core/src/testing/figures.ts';
import { loungeHost, staticHost } from './hosts.ts';
import {
  button,
  challenge,
  choose,
  describeInBrowser,
  enterLounge,
  focused,
  link,
  narration,
  openChallenge,
  PHONE,
  start,
  untilStatus,
  WITH_CLOCK,
} from './player.ts';
import { untilStored } from './storage.ts';
import { dragPiece, fingersOf, gripOn, myBoard, openFigures, piecesThatAre, rivalsBoard } from './tangram-hands.ts';

const MY_FILE = `house: ${NOTATION.house}\nhalf: L1 nw\ntower: ${NOTATION.tower}\n`;

const target = (page) => page.getByRole('region', { name: 'Target' }).getByRole('heading');

const untilPieces = (page, state, count) => expect.poll(() => piecesThatAre(page, state).count()).toBe(count);

async function solveByKeys(page) {
  const name = await target(page).textContent();
  await page.keyboard.type(keysFor(gallery().find((figure) => figure.name === name)).join(''));
  return name;
}

describeInBrowser('tangram in a browser', (visit) => {
  async function pickOwn(name, options) {
    const page = await visit(`${await staticHost()}#/tangram/gallery`, options);
    await openFigures(page, MY_FILE);
    await button(page, name).click();
    return page;
  }

  test("a piece carried to the screen's edge does not widen the page", async () => {
    const page = await pickOwn('tower', { viewport: PHONE.viewport });
    await button(page, 'Play').click();
    const { x, y } = await gripOn(page, 0);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(PHONE.viewport.width - 1, y);
    await untilPieces(page, 'in hand', 1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  test('a mouse drags, the wheel turns and a right click flips, and a piece can be taken up again', async () => {
    const page = await pickOwn('tower');
    await button(page, 'Play').click();
    const solution = solve(TOWER.outline);
    await dragPiece(page, { ...solution[0], at: [-4, 0, 8, 0] });
    await untilPieces(page, 'loose', 1);
    for (const placement of solution) await dragPiece(page, placement);
    await untilStatus(page, 'You win!');
    await page.getByRole('region', { name: 'Result' }).getByText('New record').waitFor();
    expect((await narration(page)).join()).toContain('You solved "tower"');
  });

  test('the last piece dropped by touch, and nothing more: solved at once', async () => {
    const page = await pickOwn('house', PHONE);
    await button(page, 'Play').tap();
    const fingers = await fingersOf(page);

    const slot = button(page, '1, large triangle');
    const upright = await slot.innerHTML();
    await slot.tap();
    await expect.poll(() => slot.innerHTML()).not.toBe(upright);

    await fingers.press(await gripOn(page, 0));
    await fingers.move({ x: 180, y: 300 });
    await untilPieces(page, 'in hand', 1);
    await fingers.cancel();
    await expect.poll(() => myBoard(page).getByRole('img').count()).toBe(0);

    await dragPiece(page, { piece: 0, turn: 1, flip: false, at: [2, 0, 0, 0] }, fingers);
    await untilPieces(page, 'loose', 1);
    for (const placement of SOLUTIONS.house) await dragPiece(page, placement, fingers);
    await untilStatus(page, 'You win!');
  });

  test('Fastest Five by keys is entered in the high scores, and marked in the gallery', async () => {
    const page = await visit(`${await staticHost()}#/tangram/scores`);
    await page.getByText('No times yet.').waitFor();
    await link(page, 'Play tangram').click();
    await start(page, 'Fastest Five', 'Animals');
    const names = [];
    while (names.length < 5) names.push(await solveByKeys(page));
    await untilStatus(page, 'You win!');

    await link(page, 'High scores').click();
    for (const name of ['Fastest Five', ...names]) {
      expect(await page.getByRole('list', { name, exact: true }).textContent()).toMatch(/\d:\d\d\.\d\s*Player 1/);
    }
    await link(page, 'Gallery').click();
    await page.getByText(/^5 of \d+ solved$/).waitFor();
    await page.getByRole('button', { name: new RegExp(`^${names[0]}, difficulty \\d, solved, best`) }).waitFor();
  });

  test('a hint places a piece and then shows all, a pause hides the board, and neither traps Tab', async () => {
    const page = await pickOwn('house');
    await button(page, 'Play').click();
    await button(page, 'Hint').click();
    await untilPieces(page, 'in place', 1);
    await page.keyboard.press('h');
    await untilStatus(page, 'Hint: the lines show one solution.');
    await page.keyboard.press('Tab');
    expect(await focused(page)).toBe('1, large triangle');
    await page.keyboard.press('p');
    await untilPieces(page, 'in place', 0);
    await button(page, 'Resume').click();
    await untilPieces(page, 'in place', 1);
  });

  test('a figure file says what it skips and why, and a foreign or huge one is refused', async () => {
    const page = await pickOwn('house');
    await page.getByRole('status').getByText('2 figures, and 1 skipped.').waitFor();
    expect(await page.getByRole('list', { name: 'Skipped figures' }).textContent()).toMatch(/^Figure 2: .*missing/);
    await openFigures(page, 'Dear diary');
    await page.getByRole('status').getByText('That is no figure file').waitFor();
    await openFigures(page, ' '.repeat(10 * 2 ** 20 + 1));
    await page.getByRole('status').getByText('10 MiB at most').waitFor();
    await openFigures(page, MY_FILE.repeat(50));
    await button(page, 'Next figures').click();
    await page.getByText('43–84 of 100').waitFor();
  });

  test('a race fits a phone, and a reload keeps both the wind and the time spent thinking', async () => {
    const page = await pickOwn('house', { ...PHONE, ...WITH_CLOCK });
    await button(page, 'Race…').click();
    await start(page, 'Beginner');
    expect(await target(page).textContent()).toBe('house');
    const parts = [myBoard(page), rivalsBoard(page), target(page), button(page, 'Flip'), button(page, 'Wind, waiting')];
    for (const part of parts) {
      const { x, y, width, height } = await part.boundingBox();
      expect([x >= 0, y >= 0, x + width <= 360, y + height <= 640]).not.toContain(false);
    }

    await page.clock.fastForward(10_000);
    await button(page, 'Wind, ready').click();
    await untilStored(page, '"weapon":"wind"');
    await page.clock.fastForward(2_000);
    await page.reload();
    await rivalsBoard(page).getByText('Wind!').waitFor();
    await button(page, 'Wind, used').waitFor();

    await page.goto(page.url().replace(/#.*/, '#/play/tangram'));
    await start(page, 'Alone');
    await untilStored(page, '"players":[{"name":"Player 1"}]');
    await page.clock.fastForward('10:00');
    await page.reload();
    expect(await page.getByRole('timer', { name: 'Stopwatch' }).textContent()).toMatch(/^1\d:/);
  });

  test('a series takes five figures and no more, and its replay names the racer', async () => {
    const page = await visit(`${await staticHost()}#/play/tangram`, WITH_CLOCK);
    await choose(page, 'The computer', 'Best of Five');
    await button(page, 'Pick figures').click();
    const figures = page.getByRole('list', { name: 'Figures' }).getByRole('button');
    for (let place = 0; place < 5; place++) await figures.nth(place).click();
    expect(await figures.nth(5).isDisabled()).toBe(true);
    await button(page, 'Done').click();
    await start(page);
    for (const round of [1, 2, 3]) {
      await page.getByText(`You ${round - 1}–0`).waitFor();
      await solveByKeys(page);
      await button(page, round < 3 ? 'Next round' : 'Replay').click();
    }
    await page.getByText('Player 1 0–0').waitFor();
  });

  test('a spectator is told whose board a weapon strikes', async () => {
    const { url } = await loungeHost();
    const enter = async (name) => enterLounge(await visit(url), name);
    const [ann, bo, cy] = [await enter('Ann'), await enter('Bo'), await enter('Cy')];
    await challenge(ann, 'Bo', 'Tangram');
    await button(bo, 'Accept').click();
    await link(cy, /Ann v Bo Tangram/).click();
    await untilStatus(cy, 'Ann is making');
    await button(bo, 'Wind, ready').click();
    await expect.poll(() => narration(cy)).toContain("Wind strikes Ann's board.");
  });

  test('two browsers race on a figure from a file that only one of them has', async () => {
    const { url } = await loungeHost();
    const [ann, bo] = [await enterLounge(await visit(url), 'Ann'), await enterLounge(await visit(url), 'Bo')];
    await openChallenge(ann, 'Bo');
    await choose(ann, 'Tangram');
    await button(ann, 'Pick figures').click();
    await openFigures(ann, MY_FILE);
    await button(ann, 'house').click();
    await button(ann, 'Done').click();
    await button(ann, 'Send challenge').click();
    await button(bo, 'Accept').click();

    await untilStatus(bo, 'Make "house"');
    await bo.keyboard.press('3');
    await rivalsBoard(ann).locator('[aria-label="3, medium triangle, in hand"]').waitFor();
    await dragPiece(ann, solve(HOUSE.outline)[0]);
    await rivalsBoard(bo).getByText('1 of 7 pieces').waitFor();
    await bo.keyboard.press('Escape');
    await bo.keyboard.type(keysFor(HOUSE).join(''));
    await untilStatus(bo, 'You win!');
    await untilStatus(ann, 'Bo wins.');
  });
});
