import type { StatsModel } from '@crosscade/client';
import { loadHistory, loadStats, statsCsv, statsJson } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE, printable } from '@crosscade/core/kernel';
import { matchLines, statsLines } from '../history/lines.ts';
import type { World } from '../platform/world.ts';
import { openRecords } from './records.ts';

export interface StatsFlags {
  readonly name?: string;
  readonly json?: true;
  readonly csv?: true;
}

const LISTED_MATCHES = 10;

function report(model: StatsModel): string {
  const matches = matchLines(model, LISTED_MATCHES);
  const others = model.players.options.flatMap(({ label, chosen }) => (chosen ? [] : label));
  const lines = [
    ...statsLines(model),
    ...(matches.length > 0 ? ['', 'The last matches, for "crosscade replay ID":', ...matches] : []),
    ...(others.length > 0 ? ['', `Also on this device, for --name: ${others.join(', ')}.`] : []),
  ];
  return lines.map((line) => `${printable(line)}\n`).join('');
}

export async function stats(world: World, flags: StatsFlags): Promise<Result<unknown>> {
  const { documents, name } = await openRecords(world, flags.name);
  if (flags.json) world.stdout.write(`${JSON.stringify(statsJson(name, await loadHistory(documents, name)))}\n`);
  else if (flags.csv) world.stdout.write(statsCsv(name, await loadHistory(documents, name)));
  else world.stdout.write(report(await loadStats(documents, name)));
  return DONE;
}
