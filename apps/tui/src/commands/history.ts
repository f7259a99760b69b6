import type { StatsModel } from '@crosscade/client';
import { loadHistory, loadReplay, loadStats, statsCsv, statsJson } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE, printable } from '@crosscade/core/kernel';
import { matchLines, statsLines } from '../history/lines.ts';
import { capabilitiesOf } from '../own-machine.ts';
import type { World } from '../platform/world.ts';
import { exportReplay, findReplay } from '../replay-file.ts';
import type { PlayerFlags } from './launch.ts';
import { launch } from './launch.ts';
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

export interface ReplayFlags extends PlayerFlags {
  readonly export?: string;
  readonly force?: true;
}

export async function replay(world: World, which: string | undefined, flags: ReplayFlags): Promise<Result<unknown>> {
  const { documents, name } = await openRecords(world, flags.name);
  const found = await (capabilitiesOf(world).files ? findReplay : loadReplay)(documents, name, which);
  if (!found.ok) return found;
  if (flags.export === undefined) return launch(world, { plain: flags.plain }, { at: 'replay', replay: found.value });
  const written = await exportReplay(flags.export, found.value, flags.force ?? false);
  // Standard output may be the file.
  if (written.ok) world.stderr.write(`${printable(`The replay is in ${flags.export}`)}\n`);
  return written;
}

export async function moveData(
  world: World,
  way: 'export' | 'import',
  file: string,
  force = false,
): Promise<Result<unknown>> {
  const [{ documents }, { exportToFile, importFromFile }] = await Promise.all([
    openRecords(world),
    import('../data-file.ts'),
  ]);
  const done = await (way === 'export' ? exportToFile(documents, file, force) : importFromFile(documents, file));
  if (done.ok) world.stdout.write(`${done.value}\n`);
  return done;
}
