// Installs and builds with the pinned pnpm, and skips whichever of the two has nothing new to do.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @typedef {import('node:child_process').StdioOptions} Stdio */

/** Standard output belongs to the command that runs after the set-up. @type {Stdio} */
const TO_STDERR = ['ignore', 2, 2];
const GENERATED = new Set(['node_modules', 'dist', '.turbo']);

export const isSettingUp = () => process.env.CROSSCADE_SETTING_UP === '1';

/**
 * @param {string[]} args
 * @param {Stdio} stdio
 */
export function pnpm(args, stdio) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  // A global install of the package would otherwise make this install global too.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix)$/i.test(name));
  const env = { ...Object.fromEntries(inherited), CROSSCADE_SETTING_UP: '1', TURBO_TELEMETRY_DISABLED: '1' };
  const command = ['npx', '--yes', '--prefer-offline', packageManager, ...args].join(' ');
  // On Windows npx is a batch file, which only a shell can start.
  const { status } = spawnSync(command, { cwd: root, env, stdio, shell: true });
  if (status === 0) return;
  console.error(`"${command}" failed; its output above says why.`);
  process.exit(1);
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
  const manifests = inputs().filter((file) => /(package\.json|\.yaml)$/.test(file));
  unlessFresh({ name: 'install', inputs: manifests, product: 'apps/tui/node_modules' }, () => {
    console.error('Installing Crosscade…');
    pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'], TO_STDERR);
  });
}

export function build() {
  install();
  unlessFresh({ name: 'build', inputs: inputs(), product: 'apps/tui/dist/main.js' }, () => {
    console.error('Building Crosscade…');
    turbo(['run', 'build', '--output-logs=errors-only'], TO_STDERR);
  });
}
