// Tangram races in which both players drag a piece without a rest.
import { setTimeout as pause } from 'node:timers/promises';
import type { TangramGesture } from '../../../packages/core/src/games/tangram/index.ts';
import type { Figures } from '../../figures.ts';
import { delays, report, rounded } from '../../figures.ts';
import { giveUpAfter, readFlags } from '../../flags.ts';
import { inBatches } from '../batches.ts';
import { keepBeat } from '../beat.ts';
import type { Server } from '../server.ts';
import { startLounge } from './lounge.ts';
import type { Rivals } from './pair.ts';
import { enterRivals, seat } from './pair.ts';

/** `rate` is gestures a second, for each player. */
const DEFAULTS = { races: 200, rate: 15, seconds: 20, warmup: 5, database: '' };

/** A lounge may drop a gesture, so one that has not come by then is counted as lost. */
const STRAGGLERS_MS = 1000;

/** A pose's place spells its number, by which the rival finds when it was sent. */
const poseNumbered = (number: number): TangramGesture => ({
  changes: 0,
  held: { piece: 0, turn: 0, flip: false, x: (number % 1000) / 100, y: Math.floor(number / 1000) / 100 },
});
const numberOf = ({ held }: TangramGesture): number =>
  held ? Math.round(held.x * 100) + 1000 * Math.round(held.y * 100) : -1;

async function drag(server: Server, pairs: readonly Rivals[], perSecond: number, seconds: number): Promise<Figures> {
  const taken: number[] = [];
  const hands = pairs
    .flatMap(([first, second]): Rivals[] => [
      [first, second],
      [second, first],
    ])
    .map(([player, rival]) => {
      const sentAt: number[] = [];
      rival.onGesture = (gesture) => {
        const sent = sentAt[numberOf(gesture as TangramGesture)];
        if (sent !== undefined) taken.push(performance.now() - sent);
      };
      return { player, sentAt };
    });
  const [before, began] = [await server.usage(), performance.now()];
  const lag = await keepBeat(hands, { perSecond, seconds }, ({ player, sentAt }) =>
    player.gesture(poseNumbered(sentAt.push(performance.now()) - 1)),
  );
  const cpuUs = (await server.usage()).cpuUs - before.cpuUs;
  const elapsed = performance.now() - began;
  await pause(STRAGGLERS_MS);
  const gestures = hands.reduce((sum, { sentAt }) => sum + sentAt.length, 0);
  return {
    gestures,
    lost: gestures - taken.length,
    ...delays(taken),
    cpuPercent: rounded(cpuUs / elapsed / 10),
    cpuUsPerGesture: rounded(cpuUs / gestures),
    generatorLagMs: rounded(lag),
  };
}

export async function races(args: readonly string[]): Promise<void> {
  const { races, rate, seconds, warmup, database } = readFlags(args, DEFAULTS, ['warmup']);
  giveUpAfter(warmup + seconds + 120);
  const server = await startLounge({ connections: 2 * races, database });
  const pairs = await inBatches(races, 50, async () => {
    const rivals = await enterRivals(server.port);
    await seat(rivals, { game: 'tangram', options: {} });
    return rivals;
  });
  await drag(server, pairs, rate, warmup);
  report({ scenario: 'races', races, rate, ...(await drag(server, pairs, rate, seconds)) });
  await Promise.all(pairs.flat().map((player) => player.hangUp()));
  await server.stop();
}
