import { setTimeout as pause } from 'node:timers/promises';
import writeFileAtomic from 'write-file-atomic';

/** About two seconds in all. */
const WAITS = [10, 30, 60, 100, 200, 400, 600, 600];

/** Windows refuses to replace a file that is open, and a virus scanner or an indexer opens each new one for a moment. */
const isHeld = ({ syscall, code }: NodeJS.ErrnoException): boolean =>
  syscall === 'rename' && ['EPERM', 'EACCES', 'EBUSY'].includes(code ?? '');

/** Leaves either the whole text or the old file. */
export async function writeAtomically(
  path: string,
  text: string,
  options: { readonly mode?: number } = {},
): Promise<void> {
  for (const wait of WAITS) {
    try {
      return await writeFileAtomic(path, text, { ...options });
    } catch (error) {
      if (!isHeld(error as NodeJS.ErrnoException)) throw error;
      await pause(wait);
    }
  }
  return writeFileAtomic(path, text, { ...options });
}
