import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { playBatch, runProof } from '../../packages/ai/src/games/battleship/arena/index.ts';
import { proofCsv } from '../../packages/client/src/games/battleship/proof-report.ts';
import { audit } from './audit.ts';
import { loungeHost, staticHost } from './hosts.ts';
import { button, describeInBrowser, link, PHONE } from './player.ts';

async function run(page, rounds, seed = '') {
  await page.getByRole('spinbutton', { name: 'Rounds' }).fill(String(rounds));
  await page.getByLabel('Seed').fill(seed);
  await button(page, 'Run').click();
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), link(page, 'Download').click()]);
  expect(file.suggestedFilename()).toBe('ai_proof.csv');
  return text(await file.createReadStream());
}

describeInBrowser('the AI proof in the browser', (visit) => {
  test("one seed gives the file that Node gives, under the lounge's content security policy", async () => {
    const page = await visit((await loungeHost()).url, { ...PHONE, colorScheme: 'dark' });
    await link(page, 'AI proof').click();
    await run(page, 25, 'sea dog');
    const inNode = await runProof({ seed: 'sea dog', rounds: 25, workers: [playBatch] });
    expect(await download(page)).toBe(proofCsv(inNode));
    await audit(page, 'the proof');
    await run(page, 1);
    await page.getByText(/^Finished: 1 round\s+a pairing/).waitFor();
  });

  test('at a sub-path, Stop keeps the results so far, and no worker outlives a run or the screen', async () => {
    const page = await visit(`${await staticHost()}#/battleship/proof`);
    await run(page, 1_000_001);
    expect(await page.getByRole('progressbar').count()).toBe(0);

    await run(page, 1_000_000);
    await page.getByRole('region', { name: 'Rounds won' }).waitFor();
    await button(page, 'Stop').click();
    await page.getByText(/^Stopped: [\d,]+ of 1,000,000 rounds\s+a\s+pairing,\s+with\s+seed\s+\w+$/).waitFor();
    const [, lost, , won] = (await download(page)).split('\n')[1].split(',');
    expect(Number(lost) + Number(won)).toBe(await page.getByRole('progressbar').evaluate(({ value }) => value));

    await button(page, 'Run').click();
    await page.getByRole('region', { name: 'Rounds won' }).waitFor();
    await link(page, 'Menu').click();
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test('workers that cannot be loaded are reported', async () => {
    const page = await visit(`${await staticHost()}#/battleship/proof`);
    await page.context().route('**/batch.worker-*.js', (route) => route.abort());
    await run(page, 10);
    await page.getByRole('alert').getByText('The proof could not go on').waitFor();
  });
});
