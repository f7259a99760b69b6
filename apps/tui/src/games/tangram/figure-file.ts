import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { FigureFile } from '@crosscade/core/games/tangram';
import { FIGURE_FILE_BYTES, readFigureFile } from '@crosscade/core/games/tangram';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';

/** A player's own file of figures. */
export interface OwnFigures extends FigureFile {
  readonly name: string;
}

async function bytesOf(path: string): Promise<Result<Uint8Array>> {
  try {
    const file = await stat(path);
    if (file.isDirectory()) return refuse(`"${path}" is a folder: name a figure file in it.`);
    if (file.size > FIGURE_FILE_BYTES) return refuse(`"${path}" is larger than a figure file's 10 MiB: split it.`);
    // A pipe does not tell its size, so no more is read than it takes to see that there is too much.
    return ok(await buffer(createReadStream(path, { end: FIGURE_FILE_BYTES })));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return refuse(`There is no file "${path}": check its name and folder.`);
    return refuse(`"${path}" cannot be read (${code}): check its path and permissions.`);
  }
}

export async function loadFigures(path: string): Promise<Result<OwnFigures>> {
  const bytes = await bytesOf(path);
  const file = bytes.ok ? readFigureFile(bytes.value) : bytes;
  return file.ok ? ok({ ...file.value, name: basename(path) }) : file;
}

/** The same, but a file with nothing to play is refused. */
export async function loadPlayable(path: string): Promise<Result<OwnFigures>> {
  const file = await loadFigures(path);
  if (!file.ok || file.value.figures.length > 0) return file;
  const [first] = file.value.skipped;
  const example = first ? ` (in figure ${first.number}, ${first.reason})` : '';
  return refuse(`No figure in "${path}" can be played${example}: mend it, or choose another file.`);
}

export const skippedLines = ({ skipped }: Pick<FigureFile, 'skipped'>): string[] =>
  skipped.map(({ number, reason }) => `Skipped figure ${number}: ${reason}.`);

/** One line for a screen, or null when nothing was skipped. */
export function skippedSummary({ skipped }: FigureFile): string | null {
  const [first] = skipped;
  const more = skipped.length > 1 ? ` and ${skipped.length - 1} more` : '';
  return first ? `Skipped figure ${first.number} (${first.reason})${more}.` : null;
}
