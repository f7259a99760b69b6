// One server under the common load: waves of tic-tac-toe matches, and then players who sit and do nothing.
import { setTimeout as pause } from 'node:timers/promises';
import type { Figures } from '../figures.ts';
import { delays, report, rounded } from '../figures.ts';
import { giveUpAfter, readFlags, wrongUsage } from '../flags.ts';
import { inBatches } from './batches.ts';
import type { DrawnMatch } from './draw.ts';
import { openMatch } from './draw.ts';
import type { Peer } from './peers/index.ts';
import type { Server } from './server.ts';
import { traffic } from './traffic.ts';

export const PEER_DEFAULTS = { matches: 200, waves: 10, warmup: 5, seconds: 120, idle: 2000, database: '' };

type Open = () => Promise<DrawnMatch>;

interface Cost {
  cpuUs: number;
  ms: number;
  bytes: number;
}

/** Time for the server to finish what a phase left it with, so that the next phase is not charged for it. */
const AFTERMATH_MS = 10;

/** A wave seats all its matches on new sockets, plays them at the same time, and closes them. */
async function runWaves(server: Server, open: Open, count: number, flags: typeof PEER_DEFAULTS): Promise<Figures> {
  const around: Cost = { cpuUs: 0, ms: 0, bytes: 0 };
  const playing: Cost = { cpuUs: 0, ms: 0, bytes: 0 };
  let mark = { ...(await server.usage()), bytes: traffic() };
  let peakKiB = 0;

  async function charge<T>(cost: Cost, phase: () => Promise<T>): Promise<T> {
    const began = performance.now();
    const product = await phase();
    cost.ms += performance.now() - began;
    await pause(AFTERMATH_MS);
    const now = { ...(await server.usage()), bytes: traffic() };
    cost.cpuUs += now.cpuUs - mark.cpuUs;
    cost.bytes += now.bytes - mark.bytes;
    peakKiB = Math.max(peakKiB, now.rssKiB);
    mark = now;
    return product;
  }

  const taken: number[][] = [];
  const closingTime = performance.now() + flags.seconds * 1000;
  for (let wave = 0; wave < count && performance.now() < closingTime; wave++) {
    const matches = await charge(around, () => inBatches(flags.matches, flags.matches, open));
    taken.push(...(await charge(playing, () => Promise.all(matches.map((match) => match.play())))));
    await charge(around, () => Promise.all(matches.map((match) => match.close())));
  }

  const moves = taken.flat().length;
  return {
    matches: flags.matches,
    moves,
    cpuUsPerMove: rounded((around.cpuUs + playing.cpuUs) / moves),
    cpuUsPerMovePlayOnly: rounded(playing.cpuUs / moves),
    movesPerS: Math.round((1000 * moves) / (around.ms + playing.ms)),
    movesPerSPlayOnly: Math.round((1000 * moves) / playing.ms),
    ...delays(taken.flat()),
    bytesPerMove: Math.round((around.bytes + playing.bytes) / moves),
    bytesPerMovePlayOnly: Math.round(playing.bytes / moves),
    peakRssMiB: rounded(peakKiB / 1024),
  };
}

async function seatIdlers(server: Server, open: Open, players: number): Promise<Figures> {
  // What a server loads for its first match is no cost of a player.
  await (await open()).close();
  const empty = await server.memoryAfterGc();
  const matches = await inBatches(Math.ceil(players / 2), 50, open);
  const full = await server.memoryAfterGc();
  await Promise.all(matches.map((match) => match.close()));
  const idleConns = 2 * matches.length;
  return {
    idleConns,
    baseRssMiB: rounded(empty.rssKiB / 1024),
    rssKiBPerIdleConn: rounded((full.rssKiB - empty.rssKiB) / idleConns),
    heapKiBPerIdleConn: rounded((full.heapKiB - empty.heapKiB) / idleConns),
  };
}

export async function onePeer(name: string, peer: Peer, args: readonly string[]): Promise<void> {
  const flags = readFlags(args, PEER_DEFAULTS, ['waves', 'warmup', 'idle']);
  if (flags.database && name !== 'crosscade') wrongUsage('Only crosscade takes --database.');
  const seatPair = await peer.client();
  giveUpAfter(2 * flags.seconds + 120);

  async function onFreshServer(
    connections: number,
    stage: (server: Server, open: Open) => Promise<Figures>,
  ): Promise<Figures> {
    const server = await peer.start({ connections, database: flags.database });
    const figures = await stage(server, () => openMatch(seatPair, server.port));
    await server.stop();
    return figures;
  }

  const busy =
    flags.waves > 0 &&
    (await onFreshServer(2 * flags.matches, async (server, open) => {
      await runWaves(server, open, flags.warmup, flags);
      return runWaves(server, open, flags.waves, flags);
    }));
  const idle =
    flags.idle > 0 && (await onFreshServer(flags.idle, (server, open) => seatIdlers(server, open, flags.idle)));
  report({ peer: name, ...busy, ...idle });
}
