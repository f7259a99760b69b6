// Records docs/match.gif: one Battleship match between the built terminal app and the built web app.
// It needs tmux, Chromium (on the PATH, or named by CHROME_PATH), ImageMagick's `convert` and the font DejaVu Sans Mono.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../../e2e/browser.ts';
import { writeGif } from './gif.ts';
import { openLounge } from './lounge.ts';
import { playMatch } from './match.ts';
import { PHONE, Stage } from './stage.ts';
import { Terminal } from './terminal.ts';

const CROSSCADE = fileURLToPath(new URL('../../bin/crosscade.js', import.meta.url));
const GIF = fileURLToPath(new URL('../../docs/match.gif', import.meta.url));

const folder = mkdtempSync(join(tmpdir(), 'crosscade-'));
const cleanUps: (() => unknown)[] = [() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })];
try {
  const lounge = await openLounge(CROSSCADE, join(folder, 'lounge'));
  cleanUps.push(() => lounge.close());
  const browser = await launchBrowser();
  cleanUps.push(() => browser.close());
  // Without a name of her own, Ann would be shown under the login of whoever records.
  const play = ['play', 'battleship', '--fleet', '3,2', '--lounge', lounge.url, '--name', 'Ann', '--first', 'me'];
  const terminal = new Terminal([process.execPath, CROSSCADE, ...play], folder);
  cleanUps.push(() => terminal.close());

  // A still must not catch an animation half-way.
  const phone = await browser.newPage({ ...PHONE, colorScheme: 'light', reducedMotion: 'reduce' });
  const stage = new Stage(terminal, phone, await browser.newPage(), folder);
  await playMatch(terminal, phone, (hold) => stage.shoot(hold));
  writeGif(stage.frames, GIF);
  const seconds = stage.frames.reduce((sum, { hold }) => sum + hold, 0) / 1000;
  console.log(`docs/match.gif: ${seconds} s, ${Math.round(statSync(GIF).size / 1000)} kB`);
} finally {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
}
