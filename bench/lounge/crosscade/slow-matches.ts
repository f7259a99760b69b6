// Whether slow matches that rest in the store cost a lounge anything, at its start or while it is idle.
import { median, report, rounded } from '../../figures.ts';
import { giveUpAfter, readFlags } from '../../flags.ts';
import { scratchFolder } from '../../scratch.ts';
import { inBatches } from '../batches.ts';
import type { Hosting } from './lounge.ts';
import { startLounge } from './lounge.ts';
import { Player } from './player.ts';

const DEFAULTS = { matches: 100_000, starts: 5 };

/** As many as a player may have. They are against the computer, which needs no challenge to be accepted. */
const EACH = 50;
const TERMS = { game: 'tictactoe', options: {}, first: 0, days: 14 };

async function fill(hosting: Hosting, matches: number): Promise<void> {
  const server = await startLounge(hosting);
  await inBatches(Math.ceil(matches / EACH), 100, async () => {
    const player = await Player.enter(server.port);
    for (let count = 0; count < EACH; count++)
      await player.ask({ type: 'challenge', to: 'computer-beginner', terms: TERMS });
    await player.hangUp();
  });
  await server.stop();
}

export async function slowMatches(args: readonly string[]): Promise<void> {
  const { matches, starts } = readFlags(args, DEFAULTS);
  giveUpAfter(600);
  const [empty, full] = [0, 1].map(() => ({ connections: 100, database: '', data: scratchFolder() })) as [
    Hosting,
    Hosting,
  ];
  await fill(empty, 0);
  await fill(full, matches);
  const taken = new Map(
    [empty, full].map((hosting) => [hosting, { startUpMs: [] as number[], rssKiB: [] as number[] }]),
  );
  // By turns, so that a machine whose speed drifts treats both alike.
  for (let start = 0; start < starts; start++)
    for (const [hosting, figures] of taken) {
      const server = await startLounge(hosting);
      figures.startUpMs.push(server.startUpMs);
      figures.rssKiB.push((await server.memoryAfterGc()).rssKiB);
      await server.stop();
    }
  for (const figure of ['startUpMs', 'rssKiB'] as const) {
    const [without = NaN, withThem = NaN] = [...taken.values()].map((figures) => rounded(median(figures[figure])));
    report({
      scenario: 'slow',
      stored: matches,
      figure,
      empty: without,
      full: withThem,
      ratio: rounded(withThem / without, 2),
    });
  }
}
