import { spawnSync } from 'node:child_process';

/** @typedef {import('node:child_process').StdioOptions} Stdio */

/** Standard output belongs to the command that runs after the set-up. @type {Stdio} */
export const TO_STDERR = ['ignore', 2, 2];

/**
 * A global install of the package would otherwise make the installs inside it global too. And npm prepares a git
 * checkout with `--force`, which pnpm takes to mean fetching everything afresh, for every platform.
 */
const OF_THE_OUTER_INSTALL = /^npm_config_(global|location|prefix|force)$/i;

export const isSettingUp = () => process.env.CROSSCADE_SETTING_UP === '1';

/**
 * Runs npm or npx, and ends this process if it fails. On Windows both are batch files, which only a shell can start,
 * so the words must need no quoting: a path goes in `cwd`, never among them.
 * @param {string[]} words
 * @param {{ cwd: string, stdio: Stdio }} options
 */
export function shell(words, { cwd, stdio }) {
  const inherited = Object.entries(process.env).filter(([name]) => !OF_THE_OUTER_INSTALL.test(name));
  const env = { ...Object.fromEntries(inherited), CROSSCADE_SETTING_UP: '1', TURBO_TELEMETRY_DISABLED: '1' };
  const command = words.join(' ');
  if (spawnSync(command, { cwd, env, stdio, shell: true }).status === 0) return;
  console.error(`"${command}" failed; its output above says why.`);
  process.exit(1);
}
