import type { Address } from '@crosscade/client';
import { loadResults, resultLines, resultsCsv } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { forScripts } from '../arrival.ts';
import { connect } from '../platform/connect.ts';
import type { World } from '../platform/world.ts';
import { openRecords } from './records.ts';

export interface ResultsFlags {
  readonly name?: string;
  readonly csv?: true;
  readonly json?: true;
}

/** Comes in as the player whose token this device has, since only a host is told of everybody. */
export async function printResults(
  world: World,
  address: Address,
  id: string | undefined,
  flags: ResultsFlags,
): Promise<Result<unknown>> {
  const { env, clock, stdout, stderr } = world;
  const { documents, name } = await openRecords(world, flags.name);
  const { url, key, door } = address;
  const password = env.CROSSCADE_PASSWORD || undefined;
  const entry = await connect({
    url,
    key,
    door,
    name,
    password,
    documents,
    clock,
    waiting: (_reason, giveUp) => giveUp(),
  });
  if (!entry.ok) return forScripts(entry);
  const results = await loadResults(entry.value, id);
  const { me } = entry.value.current;
  entry.value.hangUp();
  await documents.settled();
  if (!results.ok) return results;
  if (!me.host && results.value.contest.kind === 'class')
    stderr.write(
      `${me.name} is no host, so these are that player's own results: give a host's --name, or a host link as the address.\n`,
    );
  if (flags.csv) stdout.write(resultsCsv(results.value));
  else
    stdout.write(
      `${flags.json ? JSON.stringify(results.value, null, 2) : resultLines(results.value, me).join('\n')}\n`,
    );
  return results;
}
