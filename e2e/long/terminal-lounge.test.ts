import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { describeWith } from '../needs.ts';
import { CROSSCADE, temporaryFolder } from '../processes.ts';
import { inTerminal, terminal, tmuxPath } from '../terminal.ts';

/** The command with its standard error in a file, and with a preload that can crash it or name its process. */
function watched(term, args) {
  const folder = temporaryFolder();
  const [errors, pid, preload] = ['errors', 'pid', 'preload.mjs'].map((name) => join(folder, name));
  writeFileSync(
    preload,
    `import { writeFileSync } from 'node:fs';
    writeFileSync(${JSON.stringify(pid)}, String(process.pid));
    process.on('SIGUSR2', () => { throw new Error('staged crash'); });`,
  );
  const env = ['env', '-u', 'NO_COLOR', `TERM=${term}`, `NODE_OPTIONS=--import=${pathToFileURL(preload)}`];
  const script = 'before=$(stty -g); "$@" 2>"$0"; [ "$(stty -g)" = "$before" ] && echo "modes kept"';
  return {
    ...inTerminal(['sh', '-c', script, errors, ...env, ...CROSSCADE, ...args]),
    errors: () => readFileSync(errors, 'utf8'),
    signal: (name) => process.kill(Number(readFileSync(pid, 'utf8')), name),
  };
}

describeWith({ tmux: tmuxPath }, 'a real terminal', () => {
  test.each(['tmux-256color', 'no-such-terminal'])('has colours and no complaint when TERM is %s', async (term) => {
    const ann = watched(term, []);
    await ann.shows(/Now what would you like to do/);
    expect(ann.tmux('capture-pane', '-p', '-e')).toContain('[38;5;');
    expect(ann.errors()).toBe('');
  });

  test.each([
    ['SIGTERM', /^$/],
    ['SIGUSR2', /staged crash/],
  ])('is left as it was found when a host ends by %s', async (signal, errors) => {
    const ann = watched('xterm-256color', ['host', '--port', '0', '--name', 'Ann']);
    const modes = () => ann.tmux('display', '-p', '#{alternate_on} #{mouse_any_flag} #{cursor_flag}').trim();
    await ann.shows(/Lounge: http/);
    expect(modes()).toBe('1 1 0');
    ann.signal(signal);
    await ann.shows(/modes kept/);
    expect([modes(), ann.errors()]).toEqual(['0 0 1', expect.stringMatching(errors)]);
  });

  test('warns a host in plain mode at the first Ctrl+C, and quits at the second', async () => {
    const ann = terminal(['host', '--port', '0', '--plain', '--name', 'Ann']);
    const [, url] = await ann.shows(/Lounge: (http\S+)/);
    const bo = terminal(['play', 'tictactoe', '--lounge', url, '--name', 'Bo']);
    const [, code] = await bo.shows(/Code: (\w+)/);
    ann.enter(`code ${code}`);
    await ann.shows(/Bo v Ann/);
    ann.press('C-c');
    await ann.shows(/Bo is playing in your lounge/);
    bo.press('C-t');
    bo.enter('still here');
    await ann.shows(/\[Bo\] still here/);
    ann.press('C-c');
    await ann.shows(/exit 0/);
  });
});
