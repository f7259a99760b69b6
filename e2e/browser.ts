import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { chromium } from 'playwright-core';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

const UNWANTED_FEATURES = [
  // Each new window would load the address bar's pop-ups, for ten times the CPU of a page.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Chromium reads only its last such list, so these are Playwright's again: first those that call home.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
];

/** A test's browser has no business on the network, and is slow to start where it cannot get there. */
export const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The first of these programs that is on the path. */
export function findProgram(...programs: string[]): string | null {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(isProgram) ?? null;
}

function findChromium(): string | null {
  const { CHROME_PATH } = process.env;
  if (!CHROME_PATH) return findProgram(...PROGRAMS);
  return isProgram(CHROME_PATH) ? CHROME_PATH : null;
}

/** The browser that is already on this machine. Playwright is never asked to download one. */
export const chromiumPath = findChromium();

export async function launchBrowser(extraArgs: readonly string[] = []): Promise<Browser> {
  if (!chromiumPath) throw new Error('No Chromium was found: install it, or set CHROME_PATH.');
  return chromium.launch({ executablePath: chromiumPath, args: [...QUIET, ...extraArgs] });
}
