// The lounge against its peers. They take turns, so that a slow minute of the machine's falls on all of them.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Figures } from '../figures.ts';
import { median, report, rounded } from '../figures.ts';
import { readFlags } from '../flags.ts';
import { PEER_DEFAULTS } from './one-peer.ts';
import { installPeers } from './peers/install.ts';

const FIELD = ['ws', 'colyseus:now', 'boardgameio', 'crosscade'] as const;
type Name = (typeof FIELD)[number];

/** Each run has a load generator of its own, which no earlier run has warmed or littered. */
async function measure(name: Name, flags: readonly string[]): Promise<Figures> {
  const main = join(import.meta.dirname, 'main.ts');
  const running = promisify(execFile)(process.execPath, [...process.execArgv, main, name, ...flags]);
  const end = (): void => void running.child.kill();
  process.on('exit', end);
  const { stdout } = await running.finally(() => process.off('exit', end));
  const line = stdout.trim().split('\n').at(-1) ?? '';
  console.error(line);
  const fields = Object.entries(JSON.parse(line) as object).filter(([, value]) => typeof value === 'number');
  return Object.fromEntries(fields);
}

const mediansOf = (runs: readonly Figures[]): Figures =>
  Object.fromEntries(Object.keys(runs[0] ?? {}).map((key) => [key, median(runs.map((run) => run[key] ?? NaN))]));

export async function sideBySide(args: readonly string[]): Promise<void> {
  const { runs, database, ...sizes } = readFlags(args, { runs: 5, ...PEER_DEFAULTS }, ['waves', 'warmup', 'idle']);
  installPeers();
  const common = Object.entries(sizes).map(([flag, size]) => `--${flag}=${size}`);
  const measured: { name: Name; figures: Figures }[] = [];
  for (let run = 0; run < runs; run++) {
    for (const name of FIELD) {
      const store = name === 'crosscade' && database ? [`--database=${database}`] : [];
      measured.push({ name, figures: await measure(name, [...common, ...store]) });
    }
  }

  const of = (peer: Name): Figures =>
    mediansOf(measured.filter(({ name }) => name === peer).map(({ figures }) => figures));
  const against = (peer: Name, key: string): number =>
    rounded((of('crosscade')[key] ?? NaN) / (of(peer)[key] ?? NaN), 2);
  for (const peer of FIELD) report({ peer, runs, ...of(peer) });
  report({
    scenario: 'side-by-side',
    runs,
    // A run that was cut short by --seconds cannot be compared with the others.
    sameMoves: new Set(measured.map(({ figures }) => figures.moves)).size === 1,
    cpuToColyseusNow: against('colyseus:now', 'cpuUsPerMove'),
    cpuToBoardgameio: against('boardgameio', 'cpuUsPerMove'),
    cpuToWs: against('ws', 'cpuUsPerMove'),
    cpuPlayOnlyToWs: against('ws', 'cpuUsPerMovePlayOnly'),
    rssKiBPerIdleConn: of('crosscade').rssKiBPerIdleConn,
  });
}
