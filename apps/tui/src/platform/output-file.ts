import { access, constants, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Result } from '@crosscade/core/kernel';
import { DONE, refuse } from '@crosscade/core/kernel';
import writeAtomically from 'write-file-atomic';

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

const OUT_ELSEWHERE = 'give --out another file';

const unwritable = (path: string, { code = '' }: { readonly code?: string }, remedy = OUT_ELSEWHERE): Result<void> =>
  refuse(`"${path}" cannot be written, since ${CAUSES[code] ?? `of the error ${code}`}: ${remedy}.`);

/** For asking before a long run. It changes nothing on the disk. */
export async function checkWritable(path: string): Promise<Result<void>> {
  try {
    const old = await stat(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (old?.isDirectory() || /(^|[\\/])$/.test(path)) return unwritable(path, { code: 'EISDIR' });
    if (old) await access(path, constants.W_OK);
    // The new file is made beside the old one, and then takes its place.
    if (!old || old.isFile()) await access(dirname(old ? await realpath(path) : path), constants.W_OK);
    return DONE;
  } catch (error) {
    return unwritable(path, error as NodeJS.ErrnoException);
  }
}

/** Leaves either the whole text or the old file. A device or a pipe is written to, never replaced. */
export async function writeWhole(path: string, text: string, remedy?: string): Promise<Result<void>> {
  try {
    const old = await stat(path).catch(() => null);
    await (old && !old.isFile() ? writeFile(path, text) : writeAtomically(path, text));
    return DONE;
  } catch (error) {
    return unwritable(path, error as NodeJS.ErrnoException, remedy);
  }
}
