import type { FigureFile } from '@crosscade/client/tangram/figure-file';
import { FIGURE_FILE_BYTES } from '@crosscade/client/tangram/figure-file';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import { inWorker } from '../../../platform/worker.ts';
import FigureReader from './figure-reader.worker.ts?worker';

const TOO_LARGE = `A figure file can be ${FIGURE_FILE_BYTES / 2 ** 20} MiB at most: split it.`;
const UNREADABLE = 'That file could not be read: check your connection, and choose it again.';

/** The player's own figure file. A worker reads it, since the largest take seconds. */
export class OwnFile {
  name = $state<string | null>(null);
  /** Null while it is being read. */
  contents = $state.raw<Result<FigureFile> | null>(null);
  #reading: AbortController | null = null;

  open(file: File): void {
    this.close();
    this.name = file.name;
    this.contents = file.size > FIGURE_FILE_BYTES ? refuse(TOO_LARGE) : null;
    if (this.contents) return;

    const reading = (this.#reading = new AbortController());
    const read = inWorker<File, Result<FigureFile>>(FigureReader, reading.signal);
    void read(file)
      .catch(() => refuse(UNREADABLE))
      .then((contents) => {
        if (!reading.signal.aborted) this.contents = contents;
        reading.abort();
      });
  }

  close(): void {
    this.#reading?.abort();
  }
}
