import type { HistoryEntry } from '@crosscade/core/client';
import { loadHistory, playersHere, statsCsv, statsJson } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE, printable } from '@crosscade/core/kernel';
import { nameKey } from '@crosscade/core/protocol';
import type { World } from '../platform/world.ts';
import { openRecords } from './records.ts';

export interface StatsFlags {
  readonly name?: string;
  readonly json?: true;
  readonly csv?: true;
}

const LISTED_MATCHES = 10;

async function report(name: string, history: readonly HistoryEntry[], players: readonly string[]): Promise<string> {
  const { matchLines, statsLines } = await import('../history/lines.ts');
  const matches = matchLines(history, LISTED_MATCHES);
  const others = players.filter((player) => nameKey(player) !== nameKey(name));
  const lines = [
    ...statsLines(name, history),
    ...(matches.length > 0 ? ['', 'The last matches, for "crosscade replay ID":', ...matches] : []),
    ...(others.length > 0 ? ['', `Also on this device, for --name: ${others.join(', ')}.`] : []),
  ];
  return lines.map((line) => `${printable(line)}\n`).join('');
}

export async function stats(world: World, flags: StatsFlags): Promise<Result<unknown>> {
  const { shelf, name } = await openRecords(world, flags.name);
  const history = await loadHistory(shelf, name);
  if (flags.json) world.stdout.write(`${JSON.stringify(statsJson(name, history))}\n`);
  else if (flags.csv) world.stdout.write(statsCsv(name, history));
  else world.stdout.write(await report(name, history, await playersHere(shelf)));
  return DONE;
}
