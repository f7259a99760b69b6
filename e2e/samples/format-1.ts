import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { enter } from '../../apps/lounge/src/testing/harness.ts';
import { DocumentStore } from '../../packages/client/src/index.ts';
import { saveToken } from '../../packages/client/src/storage/tokens.ts';
import { memoryStorage } from '../../packages/client/src/testing/memory-storage.ts';
import { ROOT, temporaryFolder } from '../processes.ts';

export const sample = (...path) => join(ROOT, 'fixtures', 'format-1', ...path);

export const sampleJson = (name) => JSON.parse(readFileSync(sample(name), 'utf8'));

/** Opening a sample may migrate it, so tests get a copy. */
export function copyOfSamples() {
  const folder = temporaryFolder();
  cpSync(sample(), folder, { recursive: true });
  return folder;
}

export async function comeBack(lounge, name, token = sampleJson('lounge.json').tokens[name], device = {}) {
  const documents = new DocumentStore(memoryStorage());
  await saveToken(documents, lounge.localUrl, name, token);
  return enter(lounge, name, { documents, ...device });
}
