// The browser's two heaviest loads: the stats of a long history, and a huge word list.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { journalOf } from '../packages/client/src/history/history.ts';
import { seededRng } from '../packages/core/src/kernel/index.ts';
import { median, report, rounded } from './figures.ts';
import { giveUpAfter, readFlags } from './flags.ts';
import { madeUpJournal } from './made-up-history.ts';
import { scratchFolder } from './scratch.ts';
import type { WebApp } from './web-app.ts';
import { BUILT_APP, withWebApp } from './web-app.ts';

const flags = readFlags(process.argv.slice(2), { rounds: 10_000, words: 500_000, runs: 5, build: BUILT_APP });

/** Chromium is busy for a while with starting a new page's processes, which no player is quick enough to meet. */
const SETTLE = 2_000;

/** By the page's own clock: from the event that `act` causes until the frame that shows this text has been drawn. */
async function timeUntil(page: Page, event: string, text: string, act: () => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle(
    ({ event, text }) => {
      let start = NaN;
      addEventListener(event, () => (start = performance.now()), { capture: true, once: true });
      const taken = new Promise<number>((done) => {
        new MutationObserver(() => {
          if (!document.body.textContent.replace(/\s+/g, ' ').includes(text)) return;
          requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
        }).observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      return { taken };
    },
    { event, text },
  );
  await pause(SETTLE);
  await act();
  return watch.evaluate(({ taken }) => taken);
}

async function openStats(page: Page, { url }: WebApp, journal: string): Promise<number> {
  await page.goto(url);
  const link = page.getByRole('link', { name: 'Stats' });
  await link.waitFor();
  await page.evaluate(
    ({ key, text }) =>
      new Promise((stored) => {
        const opening = indexedDB.open('crosscade');
        opening.onsuccess = () => {
          const change = opening.result.transaction('shelf', 'readwrite');
          change.objectStore('shelf').put(text, key);
          change.oncomplete = () => stored(null);
        };
      }),
    { key: journalOf('Player 1'), text: journal },
  );
  return timeUntil(page, 'click', 'Clear history', () => link.click());
}

async function readList(page: Page, { url }: WebApp, file: string): Promise<number> {
  await page.goto(`${url}#/play/hangman`);
  await page.getByRole('button', { name: 'Use my own words' }).click();
  const field = page.getByLabel('Open a word list');
  await field.waitFor({ state: 'attached' });
  return timeUntil(page, 'change', `${flags.words.toLocaleString('en')} words read`, () => field.setInputFiles(file));
}

function madeUpList(): string {
  const [rng, words, file] = [seededRng('words'), new Set<string>(), join(scratchFolder(), 'words.txt')];
  const letter = (): string => (10 + rng.below(26)).toString(36);
  while (words.size < flags.words) words.add(Array.from({ length: 5 + rng.below(8) }, letter).join(''));
  writeFileSync(file, [...words].join('\n'));
  return file;
}

/** Each run has a new page, so it pays for fetching the screen and for cold code, as a player does. */
async function measure(app: WebApp, what: object, run: (page: Page) => Promise<number>): Promise<void> {
  const taken: number[] = [];
  while (taken.length < flags.runs) {
    const page = await app.blankPage();
    taken.push(await run(page));
    await page.close();
  }
  report({ ...what, runs: flags.runs, medianMs: rounded(median(taken)), worstMs: rounded(Math.max(...taken)) });
}

giveUpAfter(60 + 30 * flags.runs);
const [journal, list] = [madeUpJournal(flags.rounds), madeUpList()];
await withWebApp(async (app) => {
  await measure(app, { part: 'stats', rounds: flags.rounds }, (page) => openStats(page, app, journal));
  await measure(app, { part: 'word list', words: flags.words }, (page) => readList(page, app, list));
}, flags.build);
