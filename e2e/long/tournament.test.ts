import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { openLounge } from '../../apps/lounge/src/testing/harness.ts';
import { DAY } from '../../packages/core/src/match/index.ts';
import { FakeClock } from '../../packages/core/src/testing/index.ts';
import { chromiumPath } from '../browser.ts';
import { describeWith } from '../needs.ts';
import { crosscade, loungeProcess } from '../processes.ts';
import { terminal, tmuxPath } from '../terminal.ts';
import { audit } from '../web/audit.ts';
import { BUILT_APP } from '../web/hosts.ts';
import { shows } from '../web/lounge-hands.ts';
import { button, choose, enterLounge, giveName, link, PHONE, statusBar, useBrowser } from '../web/player.ts';

const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** Gives its link. */
async function make(page, url, title, ...choices) {
  await page.goto(`${url}#/lounge/tournaments`);
  await link(page, 'New tournament').click();
  await page.getByLabel('Title').fill(title);
  await choose(page, 'Tic-tac-toe', ...choices);
  await button(page, 'Open for entries').click();
  await button(page, 'Enter').waitFor();
  return page.url();
}

/** Waits for the title first, because the form that asks for a name has an "Enter" too. */
async function enter(page, title) {
  await page.getByRole('heading', { name: title }).waitFor();
  await button(page, 'Enter').click();
  await shows(page, 'You have entered');
}

/** Marks the first empty cell, if it is their move. */
const inBrowser = (page) => async () => {
  const cell = page.getByRole('button', { name: /^\d, empty/ }).first();
  const mine = await statusBar(page).getByText(/^Your/).isVisible();
  if (mine) await cell.click({ timeout: 1_000 }).catch(() => undefined);
};

function inTerminal(shell) {
  let cell = 0;
  return () => /Your (move|turn)/.test(shell.screen()) && shell.press(String((cell++ % 9) + 1), 'Enter');
}

const playUntil = (hands, done) =>
  expect
    .poll(async () => (await Promise.all(hands.map((hand) => hand())), done()), { timeout: 90_000, interval: 150 })
    .toBe(true);

