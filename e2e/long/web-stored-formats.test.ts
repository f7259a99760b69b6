// Players' browsers hold data like this. When a test here fails, mend the code that reads it, and never the sample.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openLounge } from '../../apps/lounge/src/testing/harness.ts';
import { unwrap } from '../../packages/core/src/kernel/index.ts';
import { restoreStorage } from '../samples/browser-storage.ts';
import { comeBack, samplesOf } from '../samples/released.ts';
import { guessWord } from '../web/hangman-hands.ts';
import { BUILT_APP, staticHost } from '../web/hosts.ts';
import { describeInBrowser, link, start, untilStatus } from '../web/player.ts';
import { myBoard } from '../web/tangram-hands.ts';

const RELEASES = [
  { format: 1, cysId: 'my2s30xpAdING1oF' },
  { format: 2, cysId: 'my9vi0hejzAM_Khu' },
];

describeInBrowser("a browser's storage", (visit) =>
  describe.each(RELEASES)('of format $format', ({ format, cysId }) => {
    const { sampleJson, copyOfSamples } = samplesOf(format);

    async function restoredAt(url) {
      // A token is kept under its lounge's address, and the port is not the recording's.
      const moved = JSON.stringify(sampleJson('browser.json')).replaceAll(sampleJson('lounge.json').url, url);
      const page = await visit(`${url}lounge.json`);
      await restoreStorage(page, JSON.parse(moved));
      await page.goto(url);
      return page;
    }

    test('keeps its settings, rounds, replays, choices, word list and match', async () => {
      const url = await staticHost();
      const page = await restoredAt(url);
      await page.getByRole('button', { name: 'Mute', pressed: true }).waitFor();
      await link(page, 'Continue').click();
      await myBoard(page).waitFor();

      await page.goto(`${url}#/stats`);
      await page.getByRole('heading', { name: 'Cy' }).waitFor();
      for (const name of ['A friend here 1 0 0 0', 'Alone, Medium 1 0 0 0', 'Computer, Hard 0 0 0 1', 'Alone 1 0 0 0'])
        await page.getByRole('row', { name, exact: true }).waitFor();
      for (const game of ['Battleship', 'Hangman', 'Tangram', 'Tic-tac-toe']) {
        await page.goto(`${url}#/replays`);
        await link(page, game).click();
        await page.getByRole('slider').waitFor();
      }

      await page.goto(`${url}#/play/battleship`);
      await page.getByRole('radio', { name: 'Hard', checked: true }).waitFor();
      await page.goto(`${url}#/play/hangman`);
      await page.getByRole('radio', { name: 'My list', checked: true }).waitFor();
      await start(page);
      await guessWord(page, 'cafe');
      await untilStatus(page, 'You win!');
      expect(await page.getByRole('complementary', { name: 'Warning' }).count()).toBe(0);
    });

    test('is let back into its lounge as the same player', async () => {
      const lounge = await openLounge({}, { data: join(copyOfSamples(), 'lounge'), web: BUILT_APP });
      unwrap(
        await (
          await comeBack(lounge, 'Host', sampleJson('lounge.json').tokens.Host)
        ).order({ act: 'password', password: null }),
      );
      await restoredAt(lounge.localUrl);
      await expect.poll(() => lounge.guests()).toContainEqual({ id: cysId, name: 'Cy', playing: false });
    });
  }),
);
