// A sweep over the screens with a finger that bounces, and a page that is reloaded at every step.
import { expect, test } from 'vitest';
import { keysFor } from '../../packages/client/src/testing/tangram-keys.ts';
import { gallery } from '../../packages/core/src/games/tangram/index.ts';
import { lives } from './hangman-hands.ts';
import { loungeHost, staticHost } from './hosts.ts';
import { pair, say, takeTurns } from './lounge-hands.ts';
import {
  button,
  cellsIn,
  choose,
  describeInBrowser,
  enterLounge,
  giveName,
  grid,
  link,
  makeInvite,
  outOfReach,
  PHONE,
  start,
  status,
  statusBar,
  untilStatus,
  WITH_CLOCK,
} from './player.ts';
import { mark, X_WINS } from './tictactoe-hands.ts';

/** The page's clock is held, so the second tap comes within the guard's time however busy the machine is. */
async function tapTwice(page, control, cameUp) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 500);
  await tap();
  await cameUp.waitFor();
  await tap();
  await page.clock.resume();
  await page.locator('.shield').waitFor({ state: 'detached' });
}

/** The same for a key. */
async function enterTwice(page, cameUp) {
  await page.keyboard.press('Shift');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 500);
  await page.keyboard.press('Enter');
  await cameUp.waitFor();
  await page.keyboard.press('Enter');
  await page.clock.resume();
}

async function reloaded(page, text) {
  await untilStatus(page, text);
  await page.reload();
  await untilStatus(page, text);
}

const heading = (page, name) => page.getByRole('heading', { name });

const fleet = (page) => cellsIn(grid(page, 'Your fleet'), 'ship');

const smallText = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('body *:not(svg *, .spoken-only)')]
      .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim() !== ''))
      .filter((element) => element.checkVisibility() && parseFloat(getComputedStyle(element).fontSize) < 12)
      .map(({ outerHTML }) => outerHTML.slice(0, 80)),
  );

