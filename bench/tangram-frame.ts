// Drags a piece about the real tangram screen at 120x40, and times each frame from its input to its last byte.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { run } from '../apps/tui/src/commands/program.ts';
import { layOut } from '../apps/tui/src/games/tangram/layout.ts';
import { slotOf } from '../apps/tui/src/games/tangram/tray.ts';
import { systemClock } from '../apps/tui/src/platform/clock.ts';
import type { Point } from '../apps/tui/src/platform/input.ts';
import { findFigure } from '../packages/client/src/games/tangram/index.ts';
import { keysFor } from '../packages/client/src/testing/tangram-keys.ts';
import { unwrap } from '../packages/core/src/kernel/index.ts';

const SIZE = { width: 120, height: 40 };
const FRAMES = 1000;
const FIGURE = 'cat';
const BUTTON = { press: 0, drag: 32 };

const home = mkdtempSync(join(tmpdir(), 'crosscade-'));
const stopping = new AbortController();
const written = { text: '', at: 0 };
const stdin = Object.assign(new PassThrough(), { isTTY: true });
const screen = new Writable({
  write(chunk: Buffer, _encoding, done) {
    written.text += chunk.toString();
    written.at = performance.now();
    done();
  },
});

const exit = run(['play', 'tangram', '--figure', FIGURE, '--level', 'beginner', '--seed', 'bench'], {
  stdin,
  stdout: Object.assign(screen, { isTTY: true, columns: SIZE.width, rows: SIZE.height }),
  stderr: process.stderr,
  env: { LANG: 'C.UTF-8', CROSSCADE_HOME: home },
  clock: systemClock,
  stop: stopping.signal,
  web: home,
});

/** Gives the milliseconds until the screen had been written. */
async function send(input: string): Promise<number> {
  written.text = '';
  const began = performance.now();
  stdin.write(input);
  await nextTurn();
  if (written.text === '') throw new Error(`${JSON.stringify(input)} drew nothing.`);
  return written.at - began;
}

const mouse = (button: number, { x, y }: Point): string => `\x1b[<${button};${x + 1};${y + 1}M`;

while (!written.text.includes('Weapons')) await nextTurn();

// Half of the figure is built, and the piece in hand is a large one.
const { tray, board } = layOut(SIZE, false, false);
const built = keysFor(unwrap(findFigure(FIGURE))).slice(0, 4);
const dragged = [0, 1, 2, 3, 4].find((piece) => built.every((keys) => !keys.startsWith(String(piece + 1)))) ?? 0;
await send(built.join(''));
await send(mouse(BUTTON.press, slotOf(tray, dragged)));

const times: number[] = [];
for (let frame = 0; frame < FRAMES; frame++) {
  // The piece moves on each time, so every frame has something to draw.
  const x = board.x + ((frame * 3) % board.width);
  const y = board.y + Math.floor((board.height * (1 + 0.8 * Math.sin(frame / 7))) / 2);
  times.push(await send(mouse(BUTTON.drag, { x, y })));
}

stopping.abort();
await exit;
rmSync(home, { recursive: true, force: true });

times.sort((a, b) => a - b);
const percentile = (share: number): number => Number(times[Math.floor(share * FRAMES)]?.toFixed(2));
console.log(JSON.stringify({ frames: FRAMES, medianMs: percentile(0.5), p99Ms: percentile(0.99) }));
