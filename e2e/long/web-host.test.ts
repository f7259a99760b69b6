import { expect, test } from 'vitest';
import { loungeProcess } from '../processes.ts';
import { audit } from '../web/audit.ts';
import {
  alerts,
  answerPrompt,
  becomeHost,
  handoverLink,
  hears,
  message,
  pair,
  players,
  say,
  shows,
  takeTurns,
} from '../web/lounge-hands.ts';
import {
  button,
  describeInBrowser,
  enterLounge,
  giveName,
  link,
  moves,
  PHONE,
  start,
  untilStatus,
} from '../web/player.ts';
import { X_WINS } from '../web/tictactoe-hands.ts';

const LOOKS = { 'a dark phone': { ...PHONE, colorScheme: 'dark' }, 'a light desktop': { colorScheme: 'light' } };

/** A house rule shows as chosen once the lounge has taken it. */
const rule = (page, name) => page.getByRole('radio', { name, exact: true }).click();

async function offerWords(host, words) {
  await button(host, 'Offer a word list').click();
  await host
    .getByLabel('Open a word list')
    .setInputFiles({ name: 'Week 3.txt', mimeType: 'text/plain', buffer: Buffer.from(words) });
  await button(host, 'Use this list').click();
  await shows(host, /“Week 3” is on offer/);
}

