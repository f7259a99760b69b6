import { basename } from 'node:path';
import type { FigureFile } from '@crosscade/client/tangram/figure-file';
import { FIGURE_FILE_BYTES, readFigureFile } from '@crosscade/client/tangram/figure-file';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { bytesOf } from '../../platform/input-file.ts';

/** A player's own file of figures. */
export interface OwnFigures extends FigureFile {
  readonly name: string;
}

/** The file that each player has brought, which the gallery offers for the rest of their stay. */
export const ownFigures = new WeakMap<Arcade, OwnFigures>();

export async function loadFigures(path: string): Promise<Result<OwnFigures>> {
  const bytes = await bytesOf(path, { what: 'figure file', most: FIGURE_FILE_BYTES, remedy: 'split it' });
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
