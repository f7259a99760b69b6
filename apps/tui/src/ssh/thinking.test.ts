import { makeBot } from '@crosscade/ai';
import { expect, test } from 'vitest';
import { jobRunner, thinkingBy } from './thinking.ts';

const turn = { view: { first: 0, moves: [5] }, seat: 1, round: 1, at: 0 };

test('a bot on another thread plays as it would here, and is closed with its session', async () => {
  const [jobs, run] = [[], jobRunner()];
  const thinking = thinkingBy((job) => (jobs.push(job.to), run(structuredClone(job))));
  const bot = thinking.bots('tictactoe', 'expert', 'seed');
  expect(await bot.move(turn)).toEqual(await makeBot('tictactoe', 'expert', 'seed').move(turn));
  thinking.close();
  await expect(bot.move(turn)).rejects.toThrow();
  expect(jobs).toEqual(['move', 'close']);
});
