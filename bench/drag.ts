// A tangram piece dragged in circles over a half-filled board, in a real Chromium with its CPU slowed.
import { setTimeout as pause } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';
import { must } from '../packages/core/src/kernel/index.ts';
import { median, report, rounded } from './figures.ts';
import { giveUpAfter, readFlags } from './flags.ts';
import type { WebApp } from './web-app.ts';
import { BUILT_APP, withWebApp } from './web-app.ts';

const flags = readFlags(process.argv.slice(2), { seconds: 4, slowdown: 4, build: BUILT_APP });

const FRAME = 1000 / 60;
/** A mouse or a touch screen reports about twice in a frame. */
const REPORT_EVERY = 8;
const LAP = 2_000;

const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};

type Device = keyof typeof DEVICES;
type Pointer = (act: 'press' | 'move' | 'release', spot: { x: number; y: number }) => Promise<unknown>;

const TOUCH = { press: 'touchStart', move: 'touchMove', release: 'touchEnd' } as const;
const MOUSE = { press: 'mousePressed', move: 'mouseMoved', release: 'mouseReleased' } as const;

const pointerOf =
  (devTools: CDPSession, device: Device): Pointer =>
  (act, spot) =>
    device === 'phone'
      ? devTools.send('Input.dispatchTouchEvent', { type: TOUCH[act], touchPoints: act === 'release' ? [] : [spot] })
      : devTools.send('Input.dispatchMouseEvent', { type: MOUSE[act], ...spot, button: 'left', buttons: 1 });

/** Points on a circle about an element's middle, by the share of a lap. */
async function around(page: Page, selector: string, reach: number): Promise<(lap: number) => { x: number; y: number }> {
  const { x, y, width, height } = must(await page.locator(selector).boundingBox(), selector);
  const radius = reach * Math.min(width, height);
  return (lap) => ({
    x: x + width / 2 + radius * Math.cos(2 * Math.PI * lap),
    y: y + height / 2 + radius * Math.sin(2 * Math.PI * lap),
  });
}

/** The time from each frame to the next. */
const frameGaps = (page: Page): Promise<number[]> =>
  page.evaluate(async (seconds) => {
    const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
    const gaps: number[] = [];
    const start = await nextFrame();
    for (let last = start; last - start < seconds * 1000;) {
      const now = await nextFrame();
      gaps.push(now - last);
      last = now;
    }
    return gaps;
  }, flags.seconds);

async function spent(devTools: CDPSession): Promise<Map<string, number>> {
  const { metrics } = await devTools.send('Performance.getMetrics');
  return new Map(metrics.map(({ name, value }) => [name, value * 1000]));
}

async function drag(app: WebApp, device: Device): Promise<void> {
  const page = await app.blankPage(DEVICES[device]);
  await page.goto(`${app.url}#/play/tangram?seed=1`);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  const devTools = await page.context().newCDPSession(page);
  const pointer = pointerOf(devTools, device);
  const circle = await around(page, '.air', 0.25);
  for (const piece of [1, 2, 3, 0]) {
    await pointer('press', (await around(page, `[data-slot="${piece}"]`, 0))(0));
    await pointer('move', circle(piece / 4));
    await page.getByRole('img', { name: /in hand$/ }).waitFor();
    if (piece !== 0) await pointer('release', circle(piece / 4));
  }

  await devTools.send('Emulation.setCPUThrottlingRate', { rate: flags.slowdown });
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const moves: Promise<unknown>[] = [];
  const start = performance.now();
  // A hand does not wait for the page, so no move waits for the answer to the last.
  const hand = setInterval(() => moves.push(pointer('move', circle((performance.now() - start) / LAP))), REPORT_EVERY);
  await pause(500);
  const before = await spent(devTools);
  const gaps = await frameGaps(page);
  const after = await spent(devTools);
  clearInterval(hand);
  await Promise.all(moves);
  await page.getByRole('img', { name: /in hand$/ }).waitFor();
  await page.close();

  const perFrame = (name: string): number =>
    rounded(((after.get(name) ?? NaN) - (before.get(name) ?? NaN)) / gaps.length, 2);
  report({
    device,
    slowdown: flags.slowdown,
    fps: rounded((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0)),
    lateShare: rounded(gaps.filter((gap) => gap > 1.5 * FRAME).length / gaps.length, 3),
    medianGapMs: rounded(median(gaps)),
    mainThreadMs: perFrame('TaskDuration'),
    scriptMs: perFrame('ScriptDuration'),
    styleMs: perFrame('RecalcStyleDuration'),
    layoutMs: perFrame('LayoutDuration'),
  });
}

giveUpAfter(120 + 4 * flags.seconds);
await withWebApp(async (app) => {
  for (const device of ['phone', 'desktop'] as const) await drag(app, device);
}, flags.build);
