import { access, constants, open, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Result } from '@crosscade/core/kernel';
import { DONE, refuse } from '@crosscade/core/kernel';
import { assertOwnMachine } from './machine.ts';
import { writeAtomically } from './write-atomically.ts';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program has it open',
  EISDIR: 'it is a folder',
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  ENAMETOOLONG: 'its name is too long',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

const ANOTHER_FILE = 'name another file';

const unwritable = (path: string, { code = '' }: { readonly code?: string }, remedy = ANOTHER_FILE): Result<void> =>
  refuse(`"${path}" cannot be written, since ${CAUSES[code] ?? `of the error ${code}`}: ${remedy}.`);

/** What a command writes, and so may replace without being told to. */
interface FileKind {
  /** Such as "a replay". */
  readonly name: string;
  /** Tried on the first few hundred characters. */
  readonly start: RegExp;
}

export interface Output {
  /** Without one, no file is replaced. */
  readonly kind?: FileKind;
  /** Whether --force was given. A menu has no such flag, and leaves this out. */
  readonly force?: boolean;
  /** What to do about a file that cannot be written. */
  readonly remedy?: string;
  readonly mode?: number;
}

async function startOf(path: string): Promise<string> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(512)).finally(() => file.close());
  return new TextDecoder().decode(buffer.subarray(0, bytesRead));
}

function inTheWay(path: string, { kind, force, remedy = ANOTHER_FILE }: Output): Result<void> {
  const advice = force === undefined ? remedy : `${ANOTHER_FILE}, or replace it with --force`;
  return refuse(`"${path}" is there already${kind ? `, and is not ${kind.name}` : ''}: ${advice}.`);
}

/** For asking before a long run. It changes nothing on the disk. */
export async function checkWritable(path: string, output: Output): Promise<Result<void>> {
  const { kind, force, remedy } = output;
  assertOwnMachine();
  try {
    const old = await stat(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (old?.isDirectory() || /(^|[\\/])$/.test(path)) return unwritable(path, { code: 'EISDIR' }, remedy);
    if (!force && old?.isFile() && old.size > 0 && !kind?.start.test(await startOf(path)))
      return inTheWay(path, output);
    if (old) await access(path, constants.W_OK);
    // The new file is made beside the old one, and then takes its place.
    if (!old || old.isFile()) await access(dirname(old ? await realpath(path) : path), constants.W_OK);
    return DONE;
  } catch (error) {
    return unwritable(path, error as NodeJS.ErrnoException, remedy);
  }
}

/** Leaves either the whole text or the old file. A device or a pipe is written to, never replaced. */
export async function writeWhole(path: string, text: string, { remedy, mode }: Output): Promise<Result<void>> {
  assertOwnMachine();
  try {
    const old = await stat(path).catch(() => null);
    await (old && !old.isFile() ? writeFile(path, text) : writeAtomically(path, text, { mode }));
    return DONE;
  } catch (error) {
    return unwritable(path, error as NodeJS.ErrnoException, remedy);
  }
}

export async function saveFile(path: string, text: string, output: Output): Promise<Result<void>> {
  const writable = await checkWritable(path, output);
  return writable.ok ? writeWhole(path, text, output) : writable;
}
