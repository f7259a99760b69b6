import puppeteer from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { findProgram } from '../../browser.ts';

const executablePath = findProgram('firefox-esr', 'firefox');
const untrustedHost = 'lounge.test';

async function open(viewport) {
  const extraPrefsFirefox = { 'network.dns.localDomains': untrustedHost };
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox, timeout: 90_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport(viewport);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (source) => page.evaluate(source),
    type: (text) => page.keyboard.type(text),
    mouse: {
      move: (x, y) => page.mouse.move(Math.round(x), Math.round(y)),
      down: () => page.mouse.down(),
      up: () => page.mouse.up(),
    },
    screenshot: () => page.screenshot(),
  };
}

export const firefox = { name: 'Firefox', needs: { Firefox: executablePath }, untrustedHost, open };
