import { expect, test } from 'vitest';
import { keysFor } from '../../packages/client/src/testing/tangram-keys.ts';
import { gallery } from '../../packages/core/src/games/tangram/index.ts';
import { chromiumPath } from '../browser.ts';
import { describeLayouts } from '../layouts.ts';
import { describeWith } from '../needs.ts';
import { temporaryFolder } from '../processes.ts';
import { terminal, tmuxPath } from '../terminal.ts';
import { alerts, handoverLink, hears, players, say } from '../web/lounge-hands.ts';
import {
  button,
  cellsIn,
  challenge,
  enterLounge,
  giveName,
  grid,
  link,
  PHONE,
  untilStatus,
  useBrowser,
} from '../web/player.ts';

/** Clicks the first place where a terminal matches this pattern. */
async function click(player, pattern) {
  const { input, index } = await player.shows(new RegExp(pattern));
  const above = input.slice(0, index).split('\n');
  const place = `0;${above.at(-1).length + 1};${above.length}`;
  player.type(`\x1b[<${place}M\x1b[<${place}m`);
}

describeWith({ Chromium: chromiumPath, tmux: tmuxPath }, 'a lounge of terminals and browsers', () => {
  const visit = useBrowser();
  const enter = async (url, name) => enterLounge(await visit(url), name);

  async function join(url, name) {
    const player = terminal(['join', url, '--name', name]);
    await player.shows(/Things to do/);
    return player;
  }

  describeLayouts((startLounge) => {
    test('a terminal challenges a browser, chat flows both ways, and a second browser watches', async () => {
      const { url } = await startLounge();
      const [ann, bo] = [await join(url, 'Ann'), await enter(url, 'Bo')];
      await players(bo).getByText('free, in a terminal').waitFor();
      await say(bo, '{red-bg}hello');
      await ann.shows(/Bo: \{red-bg\}hello/);
      ann.enter('<b>hi</b>');
      await hears(bo, 'Ann: <b>hi</b>');

      await click(ann, 'free · browser');
      await click(ann, 'Tic-tac-toe');
      await ann.shows(/Who starts/);
      await click(ann, 'Me ');
      // The form's title says the same as its button, which comes last.
      await click(ann, 'Send challenge');
      await bo.getByRole('dialog', { name: 'Ann challenges you' }).getByText('Ann starts').waitFor();
      await button(bo, 'Accept').click();
      const cy = await enter(url, 'Cy');
      await link(cy, 'Ann v Bo').click();

      await ann.shows(/Your move, as X/);
      ann.press('C-t');
      ann.enter('5 is mine');
      await hears(bo, 'Ann: 5 is mine');
      await say(bo, 'we shall see');
      await ann.shows(/Bo: we shall see/);
      for (const [hers, his] of [
        [5, 1],
        [2, 3],
      ]) {
        ann.enter(`${hers}`);
        await button(cy, `${hers}, X`).waitFor();
        await untilStatus(bo, 'Your move');
        await button(bo, `${his}, empty`).click();
        await ann.shows(new RegExp(`Bo put O on ${his}`));
      }
      ann.enter('8');
      await ann.shows(/You win!/);
      for (const page of [bo, cy]) await untilStatus(page, 'Ann wins');
    });

    test('a browser challenges a terminal, and a second terminal watches', async () => {
      const { url } = await startLounge();
      const [ann, bo] = [await join(url, 'Ann'), await enter(url, 'Bo')];
      await challenge(bo, 'Ann', 'Tic-tac-toe', 'Me', 'Best of 3');
      await ann.shows(/Bo challenges you to Tic-tac-toe[^]*Best of 3 · Bo starts/);
      ann.press('Enter');
      const cy = await join(url, 'Cy');
      await click(cy, 'Bo v Ann');
      await cy.shows(/You are watching/);
      await button(bo, '5, empty').click();
      for (const player of [ann, cy]) await player.shows(/Bo put X on 5/);
      ann.enter('1');
      await button(bo, '1, O').waitFor();
      await cy.shows(/Ann put O on 1/);
    });

    test("a terminal's winning time in a race is among the best times that a browser shows", async () => {
      const { url } = await startLounge();
      const ann = terminal(['play', 'tangram', '--figure', 'cat', '--lounge', url, '--name', 'Ann']);
      const bo = await visit((await ann.shows(/Invite: (http\S+)/))[1]);
      await giveName(bo, 'Bo');
      // A time under a second is no best time.
      await ann.shows(/Make "cat"/);
      await bo
        .getByRole('timer')
        .getByText(/0:0[1-9]/)
        .waitFor();
      ann.type(keysFor(gallery().find(({ name }) => name === 'cat')).join(''));
      await untilStatus(bo, 'Ann wins.');
      await button(bo, 'Leave').click();
      await link(bo, 'Leaderboards').click();
      expect(await bo.getByRole('table', { name: 'Best times: cat' }).getByRole('row').innerText()).toMatch(
        /^1\s+Ann\s+\d+:\d\d\.\d$/,
      );
    });

    test('a seat moves from a terminal to a phone in the middle of Battleship, and back', async () => {
      const { url } = await startLounge();
      const home = temporaryFolder();
      const ann = terminal(['play', 'battleship', '--fleet', '3', '--lounge', url, '--name', 'Ann', '--first', 'me'], {
        home,
      });
      const bo = await visit((await ann.shows(/Invite: (http\S+)/))[1]);
      await giveName(bo, 'Bo');
      await ann.shows(/Place your fleet/);
      ann.enter('A1 across');
      ann.press('Enter');
      await button(bo, 'Ready').click();
      await untilStatus(bo, "Ann's shot.");
      const [bow, middle, stern] = await cellsIn(grid(bo, 'Your fleet'), 'ship');
      async function fire(page, cell) {
        await untilStatus(page, 'Your shot');
        await button(grid(page, 'Enemy waters'), `${cell}, unknown`).click();
      }

      await ann.shows(/Your shot/);
      ann.enter(bow);
      await fire(bo, 'A1');
      await ann.shows(/Bo fired at A1: hit/);
      ann.press('Escape');
      await click(ann, 'Continue on another device');
      const phone = await visit((await ann.shows(/Link: (http\S+#\/resume\/\w{18})/))[1], PHONE);
      await ann.shows(/You have moved to another device/);
      await button(grid(phone, 'Enemy waters'), `${bow}, hit`).waitFor();
      expect(await cellsIn(grid(phone, 'Your fleet'), 'ship')).toEqual(['B1', 'C1']);
      await fire(phone, middle);
      await fire(bo, 'J10');

      const back = terminal(['join', await handoverLink(phone)], { home });
      await back.shows(/Bo fired at J10: miss/);
      await alerts(phone, 'You have moved to another device.');
      back.enter(stern);
      await back.shows(/You win!/);
      await untilStatus(bo, 'Ann wins.');
    });
  });
});
