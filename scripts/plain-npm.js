// Lets somebody type `npm install` in a checkout that belongs to pnpm. It ends with what `npm run build` would leave.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * With no lockfile, npm plans from what is in node_modules, and crashes on pnpm's links before any script can speak.
 * An empty one, which git ignores, makes it plan from package.json.
 * @param {string} root
 */
export function leaveEmptyLockfile(root) {
  writeFileSync(join(root, 'package-lock.json'), `${JSON.stringify({ lockfileVersion: 3, packages: { '': {} } })}\n`);
}

/**
 * What npm installs is not what pnpm's lockfile pins, and pnpm would leave most of it lying there.
 * @param {string} root
 */
export function discardNpmInstall(root) {
  const modules = join(root, 'node_modules');
  if (existsSync(join(modules, '.package-lock.json'))) rmSync(modules, { recursive: true, maxRetries: 5 });
}
