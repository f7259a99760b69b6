// One load on more and more nodes of a PostgreSQL lounge, to show which costs are shared out and which are not.
// The two players of a match are on different nodes, which is the dearer case.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { POSTGRES, postgresServer } from '../../../apps/lounge/src/testing/postgres-server.ts';
import { must } from '../../../packages/core/src/kernel/index.ts';
import { delays, report, rounded } from '../../figures.ts';
import { giveUpAfter, readFlags } from '../../flags.ts';
import { inBatches } from '../batches.ts';
import { keepBeat } from '../beat.ts';
import { DRAW } from '../draw.ts';
import { startLounge } from './lounge.ts';
import { Player } from './player.ts';
import { Series } from './series.ts';

const DEFAULTS = { matches: 500, seconds: 20, warmup: 20 };

/** A node that has no players should hear none of the others' moves. */
const LAYOUTS = [
  { nodes: 1, empty: 0 },
  { nodes: 2, empty: 0 },
  { nodes: 3, empty: 0 },
  { nodes: 2, empty: 1 },
];

const US_PER_TICK = 10_000;

/** Of a process and its children, those that have ended too. */
function cpuUsUnder(pid: number): number {
  const read = (file: string): string[] => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, 'utf8').trim().split(' ').filter(Boolean);
    } catch {
      // It has ended meanwhile, and counts with its parent.
      return [];
    }
  };
  const ticks = read('stat')
    .slice(13, 17)
    .reduce((sum, field) => sum + Number(field), 0);
  return read(`task/${pid}/children`).reduce((sum, child) => sum + cpuUsUnder(Number(child)), ticks * US_PER_TICK);
}

async function play(matches: readonly Series[], seconds: number): Promise<number[]> {
  const moves: Promise<number>[] = [];
  await keepBeat(matches, { perSecond: 1, seconds }, (series) => moves.push(...[series.move() ?? []].flat()));
  return Promise.all(moves);
}

export async function nodes(args: readonly string[]): Promise<void> {
  const flags = readFlags(args, DEFAULTS, ['warmup']);
  if (!POSTGRES || process.platform !== 'linux')
    return console.error('Nodes are not measured: that needs Linux and PostgreSQL.');
  giveUpAfter(LAYOUTS.length * (flags.warmup + 2 * flags.seconds + 60));
  const postgres = postgresServer();
  await postgres.create();
  const pid = postgres.pid();
  // It is no child of this process, so it has to be told however the benchmark ends.
  const end = (): void => void process.kill(pid, 'SIGQUIT');
  process.on('exit', end);

  for (const { nodes, empty } of LAYOUTS) {
    const hosting = { connections: 2 * flags.matches, database: await postgres.newDatabase() };
    const servers = await inBatches(nodes + empty, 1, () => startLounge(hosting));
    const players = await inBatches(2 * flags.matches, 100, (index) =>
      Player.enter(must(servers[index % nodes], 'a node').port),
    );
    const matches = await inBatches(flags.matches, 50, async (index) => {
      const player = (seat: number): Player => must(players[2 * index + seat], 'a player');
      const series = await Series.between([player(0), player(1)]);
      for (let ahead = index % DRAW.length; ahead > 0; ahead--) await series.move();
      return series;
    });
    const usage = async (): Promise<number[]> => [
      cpuUsUnder(pid),
      ...(await Promise.all(servers.map(async (server) => (await server.usage()).cpuUs))),
    ];
    await play(matches, flags.warmup);
    const before = await usage();
    const taken = await play(matches, flags.seconds);
    const [databaseUs, ...nodeUs] = (await usage()).map((us, at) => rounded((us - (before[at] ?? 0)) / taken.length));
    // A node beats and checks its matches whether or not anybody moves, so that is measured apart.
    const resting =
      empty > 0 ? await usage().then(async (from) => (await pause(flags.seconds * 1000), [from, await usage()])) : [];
    const restingUs = (resting[1]?.at(-1) ?? NaN) - (resting[0]?.at(-1) ?? NaN);
    report({
      scenario: 'nodes',
      nodes,
      moves: taken.length,
      ...delays(taken),
      busiestNodeUsPerMove: Math.max(...nodeUs),
      ...(empty > 0 && {
        emptyNodeUsPerMove: nodeUs.at(-1) ?? NaN,
        ofWhichWithNoMovesUs: rounded(restingUs / taken.length),
      }),
      databaseUsPerMove: databaseUs ?? NaN,
    });
    await Promise.all(players.map((player) => player.hangUp('terminate')));
    await Promise.all(servers.map((server) => server.stop()));
  }
  process.off('exit', end);
  await postgres.remove();
}