describeInBrowser('a host in a browser', (visit) => {
  const enter = async (url, name, options) => enterLounge(await visit(url, options), name);

  async function hosted(options) {
    const lounge = await loungeProcess();
    return { url: lounge.url, host: await becomeHost(await visit(await lounge.hostLink(), options), 'Ms Lee') };
  }

  test('the host link works once, for a player who is here already, and nobody else has the controls', async () => {
    const lounge = await loungeProcess();
    const [ann, bo] = [await enter(lounge.url, 'Ann'), await enter(lounge.url, 'Bo')];
    await ann.goto(await lounge.hostLink());
    await players(ann)
      .getByText(/127\.0\.0\.1|::1/)
      .waitFor();
    expect(ann.url()).toBe(`${lounge.url}#/lounge/house`);
    await ann.reload();
    await button(ann, 'Mute Bo').waitFor();
    await bo.goto(await lounge.hostLink());
    await alerts(bo, 'That host link has been used');
    await bo.goto(`${lounge.url}#/lounge/house`);
    await alerts(bo, "These controls are the host's");
  });

  test('renaming, muting and removing take hold at once, and survive a reload', async () => {
    const { url, host } = await hosted();
    const bo = await enter(url, 'Rude');
    await button(host, 'Rename Rude').click();
    await answerPrompt(host, 'New name', 'ms lee');
    await alerts(host, /choose another name/);
    await answerPrompt(host, 'New name', 'Bo');
    await shows(bo, 'The host has renamed you to Bo.');
    await button(host, 'Mute Bo').click();
    await message(bo).waitFor({ state: 'detached' });
    await bo.reload();
    await shows(bo, 'You are here as Bo.');
    await shows(bo, 'The host has muted you.');
    await button(host, 'Unmute Bo').click();
    await message(bo).waitFor();

    await button(host, 'Remove Bo').click();
    await host.getByRole('dialog', { name: 'Remove Bo?' }).waitFor();
    await button(host.getByRole('dialog'), 'Remove').click();
    await alerts(bo, 'The host has removed you');
    await bo.reload();
    await alerts(bo, 'The host has removed you');
    await button(host, 'Readmit everybody').click();
    await button(host, 'Readmit everybody').waitFor({ state: 'detached' });
    await enterLounge(bo, 'Bo');
  });

  test('chat can be cut down to phrases or switched off, and a password keeps newcomers out', async () => {
    const { url, host } = await hosted();
    const ann = await enter(url, 'Ann');
    await rule(host, 'Set phrases');
    await button(ann, 'Good luck!').click();
    await hears(ann, 'Ann: Good luck!');
    await rule(host, 'Off');
    await shows(ann, 'The host has switched chat off.');

    await button(host, 'Set a password').click();
    await answerPrompt(host, 'Password', 'open sesame');
    await shows(host, 'Newcomers need the password.');
    const bo = await visit(url);
    await giveName(bo, 'Bo');
    for (const [password, sign] of [
      ['wrong', bo.getByText('That is not the password')],
      ['open sesame', button(bo, 'Quick match')],
    ]) {
      await bo.getByLabel('Password').fill(password);
      await bo.keyboard.press('Enter');
      await sign.waitFor();
    }
    for (const page of [ann, bo]) {
      await page.reload();
      await button(page, 'Quick match').waitFor();
    }
  });

  test("the host's words are played alone and in pairs, under the gentle drawing, which holds outside too", async () => {
    const { url, host } = await hosted();
    const [ann, bo] = [await enter(url, 'Ann'), await enter(url, 'Bo')];
    await offerWords(host, 'ox\r\n');
    await button(ann, 'Play alone').click();
    await ann.getByRole('img', { name: /^Gallows/ }).waitFor();
    await rule(host, 'Balloons only');
    await ann.getByRole('img', { name: /^Balloons/ }).waitFor();
    await ann.keyboard.press('o');
    await expect.poll(() => moves(ann)).toContainEqual(expect.stringMatching(/\bO\b/));
    await ann.getByRole('button', { name: /^X/ }).click();
    await untilStatus(ann, /win/);
    await button(ann, 'Leave').click();
    await pair(ann, bo, 'Bo', 'Hangman', "The host's words");
    await bo.getByRole('banner').getByText("The host's words").waitFor();

    const stranger = await visit(`${url}#/tutorial/hangman`);
    await stranger.getByRole('img', { name: /^Balloons/ }).waitFor();
    await stranger.goto(`${url}#/play/hangman`);
    await start(stranger);
    await stranger.getByRole('img', { name: /^Balloons/ }).waitFor();
  });

  test.for(Object.keys(LOOKS))("the lounge's screens break no rule of axe on %s", async (look) => {
    const { url, host } = await hosted(LOOKS[look]);
    const long = 'W'.repeat(24);
    const [ann, bo] = [await enter(url, long, LOOKS[look]), await enter(url, 'Bo', LOOKS[look])];
    await button(host, 'Offer a word list').click();
    await host.getByLabel('Words', { exact: true }).fill('Word,Clue\notter,Swims\n12,None');
    await host.getByRole('list', { name: 'Skipped' }).waitFor();
    await audit(host, "the host's word list");
    await button(host, 'Cancel').click();
    await offerWords(host, 'ox');
    await button(host, 'Mute Bo').waitFor();
    await audit(host, "the host's controls");
    await button(host, 'Rename Bo').click();
    await audit(host, 'renaming');
    await button(host, 'Cancel').click();
    await link(host, 'Show the address').click();
    await host.getByRole('img', { name: /^QR code/ }).waitFor();
    await audit(host, 'the sign');
    await link(host, 'Back to the lounge').click();

    await say(ann, 'W'.repeat(500));
    await button(ann, 'Quick match').click();
    await button(ann, 'Find a player').click();
    await button(ann, 'Play the computer').waitFor();
    await audit(ann, 'waiting for a quick match');
    await pair(ann, bo, 'Bo', 'Tic-tac-toe', 'Me');
    await link(host, 'Watch').waitFor();
    await audit(host, 'a busy lobby');
    await link(host, 'Watch').click();
    await takeTurns([ann, bo], X_WINS);
    await untilStatus(host, /wins/);
    await audit(host, 'watching');
    if (LOOKS[look].isMobile) await button(bo, 'Chat').click();
    await say(bo, 'Good game');
    await hears(bo, 'Bo: Good game');
    await audit(bo, "a table's chat");
    await audit(ann, 'a line from the other player');
    const pass = await handoverLink(ann);
    await audit(ann, 'the link to another device');
    await visit(pass);
    await alerts(ann, 'You have moved');
    await audit(ann, 'having moved');

    await host.goto(`${url}#/lounge/leaders`);
    await host.getByRole('table').waitFor();
    await audit(host, 'the leaderboards');
    await host.goto(`${url}#/lounge/house`);
    await rule(host, 'Set phrases');
    await button(bo, 'Hello!').waitFor();
    await audit(bo, 'set phrases');
    await button(host, 'Set a password').click();
    await host.getByRole('dialog').waitFor();
    await audit(host, 'setting a password');
    await answerPrompt(host, 'Password', 'open sesame');
    await shows(host, 'Newcomers need the password.');
    await giveName(ann, 'Cy');
    await ann.getByLabel('Password').waitFor();
    await audit(ann, 'the password');
  });
});
