import { expect, test } from 'vitest';
import { chromiumPath } from '../browser.ts';
import { describeWith } from '../needs.ts';
import { loungeHost } from './hosts.ts';
import { message } from './lounge-hands.ts';
import {
  button,
  cellsIn,
  challenge,
  enterLounge,
  giveName,
  grid,
  link,
  makeInvite,
  start,
  statusBar,
  untilStatus,
  useBrowser,
  WITH_CLOCK,
} from './player.ts';
import { store } from './storage.ts';

async function takeTurns(pages, cells) {
  for (const [turn, cell] of cells.entries()) await button(pages[turn % 2], `${cell}, empty`).click();
}

describeWith({ Chromium: chromiumPath }, 'browsers in a lounge', () => {
  const visit = useBrowser();
  const enter = async (url, name, options) => enterLounge(await visit(url, options), name);

  test('a challenge is declined, withdrawn, then accepted from the menu and played out across a reload', async () => {
    const { url } = await loungeHost();
    const [ann, bo] = [await enter(url, 'Ann'), await enter(url, 'Bo')];
    const popUp = bo.getByRole('dialog', { name: 'Ann challenges you' });
    await ann.getByRole('list', { name: 'Players' }).getByText('In a browser').waitFor();

    await challenge(ann, 'Bo', 'Quick');
    expect(await popUp.textContent()).toMatch(/Battleship\s*Quick rules/);
    await button(popUp, 'Decline').click();
    await ann.getByRole('main').getByText('Bo declined your challenge.').waitFor();

    await challenge(ann, 'Bo');
    await popUp.waitFor();
    await button(ann, 'Withdraw').click();
    await popUp.waitFor({ state: 'detached' });

    await link(bo, 'Menu').click();
    await challenge(ann, 'Bo', 'Tic-tac-toe', 'Me');
    await button(popUp, 'Accept').click();
    await takeTurns([ann, bo], [1, 4]);
    await button(ann, '4, O').waitFor();
    await bo.reload();
    await takeTurns([ann, bo], [2, 5, 3]);
    await untilStatus(ann, 'You win!');
    await untilStatus(bo, 'Ann wins.');

    await button(bo, 'Leave').click();
    await button(bo, 'Make an invite').waitFor();
    await statusBar(ann).getByText('Bo has left.').waitFor();
  });

  test('without a secure context an invite is still copied, and its match is played to the end', async () => {
    const { url } = await loungeHost({ publicUrl: 'http://lounge.test/' });
    const insecure = url.replace('localhost', 'lounge.test');
    const ann = await enter(insecure, 'Ann');
    expect(await ann.evaluate(() => isSecureContext)).toBe(false);
    const invite = await makeInvite(ann, 'Quick', 'Me');
    await button(ann, 'Copy link').click();
    await ann.getByText('Copied').first().waitFor();
    await message(ann).press('ControlOrMeta+V');
    expect(await message(ann).inputValue()).toBe(invite);

    const bo = await visit(insecure + new URL(invite).hash);
    await giveName(bo, 'Bo');
    await button(bo, 'Shuffle').waitFor();
    const fleet = await cellsIn(grid(bo, 'Your fleet'), 'ship');
    for (const page of [ann, bo]) await button(page, 'Ready').click();
    for (const name of fleet) await button(ann, `${name}, unknown`).click();
    await untilStatus(ann, 'You win!');
    await untilStatus(bo, 'Ann wins.');
  });

  test('a taken name and a stale invite each get a sentence and a way on, and a known player goes straight in', async () => {
    const { url } = await loungeHost();
    const ann = await enter(url, 'Ann', { permissions: ['clipboard-read', 'clipboard-write'] });
    const stale = await makeInvite(ann);
    await button(ann, 'Withdraw').click();
    await button(ann, 'Withdraw').waitFor({ state: 'detached' });

    const bo = await visit(stale);
    await bo
      .getByRole('alert')
      .getByText(/invite/)
      .waitFor();
    await link(bo, 'Go to the lounge').click();
    await giveName(bo, 'ann');
    await bo.getByRole('alert').getByText(/name/).waitFor();
    await giveName(bo, 'Bo');
    await button(bo, 'Challenge Ann').waitFor();

    await link(ann, 'Menu').click();
    await link(ann, 'Tic-tac-toe').click();
    await ann.getByRole('radio', { name: 'Someone in the lounge' }).check();
    await button(ann, 'Start').click();
    await button(ann, 'Copy link').click();
    await ann.getByRole('main').getByText('Copied.').waitFor();
    await bo.goto('about:blank');
    await bo.goto(await ann.evaluate(() => navigator.clipboard.readText()));
    for (const page of [ann, bo]) await grid(page, 'Board').waitFor();
  });

  test('two tabs can be two players, and each keeps its seat through a reload', async () => {
    const { url } = await loungeHost();
    const ann = await enter(url, 'Ann');
    const invite = await makeInvite(ann, 'Tic-tac-toe', 'Me');
    const bo = await ann.context().newPage();
    await bo.goto(invite);
    await button(bo, 'Join as someone else').click();
    await giveName(bo, 'Bo');
    await untilStatus(bo, "Ann's move");
    for (const page of [ann, bo]) await page.reload();
    await untilStatus(ann, 'Your move');
    await untilStatus(bo, "Ann's move");
  });

  test('a match goes on after the lounge has been down, and Back does not give it up', async () => {
    const lounge = await loungeHost();
    const ann = await enter(lounge.url, 'Ann');
    const bo = await visit(await makeInvite(ann, 'Tic-tac-toe', 'Me'));
    await giveName(bo, 'Bo');
    await takeTurns([ann, bo], [1, 4]);
    await button(ann, '4, O').waitFor();

    await lounge.stop();
    await statusBar(ann).getByText('Reconnecting…').waitFor();
    await ann.goBack();
    await link(ann, 'Back to your match').click();
    await button(ann, '2, empty').click();
    await lounge.restart();
    await button(bo, '2, X').waitFor();
  });

  test('a player who changes their name is listed under the new one', async () => {
    const { url } = await loungeHost();
    const [ann, bo] = [await enter(url, 'Ann'), await enter(url, 'Bo')];
    await button(bo, 'Change name').click();
    await enterLounge(bo, '<b>Bob</b>');
    await button(ann, 'Challenge <b>Bob</b>').waitFor();
    await button(ann, 'Challenge Bo').waitFor({ state: 'detached' });
  });

  test('a move clock counts down on the screen', async () => {
    const { url } = await loungeHost();
    const ann = await enter(url, 'Ann');
    // The form's own clocks could run out on a slow machine, so this one comes in as one of last time's choices.
    const terms = { game: 'battleship', options: { fleet: [2], shootAgain: false, touching: true }, clock: 3600 };
    await store(ann, 'choices/battleship', { opponent: 'lounge', level: 'medium', terms });
    const bo = await visit(await makeInvite(ann), WITH_CLOCK);
    await giveName(bo, 'Bo');
    await bo.getByText('3600 s a move').waitFor();
    await bo.getByRole('timer').waitFor();
    await bo.clock.fastForward('30:00');
    await expect.poll(() => bo.getByRole('timer').textContent()).toMatch(/^2\d:\d\d$/);
  });

  test('a challenge does not cover a game against the computer', async () => {
    const { url } = await loungeHost();
    const [ann, bo] = [await enter(url, 'Ann'), await enter(url, 'Bo')];
    await bo.goto(`${url}#/play/tictactoe`);
    await start(bo, 'Me');
    await challenge(ann, 'Bo');
    await link(bo, 'You are challenged').click();
    await button(bo, 'Accept').click();
    await untilStatus(bo, 'Place your fleet.');
  });
});
