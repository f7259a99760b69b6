import { RULES } from '@crosscade/core/games/battleship';
import { expect, test } from 'vitest';
import { battleshipBot } from '../bot.ts';
import { describeRate, duel, histogramOf, MOST_SHOTS, playBatch, runProof, summaryOf, winRate } from './index.ts';

test('one seed gives one proof, however many workers there are and in whatever order they finish', async () => {
  const slow = (batch) => new Promise((resolve) => setImmediate(resolve)).then(() => playBatch(batch));
  const alone = await runProof({ seed: '7', rounds: 23, workers: [playBatch] });
  expect(await runProof({ seed: '7', rounds: 23, workers: [slow, playBatch, playBatch] })).toEqual(alone);
  expect(alone.pairings.map(({ wins }) => wins[0] + wins[1])).toEqual([23, 23, 23, 23]);
});

test('a proof that is stopped keeps what it has', async () => {
  const stop = { aborted: false };
  const proof = await runProof({
    seed: '7',
    rounds: 1_000,
    workers: [playBatch],
    stop,
    onProgress: () => (stop.aborted = true),
  });
  expect(proof.rounds).toBe(10);
});

test('two bots that never finish do not play for ever', async () => {
  const placer = battleshipBot('medium', 'seed');
  const stubborn = {
    move: async (turn) => (turn.view.placed[turn.seat] ? { type: 'fire', cell: 0 } : placer.move(turn)),
  };
  expect(await duel([stubborn, stubborn], RULES.classic, 1)).toMatchObject({
    winner: 1,
    shots: [MOST_SHOTS, MOST_SHOTS],
    fault: expect.any(Error),
  });
});

test("win rates have Wilson's intervals, and shots their mean and its error", () => {
  expect([winRate(92, 100), winRate(100, 100), winRate(0, 10)].map((rate) => describeRate(rate, 1))).toEqual([
    '92.0% (85.0–95.9%)',
    '100.0% (96.3–100.0%)',
    '0.0% (0.0–27.8%)',
  ]);
  expect(summaryOf(histogramOf([2, 4, 4, 6]))).toMatchObject({
    count: 4,
    mean: 4,
    median: 4,
    standardError: expect.closeTo(0.8165, 4),
  });
});
