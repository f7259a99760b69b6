import { expect, test } from 'vitest';
import { loungeHost } from '../web/hosts.ts';
import {
  alerts,
  answerPrompt,
  chat,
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
  cellsIn,
  challenge,
  choose,
  describeInBrowser,
  enterLounge,
  focused,
  grid,
  link,
  makeInvite,
  moves,
  narration,
  PHONE,
  statusBar,
  untilStatus,
} from '../web/player.ts';
import { X_WINS } from '../web/tictactoe-hands.ts';

describeInBrowser('meeting in a browser', (visit) => {
  const enter = async (url, name, options) => enterLounge(await visit(url, options), name);

  test('chat stays text, reaches a latecomer, and gives back a line that is refused', async () => {
    const { url } = await loungeHost();
    const ann = await enter(url, '<i>Ann</i>');
    await shows(ann, 'on this machine will show up here.');
    await message(ann).fill('<img src=x onerror=alert(1)>');
    await button(ann, 'Send').click();
    await hears(ann, '<i>Ann</i>: <img src=x onerror=alert(1)>');
    const bo = await enter(url, 'שלום');
    await hears(bo, '<i>Ann</i>: <img src=x onerror=alert(1)>');
    expect(await chat(bo).locator('img, i').count()).toBe(0);

    await say(bo, 'evil\u202etxt');
    await alerts(bo, 'A chat line cannot hold control characters.');
    expect(await message(bo).inputValue()).toBe('evil\u202etxt');
    await say(bo, '123');
    await hears(ann, 'שלום: 123');
    const [name, text] = await Promise.all(['שלום', '123'].map((part) => chat(ann).getByText(part).boundingBox()));
    expect(name.x).toBeLessThan(text.x);
  });

  test('a challenge that cuts into a chat line is not answered by its Enter', async () => {
    const { url } = await loungeHost();
    const [ann, bo] = [await enter(url, 'Ann'), await enter(url, 'Bo')];
    await message(bo).fill('half a');
    await challenge(ann, 'Bo', 'Tic-tac-toe', '60 s');
    await bo.getByRole('dialog').getByText('60 s a move').waitFor();
    await bo.keyboard.type(' line\n');
    await bo.keyboard.press('Tab');
    expect(await focused(bo)).toBe('Accept');
    await button(bo, 'Decline').click();
    await shows(ann, 'Bo declined your challenge.');
    expect(await message(bo).inputValue()).toBe('half a');
  });

  test('a challenge expires for both players', async () => {
    const { url } = await loungeHost({ limits: { challengeSeconds: 1 } });
    const [ann, bo] = [await enter(url, 'Ann'), await enter(url, 'Bo')];
    await challenge(ann, 'Bo');
    await shows(ann, 'Bo did not answer your challenge.');
    await shows(bo, 'The challenge from Ann has expired.');
    expect(await bo.getByRole('dialog').count()).toBe(0);
  });

  test('a name chosen in Settings is the one that plays, once the tab is out of the lounge', async () => {
    const { url } = await loungeHost();
    const ann = await enter(url, 'Ann');
    await visit(await handoverLink(ann));
    await alerts(ann, 'You have moved');
    await ann.goto(`${url}#/settings`);
    await ann.getByRole('heading', { name: 'Settings' }).waitFor();
    await ann.getByLabel('Name').fill('Cy');
    await link(ann, 'Done').click();
    await shows(ann, 'Welcome back, Cy.');
    expect(await ann.getByLabel('Name', { exact: true }).inputValue()).toBe('Cy');
    await link(ann, 'Stats').click();
    await ann.getByRole('heading', { name: 'Cy has played no round yet.' }).waitFor();
  });

  test('a short code leads to a match, a rematch and the leaderboard', async () => {
    const { url } = await loungeHost();
    const [ann, bo] = [await enter(url, 'Ann'), await enter(url, 'Bo', PHONE)];
    const code = (await makeInvite(ann, 'Tic-tac-toe', 'Me')).split('/').at(-1).slice(0, 6);
    await shows(ann, code);
    await ann.getByRole('img', { name: 'QR code of the invite link' }).waitFor();
    await button(bo, 'Enter a code').click();
    await answerPrompt(bo, 'Invite code', 'WRONG1');
    await alerts(bo, /invite/);
    await answerPrompt(bo, 'Invite code', `${url}#/lounge`);
    await alerts(bo, 'That is no invite');
    await answerPrompt(bo, 'Invite code', url);
    await alerts(bo, 'That link has no invite code in it');
    await answerPrompt(bo, 'Invite code', code.toLowerCase());
    await takeTurns([ann, bo], X_WINS);
    await button(bo, 'Rematch').click();
    await statusBar(ann).getByText('Bo wants a rematch.').waitFor();
    await button(ann, 'Rematch').click();
    await button(bo, '1, empty').waitFor();

    await bo.goto(`${url}#/lounge/leaders`);
    const rows = bo.getByRole('region', { name: 'Tic-tac-toe' }).getByRole('row');
    await rows.getByText('Ann').waitFor();
    expect(await rows.nth(1).getByRole('cell').allTextContents()).toEqual(['1', '1662?', '1', '0', '0']);
  });

  test('whoever waits for a quick match plays the computer until somebody comes', async () => {
    const { url } = await loungeHost();
    const [ann, bo] = [await enter(url, 'Ann'), await enter(url, 'Bo')];
    await button(ann, 'Quick match').click();
    await choose(ann, 'Tic-tac-toe');
    await button(ann, 'Find a player').click();
    await button(ann, 'Play the computer').click();
    await ann.getByRole('region', { name: 'Score' }).getByText('Computer', { exact: true }).waitFor();
    await shows(bo, 'waiting for Tic-tac-toe');
    await button(bo, 'Quick match').click();
    await button(bo, 'Find a player').click();
    await ann.getByRole('region', { name: 'Score' }).getByText('Bo', { exact: true }).waitFor();
  });

  test('chat at a table makes no move, and a phone marks what is unread', async () => {
    const { url } = await loungeHost();
    const [ann, bo] = [await enter(url, 'Ann'), await enter(url, 'Bo', PHONE)];
    await pair(ann, bo, 'Bo', 'Tic-tac-toe', 'Me');
    await message(ann).pressSequentially('5 or 7?\n');
    await button(bo, 'Chat, 1 unread').waitFor();
    await expect.poll(() => narration(bo)).toContain('Ann says: 5 or 7?');
    await button(bo, 'Chat, 1 unread').click();
    await hears(bo, 'Ann: 5 or 7?');
    await say(bo, 'Neither');
    await button(bo, 'Back to the game').click();
    await button(bo, 'Chat').waitFor();
    await hears(ann, 'Bo: Neither');
    expect(await moves(ann)).toEqual(['You start.']);
    await ann.keyboard.press('Escape');
    await ann.keyboard.type('5\n');
    await button(bo, '5, X').waitFor();
  });

  test('every game can be watched, through a reload, until its players have gone', async () => {
    const { url } = await loungeHost();
    const [ann, bo, cy] = [await enter(url, 'Ann'), await enter(url, 'Bo'), await enter(url, 'Cy')];
    const games = {
      async Battleship() {
        for (const page of [ann, bo]) await button(page, 'Ready').click();
        await untilStatus(cy, /shot/);
        expect(await cellsIn(cy, 'ship')).toEqual([]);
      },
      async Hangman() {
        await bo.getByRole('main').locator('input:not([aria-label=Message])').first().fill('zebra');
        await bo.keyboard.press('Enter');
        await untilStatus(ann, /^Your|[Gg]uess/);
        await ann.getByRole('button', { name: /^Z/ }).click();
        await expect.poll(() => moves(cy)).toContainEqual(expect.stringMatching(/Ann.*Z/));
        expect(await cy.content()).not.toMatch(/zebra/i);
      },
      'Tic-tac-toe': () => takeTurns([ann, bo, cy], [5]),
      Tangram: () => untilStatus(cy, /Ann is making/),
    };
    for (const [game, play] of Object.entries(games)) {
      await pair(ann, bo, 'Bo', game, ...(game === 'Tangram' ? [] : ['Me']));
      await link(cy, new RegExp(`Ann v Bo ${game}`)).click();
      await shows(cy, /^Moves$/);
      await cy.reload();
      await play();
      await button(ann, 'Leave').click();
      await button(ann, 'Yes').click();
      await statusBar(cy).getByText('Ann has left.').waitFor();
      await button(bo, 'Leave').click();
      await statusBar(cy).getByText('The players have left.').waitFor();
      await link(cy, 'Back to the lounge').click();
    }
    await expect.poll(() => players(ann).allInnerTexts()).toContainEqual(expect.stringMatching(/Cy\s+free/));
  });

  test('a seat moves to a phone once, and neither reload undoes that', async () => {
    const { url } = await loungeHost();
    const [ann, bo] = [await enter(url, 'Ann'), await enter(url, 'Bo')];
    await pair(ann, bo, 'Bo', 'Tic-tac-toe', 'Me');
    const pass = await handoverLink(ann);
    const phone = await visit(pass, PHONE);
    await untilStatus(phone, 'Your move');
    expect(phone.url()).toBe(`${url}#/lounge/match`);
    await alerts(ann, 'You have moved to another device.');
    for (const page of [ann, phone]) await page.reload();
    await alerts(ann, 'You have moved to another device.');
    await takeTurns([phone, bo], [5, 1]);
    await alerts(await visit(pass), 'That link has been used or has expired');

    await ann.goto(await handoverLink(phone));
    await button(ann, '1, O').waitFor();
    await alerts(phone, 'You have moved to another device.');
  });

  test('a second tab has the same seat and one entry, and a player who vanishes can be claimed against', async () => {
    const { url } = await loungeHost({ limits: { graceSeconds: 1 } });
    const [ann, bo, cy] = [await enter(url, 'Ann'), await enter(url, 'Bo'), await enter(url, 'Cy')];
    await pair(ann, bo, 'Bo', 'Tic-tac-toe', 'Me');
    const tab = await ann.context().newPage();
    await tab.goto(url);
    await takeTurns([tab, bo, ann], [5]);
    await grid(tab, 'Board').waitFor();
    expect(await players(cy).filter({ hasText: 'Ann' }).count()).toBe(1);

    for (const page of [ann, tab]) await page.close();
    await players(cy).filter({ hasText: 'Ann' }).getByText('away').waitFor();
    await statusBar(bo).getByText('Ann is still away').waitFor();
    await button(bo, 'Claim the win').click();
    await untilStatus(bo, 'You win!');
  });
});