describeInBrowser('slips', (visit) => {
  const phone = async (hash, options) => visit(`${await staticHost()}${hash}`, { ...PHONE, ...WITH_CLOCK, ...options });

  test('Battleship for two shows no fleet to the other, and keeps one that is being arranged', async () => {
    const page = await phone('');
    await tapTwice(page, link(page, 'Battleship'), button(page, 'Start'));
    await choose(page, 'A friend here', 'Me');
    await page.getByLabel('Friend', { exact: true }).fill('Bo');
    await tapTwice(page, button(page, 'Start'), button(page, 'Lift the curtain'));
    await reloaded(page, /^Pass to Player 1/);
    await tapTwice(page, button(page, 'Lift the curtain'), button(page, 'Ready'));
    await button(page, 'Shuffle').click();
    const arranged = await fleet(page);
    await button(page, 'Guide').click();
    await link(page, 'Tutorial').click();
    await untilStatus(page, /hides a fleet/);
    await button(page, 'Next').click();
    await untilStatus(page, /^Drag a ship to where/);
    await tapTwice(page, button(page, 'Quit'), button(page, 'Lift the curtain'));
    await page.reload();
    await button(page, 'Lift the curtain').click();
    await expect.poll(() => fleet(page)).toEqual(arranged);
    await tapTwice(page, button(page, 'Ready'), button(page, 'Lift the curtain'));
    await reloaded(page, /^Pass to Bo/);
    await button(page, 'Lift the curtain').click();
    await enterTwice(page, button(page, 'Lift the curtain'));
    expect(await status(page)).toMatch(/^Pass to Player 1/);
    await enterTwice(page, heading(page, "Player 1's shot."));
    expect(await status(page)).toBe("Player 1's shot.");
    await enterTwice(page, button(page, 'Lift the curtain'));
    await reloaded(page, /^Pass to Bo/);
  });

  test('hangman loses one life to one guess, and its secret is in a password field', async () => {
    const page = await phone('#/play/hangman');
    await tapTwice(page, button(page, 'Start'), button(page, /^Whole/));
    expect(await lives(page)).toMatch(/^6/);
    await tapTwice(page, button(page, /^Whole/), button(page, 'Guess'));
    await page.getByLabel(/^The whole/).fill('zzzz');
    await tapTwice(page, button(page, 'Guess'), button(page, /^Whole/));
    await reloaded(page, /5 lives/);
    await page.goto(page.url().replace(/#.*/, '#/play/hangman'));
    await start(page, 'A friend here');
    await button(page, 'Lift the curtain').click();
    expect(await page.getByLabel('Secret word').getAttribute('type')).toBe('password');
  });

  test('a series goes on by one round, a rematch starts once, and a cleared history stays cleared', async () => {
    const page = await phone('#/play/tictactoe');
    await start(page, 'A friend here', 'Best of 3', 'Me');
    await mark(page, X_WINS);
    await reloaded(page, /wins the round/);
    await tapTwice(page, button(page, 'Leave'), page.getByRole('dialog'));
    await tapTwice(page, button(page, 'No'), statusBar(page));
    await tapTwice(page, button(page, 'Next round'), heading(page, "Player 2's move"));
    await mark(page, [9, 1, 8, 2, 4, 3]);
    await tapTwice(page, button(page, 'Replay'), button(page, 'Quit'));
    await tapTwice(page, button(page, 'Quit'), button(page, 'Rematch'));
    await tapTwice(page, button(page, 'Rematch'), button(page, '1, empty'));
    await reloaded(page, /^Player 1's move/);
    await mark(page, X_WINS);
    await link(page, 'Menu').click();
    await tapTwice(page, link(page, 'Stats'), button(page, 'Clear history'));
    await tapTwice(page, button(page, 'Clear history'), page.getByRole('dialog'));
    await button(page, 'Yes').click();
    await page.getByText('has played no round yet').waitFor();
    for (let step = 0; step < 2; step++) await page.goBack();
    await untilStatus(page, /wins the round/);
    await page.goto(page.url().replace(/#.*/, '#/stats'));
    await page.getByText('has played no round yet').waitFor();
  });

  test('tangram stands still behind the guide, and in a pause through a reload', async () => {
    const page = await phone('#/play/tangram');
    await choose(page, 'The computer', 'Expert');
    await tapTwice(page, button(page, 'Start'), button(page, 'Pause'));
    await tapTwice(page, button(page, 'Guide'), page.getByRole('dialog'));
    await page.clock.fastForward(600_000);
    await tapTwice(page, button(page, 'Back to the game'), button(page, 'Pause'));
    await untilStatus(page, /^Make/);
    await tapTwice(page, button(page, 'Pause'), button(page, 'Resume'));
    await reloaded(page, 'Paused.');
    expect(await smallText(page)).toEqual([]);
  });

  test('the proof keeps its results, and the settings no name that is too long', async () => {
    const page = await phone('#/battleship/proof');
    await page.getByLabel('Rounds', { exact: true }).fill('100000');
    await tapTwice(page, button(page, 'Run'), button(page, 'Stop'));
    await tapTwice(page, button(page, 'Stop'), button(page, 'Run'));
    await page.getByText('Stopped').waitFor();
    await link(page, 'Menu').click();
    await tapTwice(page, link(page, 'Settings'), heading(page, 'Settings'));
    await page.getByLabel('Name').fill('x'.repeat(24));
    await page.keyboard.press('x');
    await page.getByText('at most 24').waitFor();
    await link(page, 'Done').click();
    await link(page, 'Settings').click();
    expect(await page.getByLabel('Name').inputValue()).toBe('');
  });

  test('an invite says what it is, a rematch fetches its player, and a used invite asks for no name', async () => {
    const { url } = await loungeHost();
    const ann = await enterLounge(await visit(url, { ...PHONE, ...WITH_CLOCK }), 'Ann');
    const invite = await makeInvite(ann, 'Tic-tac-toe', 'Me');
    const bo = await visit(invite, { ...PHONE, ...WITH_CLOCK });
    await heading(bo, 'Ann invites you to Tic-tac-toe.').waitFor();
    await bo.getByLabel('Name').fill('Bo');
    await tapTwice(bo, button(bo, 'Join'), statusBar(bo));
    await reloaded(ann, /^Your move/);
    await takeTurns([ann, bo], X_WINS);
    await tapTwice(ann, button(ann, 'Rematch'), statusBar(ann).getByText('You have asked Bo'));
    await button(ann, 'Replay').click();
    await button(ann, 'Quit').waitFor();
    await button(bo, 'Rematch').click();
    await untilStatus(ann, /^Your move/);
    await (await visit(invite)).getByText('has been used').waitFor();
  });

  test('a fleet outlives a reload in a lounge, and a refusal goes when the lounge is back', async () => {
    const host = await loungeHost();
    const ann = await enterLounge(await visit(host.url), 'Ann');
    const bo = await enterLounge(await visit(host.url), 'Bo');
    await host.stop();
    await ann.getByText('Reconnecting').waitFor();
    await say(ann, 'anybody?');
    await ann.getByText('cannot be reached').waitFor();
    await host.restart();
    await ann.getByText('cannot be reached').waitFor({ state: 'detached' });
    await pair(ann, bo, 'Bo', 'Battleship');
    await button(ann, 'Shuffle').click();
    const arranged = await fleet(ann);
    await ann.reload();
    await expect.poll(() => fleet(ann)).toEqual(arranged);
  });

  test('a solved figure has its shape in the high scores', async () => {
    const page = await visit(`${await staticHost()}#/play/tangram`);
    await start(page);
    const [, name] = /"(.*)"/.exec(await status(page));
    await page.keyboard.type(keysFor(gallery().find((figure) => figure.name === name)).join(''));
    await link(page, 'High scores').click();
    await page.locator('.figure .shape svg:not([viewBox="0 0 24 24"])').waitFor();
  });

  test('at 320 px the lobby fits, a slow board says that it is coming, and a chat line leaves the way back free', async () => {
    const { url } = await loungeHost();
    const narrow = { ...PHONE, viewport: { width: 320, height: 568 } };
    const ann = await enterLounge(await visit(url, narrow), 'Ann');
    expect(await ann.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const prepare = (page) => page.route(/TicTacToe.*\.js/, (route) => held.then(() => route.continue()));
    const bo = await visit(await makeInvite(ann, 'Tic-tac-toe'), { prepare });
    await giveName(bo, 'Bo');
    await bo.getByText('Setting up the board').waitFor();
    release();
    await say(bo, 'Good luck!');
    const [toast, back] = await Promise.all(
      [ann.getByText('Good luck!', { exact: true }), link(ann, 'Menu')].map((shown) => shown.boundingBox()),
    );
    expect(toast.x).toBeGreaterThan(back.x + back.width);
  });

  test.each([
    ['with a service worker', 'allow', () => undefined],
    ['over plain http', 'block', (page) => page.addInitScript(() => delete Navigator.prototype.serviceWorker)],
  ])('a guest of a lounge gets ready for offline play at once, %s', async (_how, serviceWorkers, prepare) => {
    const host = await loungeHost();
    const page = await visit(host.url, { serviceWorkers, prepare });
    await button(page, 'Download now').click();
    await page.getByText(/^Ready for offline play/).waitFor();
    await host.stop();
    await link(page, 'Tangram').click();
    await start(page);
  });

  test('over plain http the offline copy has the daily puzzles, their calendar, the proof and the word lists', async () => {
    const host = await loungeHost();
    const prepare = (page) => page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const page = await visit(host.url, { prepare });
    await button(page, 'Download now').click();
    await page.getByText(/^Ready for offline play/).waitFor();
    await host.stop();
    await link(page, /^Word/).click();
    await untilStatus(page, 'Guess a letter');
    await page.goto(`${host.url}#/daily`);
    await page.getByRole('region', { name: 'Calendar' }).waitFor();
    await page.goto(`${host.url}#/battleship/proof`);
    await page.getByRole('spinbutton', { name: 'Rounds' }).fill('1');
    await button(page, 'Run').click();
    await link(page, 'Download').waitFor();
    await page.goto(`${host.url}#/play/hangman`);
    await button(page, 'Use my own words').click();
    await page.getByRole('dialog', { name: 'My own words' }).waitFor();
  });

  test.each([
    [320, 568],
    [740, 360],
  ])('at %i by %i all of both fleets is in reach, in text of 12 px', async (width, height) => {
    const page = await phone('#/play/battleship', { viewport: { width, height } });
    await start(page, 'Best of 3', 'Me');
    expect([await outOfReach(page, 'Your fleet'), await smallText(page)]).toEqual([[], []]);
    await button(page, 'Ready').click();
    await untilStatus(page, 'Your shot.');
    expect([await outOfReach(page, 'Enemy waters'), await smallText(page)]).toEqual([[], []]);
    const own = await grid(page, 'Your fleet').boundingBox();
    expect(own.y + own.height).toBeLessThanOrEqual(height);
  });
});
