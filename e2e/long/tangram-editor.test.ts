import { expect, test } from 'vitest';
import { solve } from '../../packages/ai/src/games/tangram/solver.ts';
import { keysFor } from '../../packages/client/src/testing/tangram-keys.ts';
import { gallery, readNotation, shapeKey } from '../../packages/core/src/games/tangram/index.ts';
import { HOUSE } from '../../packages/core/src/testing/figures.ts';
import { chromiumPath } from '../browser.ts';
import { describeWith } from '../needs.ts';
import { loungeProcess } from '../processes.ts';
import { newKey, sshLounge, sshPath } from '../ssh.ts';
import { terminal, tmuxPath } from '../terminal.ts';
import { audit } from '../web/audit.ts';
import { saved } from '../web/files.ts';
import { staticHost } from '../web/hosts.ts';
import {
  button,
  choose,
  enterLounge,
  link,
  openChallenge,
  PHONE,
  status,
  untilStatus,
  useBrowser,
} from '../web/player.ts';
import { storedTexts } from '../web/storage.ts';
import { buildByEye, fingersOf, rivalsBoard } from '../web/tangram-hands.ts';

const NAME = '<b>Hut</b> & co';

const verdict = (page) => page.getByRole('region', { name: 'Your figure' }).getByRole('status');

async function makeFigure(page, pointer) {
  await verdict(page).waitFor();
  await buildByEye(page, solve(HOUSE.outline), { x: -1.5, y: 1.5 }, pointer);
  await expect.poll(() => verdict(page).textContent()).toMatch(/^Valid: \d stars?, \d+ solutions?\.$/);
  await audit(page, 'the editor');
  await button(page, 'Save').click();
  await page.getByLabel('Name', { exact: true }).fill(NAME);
  await page.keyboard.press('Enter');
  await page.getByText(`"${NAME}" is in the gallery`).waitFor();
}

describeWith({ Chromium: chromiumPath, tmux: tmuxPath }, "tangram's editor", () => {
  const visit = useBrowser();

  test('a figure made on a phone is raced against a terminal, with its outline and without', async () => {
    const lounge = await loungeProcess();
    const ann = terminal(['join', lounge.url, '--name', 'Ann']);
    const bo = await enterLounge(await visit(lounge.url, PHONE), 'Bo');
    const fingers = await fingersOf(bo);
    await bo.goto(`${lounge.url.replace(/\/$/, '')}/#/tangram/editor`);
    await makeFigure(bo, fingers);

    async function challenge(outline) {
      await bo.goto(bo.url().replace(/#.*/, '#/lounge'));
      await openChallenge(bo, 'Ann');
      await choose(bo, 'Tangram', outline, 'Off');
      await button(bo, 'Pick figures').click();
      await choose(bo, 'Mine');
      await button(bo, NAME).click();
      await button(bo, 'Done').click();
      await button(bo, 'Send challenge').click();
      await ann.shows(/Bo challenges you/);
      ann.press('Enter');
      await ann.shows(/Make "<b>Hut<\/b> & co"/);
      await untilStatus(bo, `Make "${NAME}"`);
    }

    await challenge('Beside it');
    ann.type('1a2eeeea3e');
    await rivalsBoard(bo).getByText('2 of 7 pieces').waitFor();
    await buildByEye(bo, solve(HOUSE.outline).slice(0, 4), { x: 1, y: 3 }, fingers);
    await buildByEye(bo, solve(HOUSE.outline), { x: 1, y: 3 }, fingers);
    await untilStatus(bo, 'You win!');
    await ann.shows(/Bo wins/);
    ann.press('l');
    await button(bo, 'Leave').click();

    await challenge('On the board');
    ann.type(keysFor(HOUSE).join(''));
    await ann.shows(/You win!/);
    await untilStatus(bo, 'Ann wins.');
  });

  test('a figure made with a mouse goes into a file, and by its link to a phone and a terminal', async () => {
    const maker = await visit(`${await staticHost()}#/tangram/editor`);
    await makeFigure(maker);
    await button(maker, 'Share').click();
    const address = await maker.getByLabel('Link to the figure').inputValue();
    const file = await saved(maker, 'Export');
    const { value } = readNotation(file.text.split('\n')[1]);
    expect([value.name, shapeKey(value)]).toEqual([NAME, shapeKey(HOUSE)]);

    await terminal(['play', 'tangram', '--no-outline', '--figure', address]).shows(
      /Make "<b>Hut.*0 of 7 pieces joined/,
    );

    const friend = await visit(address, PHONE);
    await friend.getByRole('heading', { name: NAME }).waitFor();
    await audit(friend, "a figure's link");
    await button(friend, 'Keep it in my gallery').click();
    await button(friend, NAME).click();
    await audit(friend, 'my figures');
    await button(friend, 'Edit').click();
    await expect.poll(() => verdict(friend).textContent()).toMatch(/^Valid/);
    await friend.keyboard.press('7');
    await friend.keyboard.press('Backspace');
    await expect.poll(() => verdict(friend).textContent()).toBe('1 piece to go.');
    await expect.poll(async () => JSON.parse((await storedTexts(friend))['figure-draft']).data.board).toHaveLength(6);
    await friend.reload();
    await expect.poll(() => verdict(friend).textContent()).toBe('1 piece to go.');
  });

  test('"Next figure" goes on through the gallery, and leaving returns to it', async () => {
    const page = await visit(`${await staticHost()}#/tangram/gallery?show=people`, PHONE);
    const figures = page.getByRole('list', { name: 'Figures' }).getByRole('button');
    await figures.first().click();
    await button(page, 'Play').click();
    for (const last of [false, true]) {
      await untilStatus(page, /^Make "/);
      const [, name] = /"(.*)"/.exec(await status(page));
      await page.keyboard.type(keysFor(gallery().find((figure) => figure.name === name)).join(''));
      await link(page, 'High scores').waitFor();
      await button(page, last ? 'Leave' : 'Next figure').click();
    }
    await page.getByText(/^2 of \d+ solved$/).waitFor();
  });
});

describeWith({ ssh: sshPath, tmux: tmuxPath }, "tangram's editor over ssh", () => {
  test("offers no export, and keeps a visitor's figure for that visitor alone", async () => {
    const [lounge, key] = [await sshLounge(), newKey()];
    const ann = await lounge.screen('ann', { key, command: 'play tangram --figure cat --name Ann' });
    await ann.shows(/Make "cat"/);
    ann.type(keysFor(gallery().find(({ name }) => name === 'cat')).join(''));
    await ann.shows(/Next figure/);
    ann.type('n');
    await ann.shows(/0 of 7 pieces/);
    ann.press('Escape');
    await ann.shows(/Save for later/);
    ann.press('Down', 'Down', 'Down', 'Enter');
    await ann.shows(/TANGRAM GALLERY/);
    ann.type('e1a2eeeea3ea4a5a6a7a');
    await ann.shows(/Valid: /);
    ann.enter('\rOddity');
    await ann.shows(/Share a link/);
    expect(ann.screen()).not.toContain('Export');

    const command = 'play tangram --figure oddity';
    await (await lounge.screen('bo', { key: newKey(), command })).shows(/There is no figure called "oddity"/);
    await (await lounge.screen('ann', { key, command })).shows(/Make "Oddity"/);
  });
});
