import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';

/** Reads one byte more than `most` at the most, which is enough for a reader to refuse a file as too large. */
export const bytesOf = (file: File, most: number): Promise<Result<Uint8Array>> =>
  file
    .slice(0, most + 1)
    .arrayBuffer()
    .then(
      (buffer) => ok(new Uint8Array(buffer)),
      () => refuse('That file could not be read: choose it again.'),
    );
