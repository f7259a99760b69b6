import { histogramOf, playBatch, runProof } from '@crosscade/ai/proof';
import { expect, test } from 'vitest';
import { progressOf, proofCsv, shotChart, winChart } from './proof-report.ts';

test.each([
  [1, 1, '1 round'],
  [0, 1, '0 of 1 round'],
  [1_000, 2_000, '1,000 of 2,000 rounds'],
])('%i of %i is told as "%s"', (played, asked, told) => {
  expect(progressOf(played, asked)).toBe(told);
});

test("a pairing's bar is the stronger level's, and has a decimal from a thousand rounds on", () => {
  const barFor = (lost, won) =>
    winChart({ rounds: lost + won, pairings: [{ levels: ['hard', 'expert'], wins: [lost, won] }], shots: [] }).bars[0];
  expect(barFor(25, 75)).toMatchObject({ label: 'Expert v Hard', value: 0.75, figure: '75% (66–82%)' });
  expect(barFor(500, 1_500)).toMatchObject({ figure: '75.0% (73.1–76.8%)', remark: '1,500 : 500' });
});

test('the level that needs most shots fills the chart', () => {
  const shots = [
    { level: 'medium', counts: histogramOf([60, 80]) },
    { level: 'hard', counts: histogramOf([50]) },
  ];
  const { full, bars } = shotChart({ rounds: 2, pairings: [], shots });
  expect([full, bars[0].figure, bars[0].remark]).toEqual([70, '70.0 shots', '60 to 80']);
});

test('the scores are a row for each pairing', async () => {
  const alone = await runProof({ seed: '7', rounds: 2, workers: [playBatch] });
  expect(proofCsv(alone).replace(/,\d+/g, ',N')).toBe(
    'AI Name,score,AI Name2,score2\nAI Beginner,N,AI Medium,N\nAI Medium,N,AI Hard,N\nAI Beginner,N,AI Hard,N\nAI Hard,N,AI Expert,N\n',
  );
  expect(proofCsv(alone, ' ')).toMatch(/^"AI Name" score "AI Name2" score2\n/);
});
