// Runs every benchmark in turn, each in a process of its own. Close other programs first: some of them measure time.
//   npm run bench [-- NAME [flags]]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { wrongUsage } from './flags.ts';

const ALONE = [
  'tangram',
  'tangram-frame',
  'drag',
  'proof',
  'battleship',
  'fourinarow',
  'hangman',
  'stats',
  'web-loads',
  'feel',
  'ssh',
];
const OF_THE_LOUNGE = [
  'side-by-side',
  'crowd --players 1000',
  'crowd --players 10000',
  'races',
  'class',
  'tournament',
  'slow',
  'endurance',
  'nodes',
];

async function succeeds([script = '', ...args]: readonly string[]): Promise<boolean> {
  console.error([`bench/${script}`, ...args].join(' '));
  const command = ['--import', 'tsx', join(import.meta.dirname, script), ...args];
  const child = spawn(process.execPath, command, { stdio: 'inherit' });
  const end = (): void => void child.kill();
  process.on('exit', end);
  await once(child, 'exit');
  process.off('exit', end);
  return child.exitCode === 0;
}

const [name, ...flags] = process.argv.slice(2);
if (name !== undefined && !ALONE.includes(name))
  wrongUsage(`Name one of ${ALONE.join(', ')}, or nothing to run everything.`);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

const everything = [
  ...ALONE.map((script) => [`${script}.ts`]),
  ...OF_THE_LOUNGE.map((scenario) => ['lounge/main.ts', ...scenario.split(' ')]),
];
const failed: string[] = [];
for (const benchmark of name === undefined ? everything : [[`${name}.ts`, ...flags]]) {
  if (!(await succeeds(benchmark))) failed.push(benchmark.join(' '));
}
if (failed.length > 0) {
  console.error(`These failed: ${failed.join('; ')}.`);
  process.exitCode = 1;
}
