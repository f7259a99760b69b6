// Installs and builds with the pinned pnpm, and skips whichever of the two has nothing new to do.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { discardNpmInstall, leaveEmptyLockfile } from './plain-npm.js';
import { shell, TO_STDERR } from './shell.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @typedef {import('./shell.js').Stdio} Stdio */

const GENERATED = new Set(['node_modules', 'dist', '.turbo']);

/**
 * @param {string[]} args
 * @param {Stdio} stdio
 */
export function pnpm(args, stdio) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  shell(['npx', '--yes', '--prefer-offline', packageManager, ...args], { cwd: root, stdio });
}

/**
 * @param {string[]} args
 * @param {Stdio} stdio
 */
export function turbo(args, stdio) {
  pnpm(['exec', 'turbo', ...args], stdio);
}

/**
 * @param {string} path from the root
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  const names = readdirSync(join(root, path)).filter((name) => !GENERATED.has(name));
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Does the work unless its inputs are as they were when it last succeeded, and its product is still there.
 * @param {{ name: string, inputs: string[], product: string }} step
 * @param {() => void} work
 */
function unlessFresh({ name, inputs, product }, work) {
  const hash = createHash('sha256');
  for (const file of inputs) hash.update(file).update(readFileSync(join(root, file)));
  const fingerprint = hash.digest('hex');
  const stamp = join(root, 'node_modules', `.crosscade-${name}`);
  if (existsSync(join(root, product)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  work();
  writeFileSync(stamp, fingerprint);
}

const inputs = () =>
  [
    'package.json',
    'pnpm-lock.yaml',
    'pnpm-workspace.yaml',
    'turbo.json',
    'tsconfig.base.json',
    'packages',
    'apps',
  ].flatMap(filesUnder);

export function install() {
  discardNpmInstall(root);
  const manifests = inputs().filter((file) => /(package\.json|\.yaml)$/.test(file));
  unlessFresh({ name: 'install', inputs: manifests, product: 'apps/tui/node_modules' }, () => {
    console.error('Installing Crosscade…');
    pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'], TO_STDERR);
    leaveEmptyLockfile(root);
  });
}

export function build() {
  install();
  unlessFresh({ name: 'build', inputs: inputs(), product: 'apps/tui/dist/main.js' }, () => {
    console.error('Building Crosscade…');
    turbo(['run', 'build', '--output-logs=errors-only'], TO_STDERR);
  });
}
