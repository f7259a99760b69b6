import { expect, test } from 'vitest';
import { audit } from './audit.ts';
import { guess, guessWord, lives } from './hangman-hands.ts';
import { loungeHost, staticHost } from './hosts.ts';
import { button, describeInBrowser, link, PHONE, untilStatus } from './player.ts';
import { untilStored } from './storage.ts';

const ON_THE_DAY = { prepare: (page) => page.clock.install({ time: new Date(2026, 11, 30, 23, 50) }) };

describeInBrowser('the daily puzzles', (visit) => {
  test('a reload takes back no miss, and midnight brings new ones and keeps the streak', async () => {
    const page = await visit(await staticHost(), ON_THE_DAY);
    await link(page, /^Word/).click();
    await untilStatus(page, 'Guess a letter');
    await guess(page, 'q');
    await untilStored(page, '"text":"q"');
    await page.reload();
    expect(await lives(page)).toMatch('5 lives');
    await guessWord(page, 'sheep');
    await button(page, 'See your results').click();
    await expect
      .poll(() => page.getByLabel('Your result').inputValue())
      .toBe('Crosscade daily, 2026-12-30\nWord: 1 miss\nStreak: 1 day');
    await audit(page, 'the daily page');
    await link(page, 'Menu').click();
    await link(page, 'Word 1 miss').waitFor();
    await page.clock.fastForward('11:00');
    await link(page, 'Word Play').waitFor();
    expect(await page.getByText('Streak: 1 day').count()).toBe(1);
  });

  test.each([{ viewport: { width: 1280, height: 800 } }, PHONE])(
    'they are in view with the lounge and every game, $viewport.width wide',
    async (screen) => {
      const page = await visit((await loungeHost()).url, screen);
      await button(page, 'Enter').waitFor();
      const feet = await page
        .locator('main .panel')
        .evaluateAll((panels) => panels.map((panel) => panel.getBoundingClientRect().bottom));
      expect(feet.filter((foot) => foot <= screen.viewport.height)).toHaveLength(7);
    },
  );
});
