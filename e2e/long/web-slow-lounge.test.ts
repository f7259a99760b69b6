import { expect, test } from 'vitest';
import { audit } from '../web/audit.ts';
import { loungeHost } from '../web/hosts.ts';
import { alerts, shows } from '../web/lounge-hands.ts';
import { button, describeInBrowser, enterLounge, focused, giveName, makeInvite, statusBar } from '../web/player.ts';

describeInBrowser('a lounge on a crowded network', (visit) => {
  /** A page whose looks for the lounge end in this way, until `clear` is called. */
  async function jammed(url, jam) {
    let cleared = false;
    const prepare = (tab) => tab.route('**/lounge.json', (route) => (cleared ? route.continue() : jam(route)));
    return { page: await visit(url, { prepare }), clear: () => (cleared = true) };
  }

  test('the menu is up without it, and gains it without losing the focus', async () => {
    const { page, clear } = await jammed((await loungeHost()).url, (route) => route.abort());
    await expect.poll(() => focused(page)).toMatch(/^Battleship/);
    await page.keyboard.press('Tab');
    clear();
    await button(page, 'Enter').waitFor();
    expect(await focused(page)).toMatch(/^Tangram/);
    await enterLounge(page, 'Ann');
  });

  test.each([
    ['silence', () => undefined],
    ['a busy proxy', (route) => route.fulfill({ status: 503 })],
  ])('an invite link keeps trying through %s', async (_, jam) => {
    const ann = await enterLounge(await visit((await loungeHost()).url), 'Ann');
    const { page, clear } = await jammed(await makeInvite(ann, 'Tic-tac-toe'), jam);
    await shows(page, 'Looking for the lounge…');
    await audit(page, 'looking for the lounge');
    clear();
    await giveName(page, 'Bo');
    await statusBar(page).waitFor();
  });

  test('a lounge that goes down before a name is given says so, and can be tried again without a reload', async () => {
    const lounge = await loungeHost();
    const page = await visit(lounge.url);
    await button(page, 'Enter').waitFor();
    await lounge.stop();
    await giveName(page, 'Ann');
    await alerts(page, 'The lounge did not answer');
    await audit(page, 'a lounge that is down');
    await lounge.restart();
    await button(page, 'Try again').click();
    await button(page, 'Make an invite').waitFor();
    expect(await page.getByRole('main').textContent()).toContain('You are here as Ann.');
  });

  test('a page that loses part of itself on the way in asks for a reload, which mends it', async () => {
    const page = await visit((await loungeHost()).url);
    await page.route('**/connect-*.js', (route) => route.abort());
    await giveName(page, 'Ann');
    await alerts(page, 'Part of this page did not arrive: reload it.');
    await page.unrouteAll();
    await page.reload();
    await enterLounge(page, 'Ann');
  });
});
