// Vitest's global setup: one Chromium for all test files, which connect to it.
import { chromium } from 'playwright-core';
import { chromiumPath, QUIET } from './browser.ts';

/** A name for this machine that browsers do not trust as they do `localhost`, as on a LAN. */
const PLAIN_HTTP = '--host-resolver-rules=MAP lounge.test 127.0.0.1';

export async function setup(project) {
  if (!chromiumPath) return undefined;
  const server = await chromium.launchServer({
    executablePath: chromiumPath,
    args: [...QUIET, PLAIN_HTTP],
    host: '127.0.0.1',
  });
  project.provide('browser', server.wsEndpoint());
  return () => server.close();
}
