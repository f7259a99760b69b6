// Speed as a player feels it: the built terminal arcade on a real pseudo-terminal, and the web app's first download.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { MENU_QUESTION } from '../packages/client/src/index.ts';
import { delays, median, report, rounded } from './figures.ts';
import { giveUpAfter, readFlags } from './flags.ts';
import type { Pty } from './pty.ts';
import { hasPty, openPty } from './pty.ts';
import { scratchFolder } from './scratch.ts';
import type { WebApp } from './web-app.ts';
import { withWebApp } from './web-app.ts';

const ROOT = join(import.meta.dirname, '..');

/** `settle` and `idle` are seconds. V8 tidies its heap once, some eight seconds after the last work. */
const flags = readFlags(process.argv.slice(2), { starts: 15, keys: 200, settle: 12, idle: 5 }, ['settle']);

const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'] as const;
const SCREENS = [
  { screen: 'menu', args: '', shows: MENU_QUESTION, keys: [DOWN, UP] },
  {
    screen: 'battleship',
    args: 'play battleship --level hard --first me --seed 1 --name Ann',
    shows: 'Place your fleet',
    keys: [RIGHT, LEFT],
  },
];

const env = {
  NODE: process.execPath,
  CROSSCADE: join(ROOT, 'bin', 'crosscade.js'),
  CROSSCADE_HOME: scratchFolder(),
  BARE_SCREEN: `const { screen, box } = require(${JSON.stringify(join(ROOT, 'node_modules', 'blessed'))});
    box({ parent: screen({ terminal: 'xterm' }), content: 'drawn' }).screen.render(); process.stdin.resume();`,
  // Extra certificates slow every start of Node alike, which would flatter the ratio.
  NODE_EXTRA_CA_CERTS: undefined,
};
const arcade = (args: string): Promise<Pty> => openPty(`exec "$NODE" "$CROSSCADE" ${args}`, env);

async function timeUntil(pty: Pty, text: string): Promise<number> {
  const taken = await pty.start(text);
  await pty.close();
  return taken;
}

/** The very first start compiles everything, and keeps the result once it has been up for a second. */
async function firstStart(): Promise<number> {
  const pty = await arcade('');
  const taken = await pty.start(MENU_QUESTION);
  await pause(2_000);
  await pty.close();
  return taken;
}

async function startUp(): Promise<void> {
  const firstMs = rounded(await firstStart());
  const bare: number[] = [];
  const blessed: number[] = [];
  const menu: number[] = [];
  for (let run = 0; run < flags.starts; run++) {
    bare.push(await timeUntil(await openPty('"$NODE" -e 0; echo ended; read go', env), 'ended'));
    blessed.push(await timeUntil(await openPty('exec "$NODE" -e "$BARE_SCREEN"', env), 'drawn'));
    menu.push(await timeUntil(await arcade(''), MENU_QUESTION));
  }
  const [nodeMs, blessedMs, menuMs] = [rounded(median(bare)), rounded(median(blessed)), rounded(median(menu))];
  report({
    part: 'menu',
    starts: flags.starts,
    firstMs,
    nodeMs,
    blessedMs,
    menuMs,
    ratio: rounded(menuMs / nodeMs, 2),
  });
}

/** The first field of a thread's schedstat is the nanoseconds for which it has run. */
const cpuMs = (pid: number): number =>
  readdirSync(`/proc/${pid}/task`)
    .map((thread) => Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8').split(' ')[0]))
    .reduce((sum, nanoseconds) => sum + nanoseconds / 1e6, 0);

async function useAndLeave({ screen, args, shows, keys }: (typeof SCREENS)[number]): Promise<void> {
  const pty = await arcade(args);
  await pty.start(shows);
  await pause(500);
  const taken: number[] = [];
  for (let press = 0; press < flags.keys; press++) {
    const ms = await pty.press(keys[press % keys.length] ?? '');
    if (ms === null) throw new Error(`A key changed nothing on the screen "${screen}".`);
    taken.push(ms);
  }
  report({ part: 'keys', screen, keys: taken.length, ...delays(taken) });

  await pause(flags.settle * 1000);
  const before = cpuMs(pty.pid);
  await pause(flags.idle * 1000);
  report({ part: 'idle', screen, seconds: flags.idle, cpuMs: rounded(cpuMs(pty.pid) - before, 2) });
  await pty.close();
}

/** Every script that the page has loaded by the time its menu is up, whether or not the HTML names it. */
async function firstDownload(app: WebApp): Promise<void> {
  const page = await app.blankPage();
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto(app.url);
  await page.getByRole('link', { name: 'Hangman' }).waitFor();
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  report({ part: 'first screen', scripts: scripts.length, gzippedKB: rounded(bytes / 1000) });
}

giveUpAfter(120 + 5 * flags.starts + SCREENS.length * (flags.keys / 4 + flags.settle + flags.idle));
await withWebApp(firstDownload);
if (hasPty()) {
  await startUp();
  for (const screen of SCREENS) await useAndLeave(screen);
} else {
  console.error('The terminal is not measured: that needs Linux, and "script" from util-linux.');
}
