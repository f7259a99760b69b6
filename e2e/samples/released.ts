import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { enter } from '../../apps/lounge/src/testing/harness.ts';
import { DocumentStore } from '../../packages/client/src/index.ts';
import { saveToken } from '../../packages/client/src/storage/tokens.ts';
import { memoryStorage } from '../../packages/client/src/testing/memory-storage.ts';
import { ROOT, temporaryFolder } from '../processes.ts';

export function samplesOf(format) {
  const sample = (...path) => join(ROOT, 'fixtures', `format-${format}`, ...path);
  const sampleJson = (name) => JSON.parse(readFileSync(sample(name), 'utf8'));
  return {
    sample,
    sampleJson,
    /** Opening a sample may migrate it, so tests get a copy. */
    copyOfSamples() {
      const folder = temporaryFolder();
      cpSync(sample(), folder, { recursive: true });
      return folder;
    },
  };
}

export async function comeBack(lounge, name, token, device = {}) {
  const documents = new DocumentStore(memoryStorage());
  await saveToken(documents, lounge.localUrl, name, token);
  return enter(lounge, name, { documents, ...device });
}
