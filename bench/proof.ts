// The wall time of the default `crosscade proof`, as built, from start to exit.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const crosscade = fileURLToPath(new URL('../bin/crosscade.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'crosscade-bench-'));

const seconds = [1, 2, 3, 4, 5].map((seed) => {
  const start = performance.now();
  execFileSync(process.execPath, [crosscade, 'proof', '--seed', String(seed)], {
    cwd: folder,
    env: { ...process.env, CROSSCADE_HOME: folder },
  });
  return Number(((performance.now() - start) / 1000).toFixed(2));
});

rmSync(folder, { recursive: true });
console.log(JSON.stringify({ part: 'proof', seconds: seconds.sort((a, b) => a - b) }));
