import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { chromiumPath } from '../browser.ts';
import { describeWith } from '../needs.ts';
import { saved, upload } from '../web/files.ts';
import {
  guess,
  guessWord,
  lives,
  pasteList,
  pattern,
  setForFriend,
  setWord,
  untilPattern,
} from '../web/hangman-hands.ts';
import { loungeHost, staticHost } from '../web/hosts.ts';
import {
  button,
  challenge,
  choose,
  enterLounge,
  link,
  moves,
  narration,
  outOfReach,
  PHONE,
  start,
  statusBar,
  untilStatus,
  useBrowser,
} from '../web/player.ts';
import { untilStored } from '../web/storage.ts';

describeWith({ Chromium: chromiumPath }, 'hangman in the browser, at length', () => {
  const visit = useBrowser();
  const setUp = async (options) => visit(`${await staticHost()}#/play/hangman`, options);

  test('no key but a letter costs a life, and neither does a repeat', async () => {
    const page = await setUp();
    await setForFriend(page, 'Vogel');
    for (const key of ['ArrowUp', 'F5', '1', 'Control+r', 'Alt+x', 'Space', 'Escape', 'Backspace', '-']) {
      await page.keyboard.press(key);
    }
    await page.mouse.wheel(0, 120);
    await guess(page, 'v');
    expect([await pattern(page), await lives(page)]).toEqual(['V____', '6 lives left']);

    await guess(page, 'q');
    await page.keyboard.press('Q');
    await statusBar(page).getByText('The letter Q has been tried.').waitFor();
    await guessWord(page, 'viper');
    await page.getByText('Q "viper"').waitFor();
    await guessWord(page, 'VIPER');
    await statusBar(page).getByText('That word has been tried.').waitFor();
    expect(await lives(page)).toBe('4 lives left');
  });

  test.each([
    ['éléphant', 'e', 'É_É_____', 'lphant'],
    ['Low-Level 9', 'l', 'L__-L___L 9', 'owev'],
    ['quit', 'q', 'Q___', 'uit'],
  ])('%s shows what it should, and can be won', async (word, first, shown, rest) => {
    const page = await setUp();
    await setForFriend(page, word);
    await guess(page, first);
    expect(await pattern(page)).toBe(shown);
    await guess(page, rest);
    await untilStatus(page, 'Player 2 wins!');
  });

  test.each([
    ['Οδυσσεύς', 'ΟΔΥΣΕ'],
    ['ёжик в тумане', 'ЁЖИКВТУМАНЕ'],
    ['한국', 'ㅎㅏㄴㄱㅜ'],
    ['पानी', ['प', '◌ा', 'न', '◌ी']],
  ])('%s is won by touch alone, with every key in reach on a phone', async (word, letters) => {
    const page = await setUp(PHONE);
    await setForFriend(page, word, 'A clue that is long enough to take three lines');
    expect(await outOfReach(page, 'Letters')).toEqual([]);
    for (const letter of letters) {
      await button(page, `${letter}, untried`).tap();
      await button(page, `${letter}, right`).waitFor();
    }
    await untilStatus(page, 'Player 2 wins!');
  });

  test('on one device the secret is masked, stays off the page until the sixth miss, and the roles swap', async () => {
    const page = await setUp();
    await start(page, 'A friend here', 'Them', 'Best of 3');
    await button(page, 'Lift the curtain').click();
    await setWord(page, '123');
    await statusBar(page)
      .getByText(/letter/)
      .waitFor();
    const field = page.getByLabel('Secret word');
    expect(await field.evaluate((input) => getComputedStyle(input).webkitTextSecurity)).toBe('disc');
    await setWord(page, 'zebra', '<b>Stripes</b>');
    await button(page, 'Lift the curtain').click();
    await page.getByRole('definition').getByText('<b>Stripes</b>').waitFor();
    await guess(page, 'cdfgh');
    await page.getByRole('img', { name: 'Gallows, 5 of 6 parts drawn' }).waitFor();
    expect(await page.content()).not.toMatch(/zebra/i);
    await guess(page, 'i');
    await untilPattern(page, 'ZEBRA');

    await button(page, 'Next round').click();
    await button(page, 'Lift the curtain').click();
    await untilStatus(page, /^Player 2: Think of a word/);
    expect(await field.inputValue()).toBe('');
  });

  test('the dictionary is fetched only once a level that needs it has to guess', async () => {
    const fetched = [];
    const page = await setUp({ prepare: (tab) => tab.on('request', (request) => fetched.push(request.url())) });
    const dictionaries = () => fetched.filter((url) => /scowl/.test(url));
    async function setFor(level) {
      await start(page, 'The computer guesses', level);
      await page.getByLabel('Secret word').waitFor();
      expect(dictionaries()).toEqual([]);
      await setWord(page, 'garden');
      await expect.poll(async () => (await moves(page)).join()).toMatch('Computer guessed');
    }
    await setFor('Medium');
    await button(page, 'Leave').click();
    await link(page, 'Hangman').click();
    await setFor('Expert');
    expect(dictionaries()).toHaveLength(1);
  });

  test('an uploaded list shows what was read and skipped, and is remembered until a theme is picked', async () => {
    const page = await setUp();
    await button(page, 'Use my own words').click();
    await upload(page, 'Open a word list', 'empty.txt', '');
    await page.getByRole('status').getByText(/empty/).waitFor();
    expect(await button(page, 'Use this list').isDisabled()).toBe(true);
    await upload(page, 'Open a word list', 'sheet.xlsx', [80, 75, 3, 4, 0, 0, 0]);
    await page
      .getByRole('status')
      .getByText(/damaged|zip archive/)
      .waitFor();
    await upload(page, 'Open a word list', 'wide.txt', Buffer.from('\uFEFFcafé\r\nnaïve', 'utf16le'));
    await page.getByRole('list', { name: 'Words read' }).getByText('naïve').waitFor();

    await upload(page, 'Open a word list', 'Week 3.txt', '\uFEFF\r\n\r\nIce Cream\r\n42\r\n\r\n');
    await page.getByRole('status').getByText('1 word read, 1 skipped.').waitFor();
    expect(await page.getByRole('list', { name: 'Skipped' }).textContent()).toBe('Line 4: no letters (42)');
    await button(page, 'Use this list').click();
    await untilStored(page, '"inUse":true');

    await page.reload();
    await page.getByRole('radio', { name: 'My list', checked: true }).waitFor();
    await start(page);
    await untilPattern(page, '___ _____');
    expect(await moves(page)).toEqual(['Week 3: a phrase of 8 letters.']);

    await page.goBack();
    await page.getByRole('radio', { name: 'My list', checked: true }).waitFor();
    await choose(page, 'Animals');
    await untilStored(page, '"inUse":false');
    await page.reload();
    await button(page, 'Use “Week 3”').click();
    await button(page, 'Edit “Week 3”').click();
    await button(page, 'Forget it').click();
    await page.getByRole('radio', { name: 'Any', checked: true }).waitFor();
    await button(page, 'Use my own words').waitFor();
  });

  test('a Hebrew word runs from the right, and a letter typed after the last one starts nothing', async () => {
    const page = await setUp();
    await setForFriend(page, 'שלום');
    await button(page, 'ש, untried').click();
    await button(page, 'מ, untried').click();
    const word = page.getByRole('img', { name: /^Word: / });
    const [first, last] = await Promise.all(['ש', 'ם'].map((letter) => word.getByText(letter).boundingBox()));
    expect(first.x).toBeGreaterThan(last.x);
    await page.keyboard.press('x');
    await statusBar(page)
      .getByText(/another layout/)
      .waitFor();
    for (const key of 'לו')
      await page.evaluate((letter) => dispatchEvent(new KeyboardEvent('keydown', { key: letter })), key);
    await untilStatus(page, 'Player 2 wins!');
    await page.keyboard.press('r');
    await button(page, 'Guide').click();
    expect(await button(page, 'Lift the curtain').count()).toBe(0);
  });

  test("under a lounge's content policy, a large workbook and a file in a code page are read, put right and both kept", async () => {
    const page = await visit(`${(await loungeHost()).url}#/play/hangman`);
    const words = page.getByRole('list', { name: 'Words read' });
    const rows = Array.from({ length: 8_000 }, (_, index) => [`year${index}`, `año${index}`]);
    await button(page, 'Use my own words').click();
    await upload(
      page,
      'Open a word list',
      'book.xlsx',
      await writeWorkbook([['Semana 3'], ['English', 'Spanish'], ...rows]).toBuffer(),
    );
    await button(page, 'Swap words and clues').click();
    await words.getByText('año0: year0').waitFor();
    expect(await page.getByLabel('Language', { exact: true }).last().inputValue()).toBe('es');
    await button(page, 'Use this list').click();

    await button(page, 'Edit “Semana 3”').click();
    await upload(page, 'Open a word list', 'ねこ.txt', [0x82, 0xcb, 0x82, 0xb1]);
    await page.getByLabel('Encoding').selectOption('shift_jis');
    await words.getByText('ねこ').waitFor();
    await button(page, 'Use this list').click();
    await button(page, 'Use “Semana 3”').click();
    await button(page, 'Use “ねこ”').waitFor();
    await start(page);
    await button(page, 'Ñ, untried').click();
    await button(page, 'Ñ, right').waitFor();
  });

  test('the gentle drawing is a setting that lasts, and a reload carries on with the word', async () => {
    const url = await staticHost();
    const page = await visit(`${url}#/settings`);
    await choose(page, 'Balloons');
    await page.goto(`${url}#/play/hangman`);
    await pasteList(page, 'otter');
    await start(page);
    await guess(page, 'tz');
    await untilStored(page, '"text":"z"');
    await page.reload();
    await page.getByRole('img', { name: 'Balloons, 1 of 6 popped' }).waitFor();
    expect(await pattern(page)).toBe('_TT__');
  });

  test('in a lounge on plain http the secret reaches neither the guesser nor a log, and the round has a replay', async () => {
    const url = (await loungeHost({ publicUrl: 'http://lounge.test/' })).url.replace('localhost', 'lounge.test');
    const frames = [];
    const listen = (tab) =>
      tab.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
    const ann = await enterLounge(await visit(url), 'Ann');
    const bo = await enterLounge(await visit(url, { prepare: listen }), 'Bo');
    await challenge(ann, 'Bo', 'Hangman', 'Them');
    await button(bo, 'Accept').click();
    await untilStatus(bo, 'Ann is thinking of a word.');
    await setWord(ann, 'walrus', 'Tusks');
    await untilPattern(bo, '______');
    await guess(bo, 'ae');
    expect(await narration(bo)).toContain('Clue: Tusks');
    expect(frames.join().replace(/\W/g, '')).not.toMatch(/walrus/i);
    await guessWord(bo, 'walrus');
    await untilStatus(ann, 'Bo wins.');

    await button(bo, 'Replay').click();
    await bo.getByRole('slider').waitFor();
    expect((await saved(bo, 'Export')).text).toMatch('walrus');
    await button(bo, 'Quit').click();
    await untilStatus(bo, 'You win!');

    await ann.goto(`${url}#/help`);
    const { text } = await saved(ann, 'Save the log');
    expect(text).toMatch(/insecure context[^]*lounge .*: live[^]*hangman: round 1, seat \d, ended by play/);
    expect(text).not.toMatch(/walrus|Tusks|[\w-]{20}/i);
    await ann.reload();
    expect((await saved(ann, 'Save the log')).text).not.toMatch('hangman: round 1');
  });
});
