import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { keysFor } from '../../packages/client/src/testing/tangram-keys.ts';
import { gallery } from '../../packages/core/src/games/tangram/index.ts';
import { chromiumPath, QUIET } from '../browser.ts';
import { describeWith } from '../needs.ts';
import { temporaryFolder } from '../processes.ts';
import { setWord } from '../web/hangman-hands.ts';
import { BUILT_APP, loungeHost, staticHost } from '../web/hosts.ts';
import { button, link, moves, start, untilStatus, useBrowser, WITH_CLOCK } from '../web/player.ts';
import { beatFriend, mark } from '../web/tictactoe-hands.ts';

const WITH_WORKER = { serviceWorkers: 'allow' };

const untilKept = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

const isWaiting = (page) => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

/** Null in the middle of a reload. */
const releaseOf = (page) => page.evaluate(() => document.documentElement.dataset.release ?? 'first').catch(() => null);

/** As in a real release, every script and style has a new name, and the old names are gone. */
function release(folder) {
  const assets = readdirSync(join(folder, 'assets')).filter((name) => /\.(js|css)$/.test(name));
  const rewrite = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
  for (const name of ['index.html', 'sw.js', 'build.json', ...assets.map((asset) => join('assets', asset))])
    rewrite(name, (text) => assets.reduce((changed, asset) => changed.replaceAll(asset, `next-${asset}`), text));
  for (const asset of assets) renameSync(join(folder, 'assets', asset), join(folder, 'assets', `next-${asset}`));
  rewrite('index.html', (text) => text.replace('<html', '<html data-release="next"'));
  rewrite('sw.js', (text) => text.replace(/"revision":"/g, '$&next'));
}

describeWith({ Chromium: chromiumPath }, 'the installed web app', () => {
  const visit = useBrowser();

  async function releasedDuringGame() {
    const folder = temporaryFolder();
    cpSync(BUILT_APP, folder, { recursive: true });
    const url = await staticHost(folder);
    const page = await visit(`${url}#/play/tictactoe`, WITH_WORKER);
    await untilKept(page);
    await start(page, 'A friend here', 'Me');
    await mark(page, [1, 4]);
    release(folder);
    // A browser merges a look for updates into one that is under way, which may have seen the old release.
    const look = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect.poll(() => look().then(() => isWaiting(page)), { interval: 250 }).toBe(true);
    return { page, url };
  }

  test('Chromium would install it, from a sub-path and from a lounge', async () => {
    // Nothing can be installed from the private windows that other tests use.
    const profile = await chromium.launchPersistentContext(temporaryFolder(), {
      executablePath: chromiumPath,
      args: QUIET,
    });
    onTestFinished(() => profile.close());
    for (const url of [await staticHost(), (await loungeHost()).url]) {
      const page = await profile.newPage();
      await page.goto(url);
      const devTools = await profile.newCDPSession(page);
      const { errors, manifest } = await devTools.send('Page.getAppManifest');
      expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], url, url]);
      expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    }
  });

  test('all the games and the proof work offline, after a visit to the menu alone', async () => {
    const folder = temporaryFolder();
    cpSync(BUILT_APP, folder, { recursive: true });
    const url = await staticHost(folder);
    const page = await visit(url, WITH_WORKER);
    await untilKept(page);
    // Playwright's offline mode may not reach a worker, so the host loses its files too.
    renameSync(join(folder, 'assets'), join(folder, 'gone'));
    await page.context().setOffline(true);
    await page.goto(`${url}?from=a-messenger`);
    await link(page, 'Tic-tac-toe').click();
    await beatFriend(page);

    await page.goto(`${url}#/play/battleship`);
    await start(page, 'Expert', 'Me');
    await button(page, 'Ready').click();
    await button(page, 'A1, unknown').click();
    await expect.poll(async () => (await moves(page)).join()).toMatch('Computer fired');

    await page.goto(`${url}#/play/hangman`);
    await start(page, 'The computer guesses', 'Expert');
    await setWord(page, 'garden');
    await expect.poll(async () => (await moves(page)).join()).toMatch('Computer guessed');

    await page.goto(`${url}#/play/fourinarow`);
    await start(page, 'Expert', 'Them');
    await expect.poll(async () => (await moves(page)).join()).toMatch('Computer played column 4');

    await page.goto(`${url}#/play/tangram`);
    await start(page);
    const name = await page.getByRole('region', { name: 'Target' }).getByRole('heading').textContent();
    await page.keyboard.type(keysFor(gallery().find((figure) => figure.name === name)).join(''));
    await untilStatus(page, /solved|win/i);

    await page.goto(`${url}#/battleship/proof`);
    await page.getByRole('spinbutton', { name: 'Rounds' }).fill('5');
    await button(page, 'Run').click();
    await link(page, 'Download').waitFor();
  });

  test('an update waits through a game and its other screens, comes at the menu, and the game goes on', async () => {
    const { page, url } = await releasedDuringGame();
    await mark(page, [2]);
    const before = await moves(page);
    await page.goto(`${url}#/stats`);
    await page.getByRole('heading', { name: 'Player 1 has played no round yet.' }).waitFor();
    expect(await releaseOf(page)).toBe('first');

    await link(page, 'Menu').click();
    await expect.poll(() => releaseOf(page)).toBe('next');
    await link(page, 'Continue').click();
    await expect.poll(() => moves(page)).toEqual(before);
    await mark(page, [5, 3]);
    await untilStatus(page, 'Player 1 wins!');
  });

  test('a screen that loads on demand does not wake the worker, which would hold an update back', async () => {
    const page = await visit(await staticHost(), WITH_WORKER);
    await untilKept(page);
    await page.reload();
    await link(page, 'Tic-tac-toe').click();
    await start(page);
    const sources = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => /\.(js|css)$|lounge\.json$/.test(name))
        .map(({ name, workerFinalSourceType }) => `${name.split('.').at(-1)} from ${workerFinalSourceType}`),
    );
    expect(new Set(sources)).toEqual(new Set(['js from cache', 'css from cache', 'json from network']));
  });

  test('the menu in a second tab does not bring an update down on a game in the first', async () => {
    const { page, url } = await releasedDuringGame();
    const second = await page.context().newPage();
    await second.goto(url);
    await link(second, 'Continue').waitFor();
    await mark(page, [2, 5, 3]);
    await page.goto(`${url}#/stats`);
    await page.getByRole('row', { name: 'A friend here 1 0 0 0' }).waitFor();
    expect([await releaseOf(page), await releaseOf(second), await isWaiting(page)]).toEqual(['first', 'first', true]);
    await link(page, 'Menu').click();
    await second.close();
    // Under Playwright every tab has the focus all along, so none gains it when another closes.
    const comeBack = () => page.evaluate(() => dispatchEvent(new Event('focus'))).catch(() => null);
    await expect.poll(() => comeBack().then(() => releaseOf(page))).toBe('next');
  });

  test("a lounge's page is kept only after its first screen, and the lounge's own answers never are", async () => {
    const lounge = await loungeHost();
    const stopped = async (page) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
    };
    const page = await visit(lounge.url, { ...WITH_WORKER, prepare: stopped });
    await link(page, 'Hangman').waitFor();
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    await page.clock.fastForward(60_000);
    await page.clock.resume();
    await untilKept(page);
    const answered = () =>
      page.evaluate(() =>
        Promise.all(
          ['lounge.json', 'healthz', 'metrics'].map((path) =>
            fetch(path).then(
              ({ ok }) => ok,
              () => false,
            ),
          ),
        ),
      );
    expect(await answered()).toEqual([true, true, true]);

    await lounge.stop();
    expect(await answered()).toEqual([false, false, false]);
    await page.reload();
    await link(page, 'Tic-tac-toe').click();
    await beatFriend(page);
    await lounge.restart();
  });

  test('on plain http there is no service worker, and nothing misses it', async () => {
    const url = (await staticHost()).replace('127.0.0.1', 'lounge.test');
    const page = await visit(`${url}#/play/tictactoe`, { ...WITH_WORKER, ...WITH_CLOCK });
    expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
    await beatFriend(page);
  });

  async function onPlainHttp() {
    const folder = temporaryFolder();
    cpSync(BUILT_APP, folder, { recursive: true });
    const url = (await staticHost(folder)).replace('127.0.0.1', 'lounge.test');
    const page = await visit(url);
    await button(page, 'Download now').waitFor();
    return { folder, url, page };
  }

  test('on plain http a download that lost a file can be tried again, and then lacks nothing', async () => {
    const { folder, url, page } = await onPlainHttp();
    const lost = join(
      folder,
      'assets',
      readdirSync(join(folder, 'assets')).find((name) => /^Hangman-.*js$/.test(name)),
    );
    renameSync(lost, `${lost}.gone`);
    await button(page, 'Download now').click();
    await page.getByText(/check your connection/).waitFor();
    renameSync(`${lost}.gone`, lost);
    await button(page, 'Download now').click();
    await page.getByText(/^Ready for offline play/).waitFor();

    renameSync(join(folder, 'assets'), join(folder, 'gone'));
    await page.goto(`${url}#/play/hangman`);
    await start(page, 'The computer guesses', 'Expert');
    await setWord(page, 'garden');
    await expect.poll(async () => (await moves(page)).join()).toMatch('Computer guessed');
  });

  test("on plain http a page does not take the next version's files for its own", async () => {
    const { folder, page } = await onPlainHttp();
    release(folder);
    await button(page, 'Download now').click();
    await page.getByText(/reload the page/).waitFor();
    await page.reload();
    await button(page, 'Download now').click();
    await page.getByText(/^Ready for offline play/).waitFor();
  });

  test.each(['gzip', 'br'])('a lounge sends %s, and lets only hashed files be kept unchecked', async (encoding) => {
    const { url } = await loungeHost();
    const get = (path) => fetch(url + path, { headers: { 'accept-encoding': encoding } });
    const [script] = /assets\/[\w-]+\.js/.exec(await (await get('')).text());
    const answer = await get(script);
    expect(await answer.text()).toBe(readFileSync(join(BUILT_APP, script), 'utf8'));
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      'content-encoding': encoding,
      'content-type': 'text/javascript',
      'cache-control': expect.stringContaining('immutable'),
      vary: 'Accept-Encoding',
    });
    for (const path of ['', 'sw.js', 'manifest.webmanifest'])
      expect((await get(path)).headers.get('cache-control')).toBe('no-cache');
  });
});
