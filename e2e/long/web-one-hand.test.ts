import { expect, test } from 'vitest';
import { guess, lives, pattern, setWord } from '../web/hangman-hands.ts';
import { loungeHost, staticHost } from '../web/hosts.ts';
import { hears, message, pair } from '../web/lounge-hands.ts';
import {
  button,
  cellsIn,
  describeInBrowser,
  enterLounge,
  focused,
  grid,
  hurry,
  link,
  outOfReach,
  PHONE,
  start,
  status,
  untilStatus,
  WITH_CLOCK,
} from '../web/player.ts';
import { X_WINS } from '../web/tictactoe-hands.ts';

const MOST_TABS = 40;

const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

async function tabTo(page, control) {
  await control.waitFor();
  for (let tabs = 0; !(await hasFocus(control)); tabs++) {
    expect(tabs, `presses of Tab on the way to ${control}`).toBeLessThan(MOST_TABS);
    await page.keyboard.press('Tab');
  }
}

async function work(page, control) {
  await tabTo(page, control);
  await page.keyboard.press('Enter');
}

/** Guesses through the alphabet in this way until the round is over. */
async function guessToTheEnd(page, pick) {
  const letters = [...'EAIOUTNRSLCDMHPGBFKWYVZXJQ'];
  while ((await pattern(page)).includes('_') && !(await lives(page)).match(/^(0|No)/i)) await pick(letters.shift());
  await button(page, 'Play again').waitFor();
}

describeInBrowser('by keys alone, or by pointer alone', (visit) => {
  test('a finger plays Battleship to its end at 375×667, where every cell is in reach', async () => {
    const page = await visit(await staticHost(), { ...PHONE, viewport: { width: 375, height: 667 }, ...WITH_CLOCK });
    await link(page, 'Battleship').tap();
    await start(page, 'Expert', 'Me');
    await button(page, 'Shuffle').tap();
    expect(await outOfReach(page, 'Your fleet')).toEqual([]);
    await button(page, 'Ready').tap();
    await untilStatus(page, 'Your shot');
    expect(await outOfReach(page, 'Enemy waters')).toEqual([]);
    const waters = grid(page, 'Enemy waters');
    while ((await hurry(page)).startsWith('Your')) {
      const target = button(waters, `${(await cellsIn(waters, 'unknown'))[0]}, unknown`);
      await target.tap();
      await target.waitFor({ state: 'detached' });
    }
    expect(await status(page)).toMatch(/win/);
  });

  test('a finger plays hangman to its end', async () => {
    const page = await visit(await staticHost(), PHONE);
    await link(page, 'Hangman').tap();
    await button(page, 'Start').tap();
    await guessToTheEnd(page, async (letter) => {
      await button(page, `${letter}, untried`).tap();
      await button(page, `${letter}, untried`).waitFor({ state: 'detached' });
    });
  });

  test('keys play hangman to its end', async () => {
    const page = await visit(await staticHost());
    await work(page, link(page, 'Hangman'));
    await work(page, button(page, 'Start'));
    await guessToTheEnd(page, (letter) => guess(page, letter.toLowerCase()));
  });

  test('keys enter a lounge, chat, challenge, accept, and play the match out', async () => {
    const { url } = await loungeHost();
    async function enter(name) {
      const page = await visit(url);
      await tabTo(page, page.getByLabel('Name', { exact: true }));
      await page.keyboard.type(`${name}\n`);
      await button(page, 'Make an invite').waitFor();
      return page;
    }
    const [ann, bo] = [await enter('Ann'), await enter('Bo')];
    await tabTo(ann, message(ann));
    await ann.keyboard.type('A game?\n');
    await hears(bo, 'Ann: A game?');

    await work(ann, button(ann, 'Challenge Bo'));
    for (const [field, option] of [
      ['Game', 'Tic-tac-toe'],
      ['Who starts', 'Me'],
    ]) {
      const options = ann.getByRole('radiogroup', { name: field });
      await tabTo(ann, options.getByRole('radio', { checked: true }));
      while (!(await options.getByRole('radio', { name: option, exact: true }).isChecked()))
        await ann.keyboard.press('ArrowRight');
    }
    await work(ann, button(ann, 'Send challenge'));
    await expect.poll(() => focused(bo)).toBe('Accept');
    await bo.keyboard.press('Enter');
    for (const [turn, cell] of X_WINS.entries()) {
      const page = [ann, bo][turn % 2];
      await untilStatus(page, /^Your/);
      await page.keyboard.type(`${cell}\n`);
      await button(page, `${cell}, ${'XO'[turn % 2]}`).waitFor();
    }
    await untilStatus(bo, 'Ann wins.');
    await work(bo, button(bo, 'Leave'));
    await work(bo, link(bo, 'Leaderboards'));
    await bo.getByRole('heading', { level: 1, name: 'Leaderboards' }).waitFor();
  });

  test("Esc leaves the chat, and only a second one closes hangman's whole word", async () => {
    const { url } = await loungeHost();
    const [ann, bo] = [await enterLounge(await visit(url), 'Ann'), await enterLounge(await visit(url), 'Bo')];
    await pair(ann, bo, 'Bo', 'Hangman', 'Them');
    await setWord(ann, 'walrus');
    await button(bo, 'Whole word').click();
    const word = bo.getByLabel('The whole word');
    await word.fill('wal');
    await message(bo).press('Escape');
    expect([await hasFocus(message(bo)), await word.inputValue()]).toEqual([false, 'wal']);
    await bo.keyboard.press('Escape');
    await word.waitFor({ state: 'detached' });
  });
});
