import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chromiumPath } from '../browser.ts';
import { describeWith } from '../needs.ts';
import { ROOT, run, temporaryFolder } from '../processes.ts';
import { inTerminal, tmuxPath } from '../terminal.ts';
import { button, challenge, enterLounge, untilStatus, useBrowser } from '../web/player.ts';

const INSTALLING = { timeout: 600_000, interval: 500 };

/** What a clone would hold, with the changes that are not committed yet. */
function freshClone() {
  const clone = temporaryFolder();
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  for (const file of files.split('\0').filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(clone, file));
  return clone;
}

/** A command that sees Node, npm and a shell, but no pnpm and nothing else of the run that started it. */
function withOnlyNodeAndNpm(...command) {
  const bin = join(temporaryFolder(), 'bin');
  mkdirSync(bin);
  for (const name of ['node', 'npm', 'npx', 'sh', 'env', 'sed', 'dirname', 'uname']) {
    const found =
      name === 'node'
        ? process.execPath
        : execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();
    symlinkSync(found, join(bin, name));
  }
  const inherited = Object.keys(process.env).filter((name) =>
    /^(npm_(?!config_registry)|pnpm_|turbo_|crosscade_setting|node_(path|env)|init_cwd|ci$)/i.test(name),
  );
  return ['env', ...inherited.flatMap((name) => ['-u', name]), `PATH=${bin}`, ...command];
}

describeWith({ Chromium: chromiumPath, tmux: tmuxPath }, 'a fresh clone', () => {
  const visit = useBrowser();

  test('"npm start" opens the arcade with a link that a browser can play through, and the next start sets nothing up', async () => {
    const cwd = freshClone();
    const ann = inTerminal(withOnlyNodeAndNpm('npm', 'start', '--', 'host', '--port', '0', '--name', 'Ann'), { cwd });
    const [, link] = await ann.shows(/Lounge: (http:\/\/localhost:\d+\/)|exit \d/, INSTALLING);
    expect(ann.screen()).toContain('Now what would you like to do?');
    const bo = await enterLounge(await visit(link), 'Bo');
    await challenge(bo, 'Ann', 'Battleship', 'Me');
    await ann.shows(/Bo challenges you to Battleship/);
    ann.press('Enter');
    await ann.shows(/Place your fleet/);
    // Without a key between them, two Enters this close would be a slip.
    ann.press('s', 'Enter');
    await button(bo, 'Ready').click();
    await untilStatus(bo, 'Your shot.');
    ann.press('C-c');
    await ann.shows(/Bo is playing in your lounge/);
    ann.press('C-c');
    await ann.shows(/exit 0/);

    const again = await run(withOnlyNodeAndNpm('npm', 'start', '--silent', '--', '--version'), { cwd }).ended;
    expect(again).toEqual({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/), stderr: '' });
  });
});
