import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../packages/client/src/index.ts';
import { audit } from '../web/audit.ts';
import { guess, guessWord, setForFriend, setWord } from '../web/hangman-hands.ts';
import { loungeHost, staticHost } from '../web/hosts.ts';
import {
  button,
  describeInBrowser,
  focused,
  link,
  outOfReach,
  PHONE,
  start,
  typeKeys,
  untilStatus,
} from '../web/player.ts';
import { beatFriend } from '../web/tictactoe-hands.ts';

const SCREENS = [
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
  ['a light desktop', { viewport: { width: 1440, height: 900 }, colorScheme: 'light' }],
];

describeInBrowser('hangman and the screens around the games, for everybody', (visit) => {
  test.each([
    ['the menu', async () => staticHost(), (page) => link(page, 'Hangman')],
    ["a lounge's menu", async () => (await loungeHost()).url, (page) => button(page, 'Enter')],
    ['an invite link', async () => `${(await loungeHost()).url}#/join/CODE`, (page) => button(page, 'Join')],
  ])('%s needs at most 100 KB of gzipped script', async (_, address, landmark) => {
    const scripts = [];
    const collect = (request) => request.url().endsWith('.js') && scripts.push(request.response());
    const page = await visit(await address(), { prepare: (tab) => tab.on('request', collect) });
    await landmark(page).waitFor();
    const sizes = await Promise.all(scripts.map(async (response) => gzipSync(await (await response).body()).length));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(100_000);
  });

  test.each(SCREENS)('hangman passes the audit on %s', async (_, screen) => {
    const page = await visit(`${(await loungeHost()).url}#/play/hangman`, screen);
    await button(page, 'Use my own words').waitFor();
    await audit(page, 'the setup');
    await button(page, 'Use my own words').click();
    await page.getByLabel('Words', { exact: true }).fill('Word,Clue\notter,Swims\n12,None');
    await page.getByRole('list', { name: 'Skipped' }).waitFor();
    await audit(page, 'the word list');
    await button(page, 'Cancel').click();
    await start(page, 'A friend here', 'Them');
    await button(page, 'Lift the curtain').click();
    await page.getByLabel('Secret word').waitFor();
    await audit(page, 'the secret');
    await setWord(page, 'the quick brown fox jumps over a sly dog', 'Typists know it');
    await button(page, 'Lift the curtain').click();
    await button(page, 'Whole phrase').waitFor();
    await guess(page, 'ez');
    expect(await outOfReach(page, 'Letters')).toEqual([]);
    await audit(page, 'the guessing');
    await button(page, 'Whole phrase').click();
    await audit(page, 'the whole word');
    await button(page, 'Cancel').click();
    await button(page, 'Give up the round').click();
    await button(page, 'Yes').click();
    await untilStatus(page, /gave up/);
    await audit(page, 'the end');
  });

  test('the longest word, in the largest alphabet and with the longest clue, leaves a phone its keys', async () => {
    const page = await visit(`${await staticHost()}#/play/hangman`, PHONE);
    await setForFriend(page, 'превысокомногорассмотрительствующийъёжик', 'Long title. '.repeat(10).trim());
    await button(page, 'Ф, untried').tap();
    await button(page, 'Ф, wrong').waitFor();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(await outOfReach(page, 'Letters')).toEqual([]);
    const tops = await page
      .getByRole('img', { name: /^Word: / })
      .locator('span')
      .evaluateAll((places) => places.map((place) => place.offsetTop));
    expect([...new Set(tops)].map((line) => tops.filter((top) => top === line).length)).toEqual([20, 20]);
  });

  test.each(SCREENS)('history, help and tutorials pass the audit on %s', async (_, screen) => {
    const { url } = await loungeHost();
    const page = await visit(url, screen);
    async function auditAt(path, ready) {
      await page.goto(`${url}#/${path}`);
      await page.getByText(ready).first().waitFor();
      await audit(page, path);
    }
    await auditAt('stats', 'has played no round yet');
    await page.goto(`${url}#/play/tictactoe`);
    await beatFriend(page);
    await button(page, 'Analysis').click();
    await audit(page, 'the analysis');
    await button(page, 'Back to the game').click();
    await button(page, 'Replay').click();
    await page.getByRole('slider').waitFor();
    await audit(page, 'a replay');
    for (const game of GAME_IDS) {
      await page.goto(`${url}#/play/${game}`);
      await link(page, 'Tutorial').click();
      await page.getByRole('slider').fill('7');
      await audit(page, `the tutorial of ${game}`);
    }
    await auditAt('stats', 'Clear history');
    await auditAt('replays', 'v Player 2');
    await auditAt('help', 'Getting around');
    await auditAt('settings', 'Balloons');
    await auditAt('goodbye', 'One more game');
  });

  test('two people play hangman by keys alone, in an alphabet that their keyboard lacks', async () => {
    const page = await visit(`${await staticHost()}#/play/hangman`);
    await start(page, 'A friend here', 'Them');
    await page.keyboard.press('Enter');
    await expect.poll(() => page.evaluate(() => document.activeElement.labels?.[0]?.textContent)).toBe('Secret word');
    await page.keyboard.insertText('βάμμα');
    await typeKeys(page, '\n');
    await button(page, 'Lift the curtain').waitFor();
    await typeKeys(page, '\n');
    await button(page, 'Whole word').waitFor();
    await page.keyboard.press('End');
    await guessWord(page, 'όχι');
    await page.getByRole('img', { name: '5 lives left' }).waitFor();
    for (const key of ['Tab', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expect.poll(() => focused(page)).toBe('Β, right');
  });
});
