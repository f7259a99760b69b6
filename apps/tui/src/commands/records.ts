import { DocumentStore, loadSettings } from '@crosscade/client';
import { capabilitiesOf } from '../own-machine.ts';
import { loginName } from '../platform/user.ts';
import type { World } from '../platform/world.ts';
import { printWarnings } from '../warnings.ts';

/** For a command that only reads a history. Looking at somebody's does not make them the player. */
export async function openRecords(world: World, name?: string): Promise<{ documents: DocumentStore; name: string }> {
  const documents = new DocumentStore(capabilitiesOf(world).storage);
  printWarnings(documents, world);
  return { documents, name: name ?? (await loadSettings(documents)).name ?? loginName(world.env) };
}
