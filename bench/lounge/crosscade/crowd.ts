// A full lounge: a tenth of the players watch the lobby, two fifths play, and the rest sit. Then all of them reconnect.
import { setTimeout as pause } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { Figures } from '../../figures.ts';
import { delays, report, rounded } from '../../figures.ts';
import { giveUpAfter, readFlags, wrongUsage } from '../../flags.ts';
import { inBatches } from '../batches.ts';
import { keepBeat } from '../beat.ts';
import { DRAW } from '../draw.ts';
import type { Server } from '../server.ts';
import { startLounge } from './lounge.ts';
import { enterRivals } from './pair.ts';
import { Player } from './player.ts';
import { Series } from './series.ts';

/**
 * `visitors` come and go each second, so that the lobby has news for those who watch it. A minute is long enough to
 * take in the server's full collections.
 */
const DEFAULTS = { players: 1000, seconds: 60, warmup: 5, visitors: 2, database: '' };

const MOST_TRIES = 10;

/** A real client that has heard nothing for this long asks whether the lounge is still there. */
const PING_SECONDS = 10;

interface Crowd {
  readonly everybody: readonly Player[];
  readonly free: readonly Player[];
  readonly watchers: ReadonlySet<Player>;
  readonly matches: readonly Series[];
}

async function gather(port: number, players: number): Promise<Crowd> {
  const pairs = await inBatches(Math.floor(players / 5), 50, () => enterRivals(port));
  const matches = await inBatches(pairs.length, 50, async (index) => {
    const series = await Series.between(pairs[index] as (typeof pairs)[number]);
    // Otherwise every round would end in the same second.
    for (let ahead = index % DRAW.length; ahead > 0; ahead--) await series.move();
    return series;
  });
  const free = await inBatches(players - 2 * pairs.length, 100, () => Player.enter(port));
  const watchers = new Set(free.slice(0, Math.floor(players / 10)));
  for (const watcher of watchers) watcher.send({ type: 'lobby', watch: true });
  return { everybody: [...pairs.flat(), ...free], free, watchers, matches };
}

async function play(server: Server, crowd: Crowd, seconds: number, visitors: number): Promise<Figures> {
  const lobbyFrames = (): number => [...crowd.watchers].reduce((sum, watcher) => sum + watcher.lobbyFrames, 0);
  const [before, framesBefore, began] = [await server.usage(), lobbyFrames(), performance.now()];
  const moves: Promise<number>[] = [];
  const visits: Promise<unknown>[] = [];
  let skippedMoves = 0;
  const [lag] = await Promise.all([
    keepBeat(crowd.matches, { perSecond: 1, seconds }, (series) => {
      const move = series.move();
      if (move) moves.push(move);
      else skippedMoves++;
    }),
    keepBeat([server.port], { perSecond: visitors, seconds }, (port) => {
      visits.push(Player.enter(port).then((visitor) => pause(1250).then(() => visitor.hangUp())));
    }),
    keepBeat(crowd.free, { perSecond: 1 / PING_SECONDS, seconds }, (player) => player.send({ type: 'ping' })),
  ]);
  const taken = await Promise.all(moves);
  const cpuUsPerS = ((await server.usage()).cpuUs - before.cpuUs) / ((performance.now() - began) / 1000);
  await Promise.all(visits);
  return {
    moves: taken.length,
    skippedMoves,
    ...delays(taken),
    cpuPercent: rounded(cpuUsPerS / 1e4),
    cpuUsPerPlayerPerS: rounded(cpuUsPerS / crowd.everybody.length),
    lobbyFrames: lobbyFrames() - framesBefore,
    generatorLagMs: rounded(lag),
  };
}

async function reconnect(server: Server, { everybody, watchers, matches }: Crowd): Promise<Figures> {
  const connected = await server.usage();
  await Promise.all(everybody.map((player) => player.hangUp('terminate')));
  const [dropped, began] = [await server.usageAtRest(), performance.now()];
  let [retries, seatsResumed] = [0, 0];

  async function comeBack(player: Player, tries = 1): Promise<number> {
    const welcome = await player.connect().catch((error: unknown) => {
      if (tries === MOST_TRIES) throw error;
    });
    if (!welcome) {
      retries++;
      return pause(250 * tries).then(() => comeBack(player, tries + 1));
    }
    if (welcome.seating) seatsResumed++;
    if (watchers.has(player)) player.send({ type: 'lobby', watch: true });
    return performance.now() - began;
  }

  const taken = await Promise.all(everybody.map((player) => comeBack(player)));
  const seconds = rounded((performance.now() - began) / 1000, 2);
  if (seatsResumed !== 2 * matches.length) throw new Error(`Only ${seatsResumed} players got their seats back.`);
  const back = await server.usageAtRest();
  return {
    seconds,
    ...delays(taken),
    retries,
    seatsResumed,
    cpuUsPerPlayer: rounded((back.cpuUs - dropped.cpuUs) / everybody.length),
    cpuUsPerPlayerDropped: rounded((dropped.cpuUs - connected.cpuUs) / everybody.length),
  };
}

export async function crowd(args: readonly string[]): Promise<void> {
  const { players, seconds, warmup, visitors, database } = readFlags(args, DEFAULTS, ['warmup', 'visitors']);
  if (players < 10) wrongUsage('A crowd has at least 10 --players.');
  // A pause of this process would be counted as the lounge's delay, so it collects seldom.
  setFlagsFromString('--heap-growing-percent=400');
  giveUpAfter(warmup + seconds + 300);
  const server = await startLounge({ connections: players + 2 * visitors, database });
  const empty = await server.memoryAfterGc();
  const gathered = await gather(server.port, players);
  await play(server, gathered, warmup, visitors);
  const playing = await play(server, gathered, seconds, visitors);
  const full = await server.memoryAfterGc();
  report({
    scenario: 'crowd',
    players,
    watchers: gathered.watchers.size,
    matches: gathered.matches.length,
    ...playing,
    rssMiB: rounded(full.rssKiB / 1024),
    rssKiBPerPlayer: rounded((full.rssKiB - empty.rssKiB) / players),
    heapKiBPerPlayer: rounded((full.heapKiB - empty.heapKiB) / players),
  });
  report({ scenario: 'reconnect', players, ...(await reconnect(server, gathered)) });
  await Promise.all(gathered.everybody.map((player) => player.hangUp('terminate')));
  await server.stop();
}