describeWith({ Chromium: chromiumPath, tmux: tmuxPath }, 'an office', () => {
  const visit = useBrowser();

  test('plays a knockout, a league and a timed tournament, in browsers and a terminal and against the computer', async () => {
    const lounge = await loungeProcess();
    const boss = await enterLounge(await visit(lounge.url, LAPTOP), 'Lee');
    const cup = await make(boss, lounge.url, 'Office Cup', 'Knockout');
    const ann = await visit(cup, PHONE);
    await giveName(ann, 'Ann');
    await enter(ann, 'Office Cup');
    const bo = terminal(['join', cup, '--name', 'Bo']);
    await bo.shows(/Open for entries/);
    bo.press('Enter');
    await bo.shows(/You have entered/);
    await button(boss, 'Add the computer').click();
    await button(boss, 'Beginner').click();
    await shows(boss, 'Entrants · 3');
    const [wall] = await Promise.all([boss.context().waitForEvent('page'), link(boss, 'Projector').click()]);
    await button(boss, 'Start').click();
    await link(boss, /in play/).waitFor();
    await link(boss, /in play/).click();
    await statusBar(boss).waitFor();
    await boss.goBack();
    await ann.reload();
    const hands = [inBrowser(ann), inTerminal(bo)];
    const over = () => boss.getByRole('list', { name: 'Podium' }).isVisible();
    await playUntil(hands, over);
    await wall.getByRole('list', { name: 'Podium' }).waitFor();
    await ann.goto(cup);
    await shows(ann, /You came/);
    await audit(ann, ann.url());
    if (!/Podium/.test(bo.screen())) bo.press('l');
    await bo.shows(/Podium: +1\. [^]*Semi-finals +Final/);

    async function enterAll(address, title) {
      await ann.goto(address);
      await enter(ann, title);
      bo.press('Escape');
      await bo.shows(/Things to do/);
      const [line] = bo
        .screen()
        .split('\n')
        .flatMap((text, y) => (text.includes('Tournaments') ? [[text.indexOf('Tournaments') + 1, y + 1]] : []));
      bo.type(`\x1b[<0;${line.join(';')}M\x1b[<0;${line.join(';')}m`);
      await bo.shows(new RegExp(`▶ ${title}`));
      bo.press('Enter');
      await bo.shows(/▶ Enter/);
      bo.press('Tab', 'Tab', 'Enter');
      await bo.shows(/You have entered/);
      await button(boss, 'Add the computer').click();
      await button(boss, 'Medium').click();
      await button(boss, 'Start').click();
    }
    await enterAll(await make(boss, lounge.url, 'Lunch League', 'League'), 'Lunch League');
    await playUntil(hands, over);
    await button(boss, 'More').click();
    await button(boss, 'Award or void a result').click();
    await boss
      .getByRole('dialog')
      .getByRole('button', { name: /(Ann.*Bo|Bo.*Ann)/ })
      .click();
    await button(boss, 'Bo wins').click();
    await shows(boss, 'Awarded or void');
    await ann.goto(boss.url());
    await shows(ann, 'Awarded or void');
    await audit(ann, ann.url());
    if (!/Podium/.test(bo.screen())) bo.press('l');
    await bo.shows(/Bo beat Ann, awarded/);
    const [file] = await Promise.all([boss.waitForEvent('download'), button(boss, 'Download CSV').click()]);
    const csv = String(await buffer(await file.createReadStream()));
    expect(csv).toMatch(/^Bo,\d,Ann,won,[\d.]+,award,1,/m);
    expect((await crosscade(['results', lounge.url, '--csv', '--name', 'Di']).ended).stdout).toBe(csv);

    await enterAll(await make(boss, lounge.url, 'Ten Minutes'), 'Ten Minutes');
    const results = boss.getByRole('region', { name: 'Latest results' }).getByRole('listitem');
    await playUntil(hands, async () => (await results.count()) >= 3);
    await wall.goto(boss.url().replace('tournament', 'projector'));
    await wall.getByRole('table').waitFor();
    await button(boss, 'More').click();
    await button(boss, 'End').click();
    await boss.getByRole('dialog', { name: 'End the tournament?' }).getByRole('button', { name: 'End' }).click();
    await playUntil(hands, () => boss.getByText('Over', { exact: true }).isVisible());
    await boss.goto(`${lounge.url}#/lounge/tournaments`);
    await expect.poll(() => boss.getByRole('region', { name: 'Finished' }).getByRole('link').count()).toBe(3);
  }, 300_000);

  test('plays a slow league over days, from a phone, a terminal and plain mode, and challenges somebody who is away', async () => {
    const clock = new FakeClock(Date.now());
    const { localUrl: url } = await openLounge({ clock }, { web: BUILT_APP });
    const after = (time, read) => expect.poll(() => (clock.jump(time), read()), { interval: 200 });
    const ann = await enterLounge(await visit(url, PHONE), 'Ann');
    const league = await make(ann, url, 'Week', 'League', '3 days');
    await enter(ann, 'Week');
    const bo = terminal(['join', league, '--name', 'Bo']);
    const cy = terminal(['join', league, '--name', 'Cy', '--plain']);
    await cy.shows(/you can type: enter/);
    cy.enter('tournament enter');
    await bo.shows(/▶ Enter/);
    bo.press('Enter');
    await after(500, () => ann.getByText('Entrants · 3').isVisible()).toBe(true);
    await button(ann, 'Start').click();
    await after(1_000, () => ann.title()).toBe('Your move (1) · Tournament · Crosscade');
    await ann.goto(`${url}#/`);
    await link(ann, 'Your move (1)').click();
    await shows(ann, 'Your move · 3 days left');
    await ann.getByRole('button', { name: /^Play / }).click();
    await button(ann, '5, empty').waitFor();
    await ann.reload();
    await button(ann, '5, empty').click();
    await button(ann, '5, X').waitFor();
    await ann.goBack();
    await expect.poll(() => ann.title()).toBe('Lounge · Crosscade');

    clock.jump(2 * DAY);
    await cy.shows(/Your move \(\d\): type slow/);
    cy.enter('slow 1');
    await cy.shows(/You have \d+ (hours|days)/);
    cy.enter('1');
    await cy.shows(/You put X on 1/);
    cy.enter('/quit');
    await cy.shows(/\d\. \w+ · Tic-tac-toe: Their move/);
    bo.press('Escape');
    await bo.shows(/Your move \(\d\)/);
    bo.press('Tab', 'Enter');
    await bo.shows(/SLOW MATCHES[^]*Your move · /);
    bo.press('C-c');
    await bo.shows(/exit/);

    await button(ann, 'New slow match').click();
    await button(ann, 'Bo').click();
    await ann.getByRole('radio', { name: '3 days' }).waitFor();
    await button(ann, 'Send challenge').click();
    await shows(ann, 'Waiting for an answer');
    await ann.goto(league);
    await after(DAY / 2, () => ann.getByText('Over', { exact: true }).isVisible()).toBe(true);
    await after(500, () => ann.getByText('by forfeit', { exact: true }).count()).toBe(2);
    await ann.goto(`${url}#/lounge`);
    await link(ann, /You came/).waitFor();
    await audit(ann, ann.url());
  }, 120_000);
});
