// All of a device's data, to a file and from one.
import type { DocumentStore } from '@crosscade/client';
import { DATA_FILE, exportData, importData } from '@crosscade/client/data-transfer';
import type { Result } from '@crosscade/core/kernel';
import { ok, printable } from '@crosscade/core/kernel';
import { bytesOf } from './platform/input-file.ts';
import { checkWritable, writeWhole } from './platform/output-file.ts';

const EXPORT = { name: 'an export', start: /^\s*\{\s*"crosscade"\s*:\s*"data"/ };

/** Both give what to tell the player. */
export async function exportToFile(documents: DocumentStore, path: string, force?: boolean): Promise<Result<string>> {
  const output = { kind: EXPORT, force, mode: 0o600 };
  const writable = await checkWritable(path, output);
  const text = writable.ok ? await exportData(documents) : writable;
  const written = text.ok ? await writeWhole(path, text.value, output) : text;
  return written.ok ? ok(`Saved as ${printable(path)}. ${DATA_FILE.caution}`) : written;
}

export async function importFromFile(documents: DocumentStore, path: string): Promise<Result<string>> {
  const bytes = await bytesOf(path, { what: 'data file', most: DATA_FILE.most, remedy: DATA_FILE.remedy });
  return bytes.ok ? importData(documents, bytes.value) : bytes;
}
