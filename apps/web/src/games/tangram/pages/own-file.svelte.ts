import type { FigureFile } from '@crosscade/core/games/tangram';
import { FIGURE_FILE_BYTES } from '@crosscade/core/games/tangram';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import FigureReader from './figure-reader.worker.ts?worker';

const TOO_LARGE = `A figure file can be ${FIGURE_FILE_BYTES / 2 ** 20} MiB at most: split it.`;
const UNREADABLE = 'That file could not be read: check your connection, and choose it again.';

/** The player's own figure file. A worker reads it, since the largest take seconds. */
export class OwnFile {
  name = $state<string | null>(null);
  /** Null while it is being read. */
  contents = $state.raw<Result<FigureFile> | null>(null);
  #reader: Worker | null = null;

  open(file: File): void {
    this.close();
    this.name = file.name;
    this.contents = file.size > FIGURE_FILE_BYTES ? refuse(TOO_LARGE) : null;
    if (this.contents) return;

    const reader = new FigureReader();
    const finish = (contents: Result<FigureFile>): void => {
      if (reader !== this.#reader) return;
      this.contents = contents;
      this.close();
    };
    this.#reader = reader;
    reader.onmessage = ({ data }: MessageEvent<Result<FigureFile>>) => finish(data);
    reader.onerror = () => finish(refuse(UNREADABLE));
    file.arrayBuffer().then(
      (bytes) => reader.postMessage(bytes, [bytes]),
      () => finish(refuse(UNREADABLE)),
    );
  }

  close(): void {
    this.#reader?.terminate();
    this.#reader = null;
  }
}
