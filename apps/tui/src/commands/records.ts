import { loadSettings, Shelf } from '@crosscade/core/client';
import { fileStorage } from '../platform/file-storage.ts';
import { userFolders } from '../platform/folders.ts';
import { loginName } from '../platform/login-name.ts';
import type { World } from '../platform/world.ts';
import { printWarnings } from '../warnings.ts';

/** For a command that only reads a history. Looking at somebody's does not make them the player. */
export async function openRecords(world: World, name?: string): Promise<{ shelf: Shelf; name: string }> {
  const shelf = new Shelf(fileStorage(userFolders(world.env).player));
  printWarnings(shelf, world);
  return { shelf, name: name ?? (await loadSettings(shelf)).name ?? loginName(world.env) };
}
