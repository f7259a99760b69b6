import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { startLounge } from '../../apps/lounge/src/index.ts';
import { think } from '../../packages/ai/src/think.ts';

export const BUILT_APP = fileURLToPath(new URL('../../apps/web/dist', import.meta.url));
const SUB_PATH = '/games/arcade/';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
};

/** The built app on a host that knows nothing of it, well away from the root. It lasts for the test. */
export async function staticHost(folder = BUILT_APP) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const file = join(folder, pathname.slice(SUB_PATH.length) || 'index.html');
    const body = pathname.startsWith(SUB_PATH) ? await readFile(file).catch(() => null) : null;
    // Many hosts send this Vary, which can keep a stored file from matching the page's request for it.
    const headers = { 'content-type': TYPES[extname(file)] ?? 'text/plain', vary: 'Origin, Accept-Encoding' };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
}

/** A real lounge that serves the built app, and lasts for the test. */
export async function loungeHost(options = {}) {
  const data = await mkdtemp(join(tmpdir(), 'crosscade-web-'));
  async function start(port) {
    const started = await startLounge({ port, data, web: BUILT_APP, think, ...options });
    if (!started.ok) throw new Error(started.reason);
    return started.value;
  }
  let lounge = await start(0);
  const url = lounge.localUrl;
  onTestFinished(async () => {
    await lounge?.close();
    await rm(data, { recursive: true, force: true });
  });
  return {
    url,
    async stop() {
      await lounge.close();
      lounge = null;
    },
    async restart() {
      lounge = await start(Number(new URL(url).port));
    },
  };
}
