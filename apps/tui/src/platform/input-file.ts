import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { assertOwnMachine } from './machine.ts';

interface Expected {
  /** "word list" */
  readonly what: string;
  readonly most: number;
  /** What to do about a file that is too large. */
  readonly remedy: string;
}

export async function bytesOf(path: string, { what, most, remedy }: Expected): Promise<Result<Uint8Array>> {
  assertOwnMachine();
  try {
    const file = await stat(path);
    if (file.isDirectory()) return refuse(`"${path}" is a folder: name a ${what} in it.`);
    if (file.size > most) return refuse(`"${path}" is larger than a ${what}'s ${most / 2 ** 20} MiB: ${remedy}.`);
    // A pipe does not tell its size, so no more is read than it takes to see that there is too much.
    return ok(await buffer(createReadStream(path, { end: most })));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return refuse(`There is no file "${path}": check its name and folder.`);
    return refuse(`"${path}" cannot be read (${code}): check its path and permissions.`);
  }
}
