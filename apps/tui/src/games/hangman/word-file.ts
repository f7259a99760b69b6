import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { parse } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Result } from '@crosscade/core/kernel';
import { ok, printable, refuse } from '@crosscade/core/kernel';
import type { ReadList } from '@crosscade/core/word-list';

/** A player's own list, titled as its file is named. */
export interface WordFile extends ReadList {
  readonly title: string;
}

async function bytesOf(path: string, most: number): Promise<Result<Uint8Array>> {
  try {
    const file = await stat(path);
    if (file.isDirectory()) return refuse(`"${path}" is a folder: name a word list in it.`);
    if (file.size > most) return refuse(`"${path}" is larger than a word list's 10 MiB: split it.`);
    // A pipe does not tell its size, so no more is read than it takes to see that there is too much.
    return ok(await buffer(createReadStream(path, { end: most })));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return refuse(`There is no file "${path}": check its name and folder.`);
    return refuse(`"${path}" cannot be read (${code}): check its path and permissions.`);
  }
}

export async function loadWordFile(path: string): Promise<Result<WordFile>> {
  const { MOST_LIST_BYTES, readWordList } = await import('@crosscade/core/word-list');
  const bytes = await bytesOf(path, MOST_LIST_BYTES);
  const list = bytes.ok ? readWordList(bytes.value) : bytes;
  return list.ok ? ok({ title: printable(parse(path).name), ...list.value }) : list;
}

export const skippedLines = ({ skipped }: Pick<ReadList, 'skipped'>): string[] =>
  skipped.map(({ line, reason }) => `Skipped on line ${line}: ${reason}.`);
