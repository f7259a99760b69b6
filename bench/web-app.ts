/// <reference lib="dom" />
import { join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { startLounge } from '../apps/lounge/src/index.ts';
import { think } from '../packages/ai/src/think.ts';
import { chromiumPath, launchBrowser } from '../e2e/browser.ts';
import { unwrap } from '../packages/core/src/kernel/index.ts';
import { scratchFolder } from './scratch.ts';

export const BUILT_APP = join(import.meta.dirname, '..', 'apps', 'web', 'dist');

export interface WebApp {
  readonly url: string;
  /** A new visitor's, with nothing stored and no service worker. */
  blankPage(options?: BrowserContextOptions): Promise<Page>;
}

/** Serves a build from a lounge on loopback, to a real Chromium, for as long as `measure` takes. */
export async function withWebApp(measure: (app: WebApp) => Promise<void>, web = BUILT_APP): Promise<void> {
  if (!chromiumPath) return console.error('The web app is not measured: install Chromium, or set CHROME_PATH.');
  const lounge = unwrap(await startLounge({ port: 0, data: scratchFolder(), web, think }));
  const browser = await launchBrowser();
  async function blankPage(options?: BrowserContextOptions): Promise<Page> {
    const page = await browser.newPage({ serviceWorkers: 'block', ...options });
    // tsx wraps named functions in a call to this, those that are sent to the page too.
    await page.addInitScript('globalThis.__name = (named) => named');
    return page;
  }
  try {
    await measure({ url: lounge.localUrl, blankPage });
  } finally {
    await browser.close();
    await lounge.close();
  }
}
