import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../packages/client/src/index.ts';
import { crosscade, temporaryFolder } from '../processes.ts';
import { saved, upload } from '../web/files.ts';
import { staticHost } from '../web/hosts.ts';
import {
  button,
  cellsIn,
  describeInBrowser,
  grid,
  link,
  moves,
  narration,
  PHONE,
  start,
  status,
  untilStatus,
  WITH_CLOCK,
} from '../web/player.ts';
import { beatFriend, mark } from '../web/tictactoe-hands.ts';

const slider = (page) => page.getByRole('slider', { name: 'Step' });

const step = async (page) => Number(await slider(page).inputValue());

const untilStep = (page, number) => expect.poll(() => step(page)).toBe(number);

/** Time moves only when the test moves it. */
const STOPPED = {
  async prepare(page) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
  },
};

describeInBrowser('tutorials and replays in the browser', (visit) => {
  test.each(GAME_IDS)(
    'the tutorial of %s runs, pauses, goes back, ignores other keys, ends in a win and records nothing',
    async (game) => {
      const url = await staticHost();
      const page = await visit(`${url}#/play/${game}`, STOPPED);
      await link(page, 'Tutorial').click();
      await untilStep(page, 1);
      expect(page.url()).toBe(`${url}#/tutorial/${game}`);
      const opening = await status(page);
      await page.clock.runFor(4_000);
      await untilStep(page, 2);
      expect(await narration(page)).toContain(await status(page));

      await button(page, 'Pause').click();
      await page.clock.runFor(10_000);
      const before = await moves(page);
      for (const key of ['5', 'b', 'Enter']) await page.keyboard.press(key);
      expect([await step(page), await moves(page)]).toEqual([2, before]);
      await page.keyboard.press('ArrowLeft');
      await untilStatus(page, opening);

      const last = Number(await slider(page).getAttribute('max'));
      for (let shown = 2; shown <= last; shown++) {
        await button(page, 'Next').click();
        await untilStep(page, shown);
      }
      expect((await moves(page)).at(-1)).toBe('You win!');
      await page.keyboard.press('q');
      await button(page, 'Start').waitFor();
      await page.goto(`${url}#/stats`);
      await page.getByText('has played no round yet').waitFor();
    },
  );

  test("a tutorial's cursor shows where its keys have taken it", async () => {
    const page = await visit(`${await staticHost()}#/tutorial/tictactoe`, { ...STOPPED, ...PHONE });
    await slider(page).fill('2');
    const outlined = (cells) =>
      cells.filter((cell) => getComputedStyle(cell).outlineStyle !== 'none').map((cell) => cell.ariaLabel);
    await expect.poll(() => grid(page, 'Board').getByRole('button').evaluateAll(outlined)).toEqual(['1, empty']);
  });

  test('the guide leads to the tutorial, and quitting that leads back to the match', async () => {
    const page = await visit(`${await staticHost()}#/play/tictactoe`);
    await start(page, 'A friend here', 'Me');
    await mark(page, [7]);
    await page.keyboard.press('?');
    await link(page, 'Tutorial').click();
    await button(page, 'Quit').click();
    await button(page, '7, X').waitFor();
    await untilStatus(page, "Player 2's move, as O.");
  });

  test('the analysis marks the move that lost', async () => {
    const page = await visit(`${await staticHost()}#/play/tictactoe`);
    await beatFriend(page);
    await page.keyboard.press('a');
    const losing = page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'The losing move' });
    expect(await losing.textContent()).toMatch(/2\. The losing move\s+Player 2 took 4.*5 would have held the draw/);
  });

  test('a replay steps, jumps, plays itself and outlives a reload', async () => {
    const page = await visit(`${await staticHost()}#/play/tictactoe`, STOPPED);
    await beatFriend(page);
    const played = await moves(page);
    await page.keyboard.press('v');
    await untilStep(page, 1);
    await page.keyboard.press('ArrowRight');
    await button(page, 'Next').click();
    await button(page, '4, O').waitFor();
    await button(page, 'Back').click();
    await button(page, '4, empty').click({ force: true });
    expect([await cellsIn(page, 'X'), await cellsIn(page, 'O')]).toEqual([['1'], []]);
    await page.keyboard.press('End');
    await expect.poll(() => moves(page)).toEqual(played);
    await slider(page).fill('4');
    await expect.poll(() => cellsIn(page, 'X')).toEqual(['1', '2']);
    await button(page, 'Play').click();
    await page.clock.runFor(5_000);
    await untilStatus(page, 'Player 1 wins!');

    await page.reload();
    await untilStep(page, 1);
    await page.keyboard.press('Escape');
    await link(page, /Tic-tac-toe v Player 2.*Won/).waitFor();
  });

  test('an exported replay opens in another browser, and a changed or foreign file is refused with the reason', async () => {
    const url = await staticHost();
    const page = await visit(`${url}#/play/tictactoe`);
    await beatFriend(page);
    await button(page, 'Replay').click();
    const { name, text } = await saved(page, 'Export');
    expect(name).toMatch(/^crosscade-tictactoe-.*\.json$/);

    const friend = await visit(page.url());
    await friend.getByRole('alert').getByText('No match on this device').waitFor();
    await link(friend, 'All replays').click();
    for (const [contents, reason] of [
      [text.replace('Player 2', 'Somebody'), 'has been changed'],
      [text.replace('"cell":4', '"cell":1'), 'Round 1 of that replay cannot be shown'],
      [text.slice(0, 90), 'cut short'],
      ['{"moves":["e4"]}', 'no Crosscade replay'],
    ]) {
      await upload(friend, 'Open a replay file', name, contents);
      await friend.getByRole('alert').getByText(reason).waitFor();
    }
    await upload(friend, 'Open a replay file', name, text);
    await untilStep(friend, 1);
    await friend.reload();
    await untilStep(friend, 1);
    await friend.keyboard.press('End');
    await untilStatus(friend, 'Player 1 wins!');
  });

  test('a replay exported from each front end opens in the other', async () => {
    const [url, home] = [await staticHost(), temporaryFolder()];
    const page = await visit(`${url}#/play/tictactoe`);
    await beatFriend(page);
    await button(page, 'Replay').click();
    const fromBrowser = join(home, 'browser.json');
    await writeFile(fromBrowser, (await saved(page, 'Export')).text);
    const shown = await crosscade(['replay', fromBrowser, '--plain'], { input: '' }).ended;
    expect(shown).toMatchObject({ code: 0, stdout: expect.stringMatching(/Player 2 put O on 5[^]*Player 1 wins/) });

    const [words, fromTerminal] = [join(home, 'words.txt'), join(home, 'terminal.json')];
    await writeFile(words, 'otter\n');
    await crosscade(['play', 'hangman', '--words', words, '--name', 'Ann'], { home, input: 'z\notter\n' }).ended;
    expect(await crosscade(['replay', '--export', fromTerminal], { home, input: '' }).ended).toMatchObject({ code: 0 });
    await page.goto(`${url}#/replays`);
    await upload(page, 'Open a replay file', 'terminal.json', await readFile(fromTerminal));
    await slider(page).press('End');
    await untilStatus(page, 'Ann wins!');
    expect(await moves(page)).toContain('The word was "otter".');
  });

  test("in a tangram replay the race's time stands still, and both boards have a name", async () => {
    const page = await visit(`${await staticHost()}#/play/tangram`, WITH_CLOCK);
    await start(page, 'The computer', 'Expert');
    const finished = async () => {
      await page.clock.fastForward(5_000);
      return status(page);
    };
    await expect.poll(finished, { interval: 1, timeout: 120_000 }).toBe('Computer wins.');
    await button(page, 'Replay').click();
    await slider(page).fill('3');
    await untilStep(page, 3);
    await page.getByText("Player 1's board").waitFor();
    await page.getByText('Computer (Expert)').waitFor();
    const shown = await page.getByRole('main').innerHTML();
    await page.clock.runFor(5_000);
    expect(await page.getByRole('main').innerHTML()).toBe(shown);
  });
});
