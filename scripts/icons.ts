// Draws the installed app's icons from the favicon.
//   npx tsx scripts/icons.ts
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '../e2e/browser.ts';

const PUBLIC = join(import.meta.dirname, '..', 'apps', 'web', 'public');
const CABINET = '#0b0d1a';

/** `drawn` is a multiple of the favicon's 16 pixels. A system that cuts its own shape gets a margin, and no clear corners. */
const ICONS = [
  { name: 'icon', size: 192, drawn: 192, background: 'none' },
  { name: 'icon', size: 512, drawn: 512, background: 'none' },
  { name: 'maskable', size: 192, drawn: 144, background: CABINET },
  { name: 'maskable', size: 512, drawn: 384, background: CABINET },
  { name: 'apple', size: 180, drawn: 160, background: CABINET },
];

const favicon = readFileSync(join(PUBLIC, '..', 'src', 'favicon.svg'), 'utf8');
const browser = await launchBrowser();
const page = await browser.newPage();
for (const { name, size, drawn, background } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<body style="margin: 0; background: ${background}">
      <div style="display: grid; width: ${drawn}px; padding: ${(size - drawn) / 2}px">${favicon}</div>
    </body>`,
  );
  await page.screenshot({ path: join(PUBLIC, 'icons', `${name}-${size}.png`), omitBackground: true });
}
await browser.close();
