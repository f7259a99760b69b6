// Whether finished matches leave anything behind in memory, and whether a full store slows the next start.
import { setTimeout as pause } from 'node:timers/promises';
import { median, report, rounded } from '../../figures.ts';
import { giveUpAfter, readFlags } from '../../flags.ts';
import { scratchFolder } from '../../scratch.ts';
import { inBatches } from '../batches.ts';
import { openMatch } from '../draw.ts';
import type { Hosting } from './lounge.ts';
import { startLounge } from './lounge.ts';
import type { Rivals } from './pair.ts';
import { enterRivals, seatForDraw } from './pair.ts';

/** `pairs` of players keep their connections throughout. Memory is read `samples` times, and start-up `starts` times. */
const DEFAULTS = { matches: 100_000, pairs: 100, samples: 10, starts: 5, seconds: 1200, database: '' };

/** A match takes seven messages from its host, and a lounge allows a connection 60 a second. */
const SHORTEST_MATCH_MS = 125;

async function playOne(rivals: Rivals, port: number): Promise<void> {
  const close = async (): Promise<void> => rivals.forEach((player) => player.command('leave'));
  const match = await openMatch(async (_port, seen) => ({ move: await seatForDraw(rivals, seen), close }), port);
  await match.play();
  await match.close();
}

async function startUpMs(hosting: Hosting, starts: number): Promise<number> {
  const taken = await inBatches(starts, 1, async () => {
    const server = await startLounge(hosting);
    await server.stop();
    return server.startUpMs;
  });
  return rounded(median(taken));
}

export async function endurance(args: readonly string[]): Promise<void> {
  const { matches, pairs, samples, starts, seconds, database } = readFlags(args, DEFAULTS);
  giveUpAfter(seconds + 2 * samples + 20 * starts + 120);
  const hosting = { connections: 2 * pairs, database, data: scratchFolder() };
  // The very first start makes the tables, which no later one has to.
  await startUpMs(hosting, 1);
  const emptyMs = await startUpMs(hosting, starts);

  const server = await startLounge(hosting);
  const everybody = await inBatches(pairs, 50, () => enterRivals(server.port));
  const began = performance.now();
  const inTime = (): boolean => performance.now() - began < seconds * 1000;
  let played = 0;
  for (let sample = 1; sample <= samples && inTime(); sample++) {
    const playOn = async (rivals: Rivals): Promise<void> => {
      while (played < (matches * sample) / samples && inTime()) {
        played++;
        await Promise.all([playOne(rivals, server.port), pause(SHORTEST_MATCH_MS)]);
      }
    };
    await Promise.all(everybody.map(playOn));
    const { rssKiB, heapKiB } = await server.memoryAfterGc();
    report({
      scenario: 'endurance',
      finished: played,
      seconds: rounded((performance.now() - began) / 1000),
      rssMiB: rounded(rssKiB / 1024),
      heapMiB: rounded(heapKiB / 1024, 2),
    });
  }
  await Promise.all(everybody.flat().map((player) => player.hangUp()));
  await server.stop();

  const fullMs = await startUpMs(hosting, starts);
  report({ scenario: 'start-up', stored: played, emptyMs, fullMs, ratio: rounded(fullMs / emptyMs, 2) });
}
