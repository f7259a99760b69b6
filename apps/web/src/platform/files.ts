import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';

/** A browser may start reading a download some time after the click. */
const READ_WITHIN = 60_000;

/** Hands the player a file. */
export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), READ_WITHIN);
}

/** Stops one byte past `most`, which is enough for a reader to refuse a file as too large. */
export const bytesOf = (file: File, most: number): Promise<Result<Uint8Array>> =>
  file
    .slice(0, most + 1)
    .arrayBuffer()
    .then(
      (buffer) => ok(new Uint8Array(buffer)),
      () => refuse('That file could not be read: choose it again.'),
    );
