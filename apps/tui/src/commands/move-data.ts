import type { Result } from '@crosscade/core/kernel';
import { exportToFile, importFromFile } from '../data-file.ts';
import type { World } from '../platform/world.ts';
import { openRecords } from './records.ts';

function printed(world: World, done: Result<string>): Result<string> {
  if (done.ok) world.stdout.write(`${done.value}\n`);
  return done;
}

export const exportAll = async (world: World, file: string, force = false): Promise<Result<string>> =>
  printed(world, await exportToFile((await openRecords(world)).documents, file, force));

export const importAll = async (world: World, file: string): Promise<Result<string>> =>
  printed(world, await importFromFile((await openRecords(world)).documents, file));
