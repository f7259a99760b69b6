// Runs every benchmark, each in a process of its own. Close other programs first: most of them measure time.
//   npm run bench [-- --figures FILE]    everything, and with a figure file the tangram solver on that too
//   npm run bench -- NAME [flags]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { wrongUsage } from './flags.ts';

/** These count shots and wins, which follow from the seed alone, so they can share the machine. The longest come first. */
const COUNTED = [
  ...['expert', 'learning', 'habits', 'duels', 'boards', 'levels', 'hiding'].map((part) => `battleship ${part}`),
  ...['known', 'unknown', 'themes'].map((part) => `hangman ${part}`),
];
const TIMED = [
  'battleship speed',
  'proof',
  'fourinarow',
  'tangram',
  'tangram-frame',
  ...['speed', 'list', 'junk'].map((part) => `hangman ${part}`),
  'feel',
  'drag',
  'stats',
  'web-loads',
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
const NAMES = [...new Set(TIMED.map((line) => line.split(' ')[0]))];

async function succeeds([script = '', ...args]: readonly string[]): Promise<boolean> {
  console.error([`bench/${script}.ts`, ...args].join(' '));
  const command = ['--import', 'tsx', join(import.meta.dirname, `${script}.ts`), ...args];
  const child = spawn(process.execPath, command, { stdio: 'inherit' });
  const end = (): void => void child.kill();
  process.on('exit', end);
  await once(child, 'exit');
  process.off('exit', end);
  return child.exitCode === 0;
}

const failed: string[] = [];

async function run(benchmarks: readonly (readonly string[])[], atOnce = 1): Promise<void> {
  const waiting = benchmarks.values();
  const runNext = async (): Promise<void> => {
    for (const benchmark of waiting) if (!(await succeeds(benchmark))) failed.push(benchmark.join(' '));
  };
  await Promise.all(Array.from({ length: atOnce }, runNext));
}

const words = (lines: readonly string[]): string[][] => lines.map((line) => line.split(' '));

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
const [name, ...flags] = process.argv.slice(2);
if (name === undefined || (name === '--figures' && flags.length === 1)) {
  await run(words([...TIMED, ...OF_THE_LOUNGE.map((scenario) => `lounge/main ${scenario}`)]));
  await run(flags.map((file) => ['tangram', file]));
  await run(words(COUNTED), availableParallelism());
} else if (NAMES.includes(name)) await run([[name, ...flags]]);
else wrongUsage(`Name one of ${NAMES.join(', ')}, or nothing to run everything.`);
if (failed.length > 0) {
  console.error(`These failed: ${failed.join('; ')}.`);
  process.exitCode = 1;
}
