import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { CROSSCADE, temporaryFolder } from './processes.ts';

export const tmuxPath = spawnSync('tmux', ['-V']).status === 0 ? 'tmux' : null;

/** A program in a real terminal of 80×24, on a tmux server of the test's own. */
export function inTerminal(command, { home = temporaryFolder(), cwd = temporaryFolder() } = {}) {
  const socket = join(temporaryFolder(), 'tmux');
  const env = { ...process.env, CROSSCADE_HOME: home, LANG: 'C.UTF-8', LC_ALL: 'C.UTF-8' };
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...args], { env, encoding: 'utf8' });
  // The shell stays, so that what the program leaves on the screen can still be read.
  tmux(
    'new-session',
    '-d',
    '-x',
    '80',
    '-y',
    '24',
    '-c',
    cwd,
    'sh',
    '-c',
    'trap : INT; "$@"; echo "exit $?"; cat',
    'sh',
    ...command,
  );
  const group = Number(tmux('display-message', '-p', '#{pane_pid}'));
  // After a mere hang-up, the program would go on saving into folders that are being removed. tmux ends with its pane.
  onTestFinished(() => void process.kill(-group, 'SIGKILL'));
  const screen = () => tmux('capture-pane', '-p', '-J');
  return {
    tmux,
    screen,
    press: (...keys) => void tmux('send-keys', ...keys),
    type: (text) => void tmux('send-keys', '-l', text),
    enter: (text) => void tmux('send-keys', '-l', `${text}\r`),
    async shows(pattern, options) {
      let seen;
      await expect.poll(() => (seen = screen()), options).toMatch(pattern);
      return seen.match(pattern);
    },
  };
}

export const terminal = (args, options) => inTerminal([...CROSSCADE, ...args], options);
