import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeWith } from '../needs.ts';
import { crosscade, temporaryFolder } from '../processes.ts';
import { terminal, tmuxPath } from '../terminal.ts';
import { saved, upload } from '../web/files.ts';
import { staticHost } from '../web/hosts.ts';
import { describeInBrowser } from '../web/player.ts';
import { beatFriend } from '../web/tictactoe-hands.ts';

describeInBrowser("a player's data", (visit) => {
  describeWith({ tmux: tmuxPath }, 'with a terminal', () => {
    test('goes from a browser to a terminal, and from there to a browser that has lost it', async () => {
      const [url, home, cwd] = [await staticHost(), temporaryFolder(), temporaryFolder()];
      const page = await visit(`${url}#/settings`);
      await page.getByLabel('Name').fill('Zoë');
      await page.goto(`${url}#/play/tictactoe`);
      await beatFriend(page);
      await page.goto(`${url}#/settings`);
      const { name, text } = await saved(page, 'Export');
      await page.getByText('keep it to yourself').waitFor();
      writeFileSync(join(cwd, name), text);

      const zoe = terminal([], { home, cwd });
      await zoe.shows(/Settings/);
      const rows = zoe.screen().split('\n');
      const y = rows.findIndex((row) => row.includes('Settings'));
      const at = `${rows[y].indexOf('Settings') + 1};${y + 1}`;
      zoe.type(`\x1b[<0;${at}M\x1b[<0;${at}m`);
      await zoe.shows(/Import data/);
      zoe.press('Up', 'Enter');
      await zoe.shows(/Which file/);
      zoe.press('Enter');
      await zoe.shows(/Imported, beside/);
      zoe.press('Enter');
      await zoe.shows(/You are Zoë/);
      await crosscade(['export', 'back.json'], { home, cwd }).ended;

      const fresh = await visit(`${url}#/settings`, { viewport: { width: 360, height: 640 } });
      await upload(fresh, 'Import', 'notes.txt', 'my notes');
      await fresh.getByText('not a whole export').waitFor();
      await upload(fresh, 'Import', 'back.json', readFileSync(join(cwd, 'back.json')));
      await fresh.getByText('Imported, beside').scrollIntoViewIfNeeded();
      expect(await fresh.getByLabel('Name').inputValue()).toBe('Zoë');
      await fresh.goto(`${url}#/stats`);
      await fresh.getByRole('row', { name: 'A friend here 1 0 0 0' }).waitFor();
    });
  });
});
