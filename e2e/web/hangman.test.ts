import { expect, test } from 'vitest';
import { guess, guessWord, lives, pasteList, pattern } from './hangman-hands.ts';
import { staticHost } from './hosts.ts';
import { button, describeInBrowser, link, narration, start, untilStatus } from './player.ts';

describeInBrowser('hangman in the browser', (visit) => {
  test('a pasted word is found by keys, a click and the whole word, and the win is counted', async () => {
    const page = await visit(`${await staticHost()}#/play/hangman`);
    await pasteList(page, 'ice cream');
    await start(page);
    await guess(page, 'eq');
    await button(page, 'C, untried').click();
    await button(page, 'C, right').waitFor();
    expect([await pattern(page), await lives(page)]).toEqual(['_CE C_E__', '5 lives left']);
    expect(await narration(page)).toContain('You guessed Q: not there. 5 lives left.');
    await guessWord(page, 'Ice Cream');
    await untilStatus(page, 'You win!');

    await link(page, 'Menu').click();
    await link(page, 'Stats').click();
    await page.getByRole('row', { name: 'Alone, Medium 1 0 0 0' }).waitFor();
  });
});
