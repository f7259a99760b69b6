import { expect, test } from 'vitest';
import { saved } from '../web/files.ts';
import { staticHost } from '../web/hosts.ts';
import { button, choose, describeInBrowser, link, start, untilStatus } from '../web/player.ts';
import { store, storedTexts, storeText, untilStored, WITHOUT_STORAGE } from '../web/storage.ts';
import { beatFriend, mark, X_WINS } from '../web/tictactoe-hands.ts';

const row = (page, name) => page.getByRole('row', { name, exact: true });

const warning = (page) => page.getByRole('complementary', { name: 'Warning' });

const journals = async (page) => Object.entries(await storedTexts(page)).filter(([key]) => key.startsWith('history/'));

describeInBrowser('history in the browser', (visit) => {
  test("each player's rounds are counted, saved as JSON and CSV, and cleared only after a yes", async () => {
    const url = await staticHost();
    const page = await visit(`${url}#/stats`);
    await page.getByRole('heading', { name: 'Player 1 has played no round yet.' }).waitFor();
    await page.goto(`${url}#/settings`);
    await page.getByLabel('Name').fill('=<b>Ann');
    await page.goto(`${url}#/play/tictactoe`);
    await beatFriend(page);
    await page.goto(`${url}#/play/tictactoe`);
    await start(page, 'The computer', 'Expert');
    await button(page, 'Give up the round').click();
    await untilStatus(page, /gave up/);

    await page.goto(`${url}#/stats`);
    await row(page, 'Computer, Expert 0 0 0 1').waitFor();
    await page.getByRole('heading', { name: '=<b>Ann' }).waitFor();
    await page.getByText('Streak 0, best 1').waitFor();
    const { games } = JSON.parse((await saved(page, 'Download JSON')).text);
    expect(games).toEqual({ tictactoe: { played: 2, won: 1, lost: 0, drawn: 0, quit: 1 } });
    expect((await saved(page, 'Download CSV')).text).toMatch(`\n"'=<b>Ann",tictactoe,device,,1,1,0,0,0\n`);

    await choose(page, 'Player 2');
    await row(page, 'A friend here 0 1 0 0').waitFor();
    await button(page, 'Clear history').click();
    await button(page, 'No').click();
    await button(page, 'Clear history').click();
    await button(page, 'Yes').click();
    await page.getByRole('heading', { name: 'Player 2 has played no round yet.' }).waitFor();
    await page.reload();
    await row(page, 'All 1 0 0 1').waitFor();
    expect(await page.getByRole('radio').count()).toBe(0);
  });

  test("Battleship's accuracy counts my own shots", async () => {
    const url = await staticHost();
    const page = await visit(`${url}#/play/battleship`);
    await start(page, 'Me');
    await button(page, 'Ready').click();
    await button(page, 'A1, unknown').click();
    await button(page, 'A1, unknown').waitFor({ state: 'detached' });
    await button(page, 'Give up the round').click();
    await untilStatus(page, /gave up/);
    await page.goto(`${url}#/stats`);
    await page.getByText(/^(0%: 0|100%: 1) of 1 shot$/).waitFor();
  });

  test('two tabs that finish a round at once both have it counted', async () => {
    const url = await staticHost();
    const first = await visit(`${url}#/play/tictactoe`);
    const second = await first.context().newPage();
    await second.goto(`${url}#/play/tictactoe`);
    for (const tab of [first, second]) {
      await start(tab, 'A friend here', 'Me');
      await mark(tab, X_WINS.slice(0, -1));
    }
    await Promise.all([first, second].map((tab) => mark(tab, X_WINS.slice(-1))));
    await untilStored(first, /"won"[^]*"won"/);
    await expect
      .poll(async () => (await journals(first)).map(([, text]) => text.match(/"verdict"/g).length))
      .toEqual([2]);
    await first.goto(`${url}#/stats`);
    await row(first, 'A friend here 2 0 0 0').waitFor();
  });

  test('the list of matches stays on its page when the tab is looked at again', async () => {
    const url = await staticHost();
    const page = await visit(`${url}#/play/tictactoe`);
    await beatFriend(page);
    await expect.poll(() => journals(page)).toHaveLength(2);
    for (const [key, text] of await journals(page)) {
      const copies = Array.from({ length: 12 }, (_, copy) => text.replace('"match":"', `"match":"${copy}`));
      await storeText(page, key, copies.join(''));
    }
    await page.goto(`${url}#/replays`);
    await button(page, 'Next matches').click();
    // The newcomer shows that everything has been read again.
    await store(page, 'player/newcomer', 'Cy');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.getByRole('radio', { name: 'Cy' }).waitFor({ state: 'attached' });
    expect(await page.getByText(/ of 12$/).textContent()).toBe('11–12 of 12');
  });

  test.each([
    ['a damaged entry', '{"format":1,"da', /One entry of your history could not be read/],
    ["a newer version's entry", '{"format":99,"data":{}}', /A newer Crosscade/],
  ])('%s is reported and kept, and the rest loads', async (_, line, message) => {
    const url = await staticHost();
    const page = await visit(`${url}#/play/tictactoe`);
    await beatFriend(page);
    await expect.poll(() => journals(page)).toHaveLength(2);
    for (const [key, text] of await journals(page)) await storeText(page, key, line + text);
    await page.goto(`${url}#/stats`);
    await row(page, 'A friend here 1 0 0 0').waitFor();
    expect(await warning(page).textContent()).toMatch(message);
    expect((await journals(page)).every(([, text]) => text.startsWith(line))).toBe(true);
  });

  test('a browser without storage says so, and still plays, counts and replays', async () => {
    const url = await staticHost();
    const page = await visit(`${url}#/play/tictactoe`, WITHOUT_STORAGE);
    await warning(page).getByText('Nothing is being saved: this browser allows no storage here.').waitFor();
    await beatFriend(page);
    await link(page, 'Menu').click();
    await link(page, 'Stats').click();
    await row(page, 'A friend here 1 0 0 0').waitFor();
    await link(page, 'Replays').click();
    await link(page, /Tic-tac-toe v Player 2/).click();
    await page.getByRole('slider').waitFor();
  });

  test('the settings do not promise to be saved in a browser without storage', async () => {
    const url = `${await staticHost()}#/settings`;
    const promise = (page) => page.getByText('Changes are saved at once.');
    await promise(await visit(url)).waitFor();
    const page = await visit(url, WITHOUT_STORAGE);
    await link(page, 'Done').waitFor();
    expect(await promise(page).count()).toBe(0);
  });
});
