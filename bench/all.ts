// Runs every benchmark in turn, each in a process of its own. Close other programs first: some of them measure time.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

for (const name of ['tangram', 'tangram-frame', 'proof', 'battleship', 'hangman']) {
  console.error(`bench/${name}.ts`);
  execFileSync(process.execPath, ['--import', 'tsx', fileURLToPath(new URL(`${name}.ts`, import.meta.url))], {
    stdio: 'inherit',
  });
}
