import { test } from 'vitest';
import { audit } from '../web/audit.ts';
import { loungeHost, staticHost } from '../web/hosts.ts';
import { button, describeInBrowser, enterLounge, link, PHONE } from '../web/player.ts';

const LOOKS = [
  ['a light phone', { ...PHONE, colorScheme: 'light' }],
  ['a dark tablet', { viewport: { width: 768, height: 1024 }, colorScheme: 'dark' }],
];

describeInBrowser('empty screens, dead ends and small dialogs pass axe', (visit) => {
  async function auditAll(page, url, screens) {
    for (const [path, words] of Object.entries(screens)) {
      await page.goto(`${url}#/${path}`);
      await page.getByRole('heading', { level: 1, name: words }).waitFor();
      await audit(page, path);
    }
  }

  async function auditDialog(page, opener) {
    await button(page, opener).click();
    await page.getByRole('dialog').getByRole('button').first().waitFor();
    await audit(page, opener);
    await page.keyboard.press('Escape');
  }

  test.each(LOOKS)('on a static host, on %s', async (_, look) => {
    const url = await staticHost();
    const page = await visit(url, look);
    await auditAll(page, url, {
      nowhere: 'Not found',
      lounge: 'No lounge',
      'match/gone': 'No match',
      'tangram/scores': 'High scores',
      'replay/gone': 'No replay',
      replays: 'Replays',
      'battleship/proof': 'AI proof',
      'play/battleship': 'Battleship',
      'play/tangram': 'Tangram',
    });
    await auditDialog(page, 'Pick figures');
    await button(page, 'Start').click();
    await button(page, 'Pause').click();
    await audit(page, 'a pause');
    await link(page, 'Menu').click();
    await link(page, 'Continue').waitFor();
    await audit(page, 'the menu with a match to continue');
  });

  test.each(LOOKS)('in a lounge, on %s', async (_, look) => {
    const { url } = await loungeHost();
    const page = await visit(url, look);
    await auditAll(page, url, { lounge: 'Lounge' });
    await enterLounge(page, 'Ann');
    for (const opener of ['Enter a code', 'Quick match']) await auditDialog(page, opener);
    for (const path of ['lounge/house', 'watch/gone', 'resume/stale', 'host/wrong']) {
      await page.goto(`${url}#/help`);
      await page.getByText('Getting around').waitFor();
      await page.goto(`${url}#/${path}`);
      await page.getByRole('alert').waitFor();
      await audit(page, path);
    }
  });
});
