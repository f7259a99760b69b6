import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Colyseus asks for a metrics agent as a peer dependency. It runs without one, and is then measured without one. */
const INSTALL = 'npm install --legacy-peer-deps --ignore-scripts --no-package-lock --no-audit --no-fund';

/** Installs the packages in this folder's package.json, which are no part of the workspace. */
export function installPeers(): void {
  const cwd = import.meta.dirname;
  const wanted = readFileSync(join(cwd, 'package.json'), 'utf8');
  const stamp = join(cwd, 'node_modules', '.installed');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  console.error('Installing the peers…');
  execSync(INSTALL, { cwd, stdio: ['ignore', 2, 2] });
  writeFileSync(stamp, wanted);
}
