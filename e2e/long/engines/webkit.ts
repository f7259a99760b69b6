// WebKitGTK, by plain WebDriver. It has no headless mode, so it gets a display of its own.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../../../apps/lounge/src/testing/postgres-server.ts';
import { findProgram } from '../../browser.ts';
import { run, temporaryFolder } from '../../processes.ts';

const needs = { WebKitWebDriver: findProgram('WebKitWebDriver'), Xvfb: findProgram('Xvfb') };
const ENTER = '\uE007';

/** A home in which the browser's toolbar is narrow. As it comes, it keeps the window wider than a phone. */
function slimHome() {
  const HOME = temporaryFolder();
  const XDG_CONFIG_HOME = join(HOME, '.config');
  for (const gtk of ['gtk-3.0', 'gtk-4.0']) {
    mkdirSync(join(XDG_CONFIG_HOME, gtk), { recursive: true });
    writeFileSync(join(XDG_CONFIG_HOME, gtk, 'gtk.css'), '* { min-width: 0; margin: 0; padding: 0; }');
  }
  return { HOME, XDG_CONFIG_HOME };
}

async function startDriver() {
  const screen = run([needs.Xvfb, '-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24']);
  // Asked to end, it takes its socket away.
  onTestFinished(() => screen.kill('SIGTERM'));
  const [, display] = await screen.printed(/^(\d+)$/m);
  const port = await freePort();
  const env = { DISPLAY: `:${display}`, GDK_BACKEND: 'x11', WEBKIT_DISABLE_COMPOSITING_MODE: '1', ...slimHome() };
  run([needs.WebKitWebDriver, `--port=${port}`], { env });

  async function ask(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect.poll(() => ask('GET', 'status')).toMatchObject({ ready: true });
  return ask;
}

async function open({ width, height }) {
  const ask = await startDriver();
  const { sessionId } = await ask('POST', 'session', { capabilities: {} });
  onTestFinished(() => ask('DELETE', `session/${sessionId}`));
  const post = (command, body = {}) => ask('POST', `session/${sessionId}/${command}`, body);
  const evaluate = (source) => post('execute/sync', { script: `return ${source}`, args: [] });
  const act = (type, ...actions) => post('actions', { actions: [{ type, id: type, actions }] });

  const toolbar = await evaluate('outerHeight - innerHeight');
  await post('window/rect', { width, height: height + toolbar });

  await expect.poll(() => evaluate('innerWidth')).toBe(width);

  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate,
    type: (text) =>
      act(
        'key',
        ...[...text.replaceAll('\n', ENTER)].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    mouse: {
      move: (x, y) => act('pointer', { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 }),
      down: () => act('pointer', { type: 'pointerDown', button: 0 }),
      up: () => act('pointer', { type: 'pointerUp', button: 0 }),
    },
    screenshot: async () => Buffer.from(await ask('GET', `session/${sessionId}/screenshot`), 'base64'),
  };
}

/** WebKit cannot be given a name for loopback, but it does not know this spelling of it. */
const untrustedHost = '[::ffff:7f00:1]';

export const webkit = { name: 'WebKit', needs, untrustedHost, open };
