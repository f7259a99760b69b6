import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { chromiumPath, launchBrowser } from '../browser.ts';
import { describeWith } from '../needs.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Gives the function that opens a page as a new visitor. Only a suite with `args` starts a browser of its own. */
export function useBrowser(args = []) {
  let browser;
  beforeAll(async () => {
    browser = await (args.length > 0 ? launchBrowser(args) : chromium.connect(inject('browser')));
  });
  afterAll(() => browser?.close());

  return async function visit(url, { prepare, ...options } = {}) {
    // A service worker would answer requests that a test means to see or to fail.
    const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block', ...options });
    const faults = [];
    context.setDefaultTimeout(20_000);
    context.on('weberror', (thrown) => faults.push(thrown.error().stack));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`Loaded ${request.url()}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

/** A suite that needs only Chromium, started as it comes. It is handed `visit`. */
export function describeInBrowser(name, suite) {
  describeWith({ Chromium: chromiumPath }, name, () => suite(useBrowser()));
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const link = (page, name) => page.getByRole('link', { name });

export const grid = (page, name) => page.getByRole('group', { name, exact: true });

export const statusBar = (page) => page.getByRole('region', { name: 'Status' });

export const status = (page) => statusBar(page).getByRole('heading').textContent();

export const untilStatus = (page, text) => expect.poll(() => status(page)).toMatch(text);

export const moves = (page) => page.getByRole('region', { name: 'Moves' }).getByRole('listitem').allTextContents();

export const narration = (page) => page.getByRole('log').getByRole('paragraph').allTextContents();

export const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim());

/** The coordinates of a grid's cells that are in this state. */
export const cellsIn = (scope, state) =>
  scope
    .locator(`button[aria-label$=", ${state}"]`)
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(',')[0]));

/** A grid's cells that are covered or off the screen, once the guard against a second press has gone. */
export async function outOfReach(page, name) {
  await page.locator('.shield').waitFor({ state: 'detached' });
  return grid(page, name)
    .getByRole('button')
    .evaluateAll((cells) =>
      cells.flatMap((cell) => {
        const { left, top, right, bottom } = cell.getBoundingClientRect();
        const corners = [
          document.elementFromPoint(left + 3, top + 3),
          document.elementFromPoint(right - 3, bottom - 3),
        ];
        return corners.every((found) => found === cell) ? [] : [cell.ariaLabel];
      }),
    );
}

/** Types keys, with `\n` for Enter. Each Enter is meant: another key before it keeps it from passing for a double press. */
export async function typeKeys(page, keys) {
  for (const key of keys) {
    if (key === '\n') await page.keyboard.press('Shift');
    await page.keyboard.type(key);
  }
}

export async function choose(page, ...options) {
  for (const name of options) await page.getByRole('radio', { name, exact: true }).check();
}

/** From a game's setup screen into its match. */
export async function start(page, ...options) {
  await choose(page, ...options);
  await button(page, 'Start').click();
  await statusBar(page).waitFor();
}

/** Pass it to `visit` for a page whose computer can be hurried. */
export const WITH_CLOCK = { prepare: (page) => page.clock.install() };

/** Skips the computer's pauses until it is my move or the round is over, and gives the status. */
export async function hurry(page) {
  let text;
  await expect
    .poll(
      async () => {
        await page.clock.fastForward(1000);
        return (text = await status(page));
      },
      { interval: 1 },
    )
    .toMatch(/^Your|win|draw/);
  return text;
}

export async function giveName(page, name) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.keyboard.press('Enter');
}

export async function enterLounge(page, name) {
  await giveName(page, name);
  await button(page, 'Make an invite').waitFor();
  return page;
}

export async function makeInvite(page, ...options) {
  await button(page, 'Make an invite').click();
  await choose(page, ...options);
  await button(page, 'Make the link').click();
  return page.getByRole('textbox', { name: 'Invite link' }).inputValue();
}

/** Waits until they are listed as free, because anybody else is offered a slow match. */
export async function openChallenge(page, name) {
  const row = page.getByRole('listitem').filter({ hasText: /(free|waiting for .+), (in )?a / });
  await button(row, `Challenge ${name}`).click();
}

export async function challenge(page, name, ...options) {
  await openChallenge(page, name);
  await choose(page, ...options);
  await button(page, 'Send challenge').click();
}
