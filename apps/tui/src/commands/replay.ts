import { loadReplay } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/kernel';
import { capabilitiesOf } from '../own-machine.ts';
import type { World } from '../platform/world.ts';
import { exportReplay, findReplay } from '../replay-file.ts';
import type { PlayerFlags } from './launch.ts';
import { launch } from './launch.ts';
import { openRecords } from './records.ts';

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
