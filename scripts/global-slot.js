// To prepare a package from git, npm runs `npm install` in a temporary clone. Under `npm install --global` that inner
// install is global too, so it puts a link to the clone where the package is about to be unpacked. npm then deletes the
// clone and reports success. This leans on how npm 10 and 11 work inside, and does nothing unless it finds that link.
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { shell, TO_STDERR } from './shell.js';

/**
 * Replaces the link with a real folder that holds the package's dependencies, which the link had displaced.
 * @param {string} root
 */
export function repairGlobalSlot(root) {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(root).startsWith('git-clone')) return;
  const { name, version, dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const slot = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(slot) || !lstatSync(slot).isSymbolicLink() || realpathSync(slot) !== realpathSync(root)) return;

  unlinkSync(slot);
  mkdirSync(slot);
  writeFileSync(join(slot, 'package.json'), JSON.stringify({ name, version, dependencies }));
  shell(['npm', 'install', '--no-package-lock', '--no-audit', '--no-fund'], { cwd: slot, stdio: TO_STDERR });
}
