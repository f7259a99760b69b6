import type { Figure, Placement } from '@crosscade/core/games/tangram';
import { FIGURE_NAME_CHARACTERS, figureOf, readArrangement, writeArrangement } from '@crosscade/core/games/tangram';
import type { Result } from '@crosscade/core/kernel';
import { ok, printable, refuse } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import type { DocumentStore } from '../../../storage/document-store.ts';
import type { DocumentType } from '../../../storage/document-type.ts';
import { shapeOf } from '../history.ts';

/** A figure with the arrangement that it was made from, so that it can be changed and written down. */
export interface OwnFigure extends Figure {
  readonly pieces: readonly Placement[];
}

const MOST_OWN_FIGURES = 500;
export const OWN_FIGURES_FILE = 'my-figures.txt';
const OWN_FIGURES_HEADING = '# Tangram figures for Crosscade';

function readFigureName(typed: string): Result<string> {
  const name = typed.normalize().trim().replace(/\s+/g, ' ');
  if (name === '') return refuse('Give the figure a name.');
  if ([...name].length > FIGURE_NAME_CHARACTERS)
    return refuse(`A figure's name has ${FIGURE_NAME_CHARACTERS} characters at most.`);
  if (printable(name) !== name) return refuse("A figure's name can have no control characters.");
  // In a file, such a line would be a comment.
  return name.startsWith('#') ? refuse("A figure's name cannot start with #.") : ok(name);
}

export function ownFigureOf(typed: string, pieces: readonly Placement[]): Result<OwnFigure> {
  const name = readFigureName(typed);
  if (!name.ok) return name;
  const figure = figureOf(name.value, pieces);
  return figure.ok ? ok({ ...figure.value, pieces }) : refuse(`That is no figure: ${figure.reason}.`);
}

/** A file in our notation. */
export const exportedFigures = (figures: readonly OwnFigure[]): string =>
  [OWN_FIGURES_HEADING, ...figures.map(({ name, pieces }) => `${name}: ${writeArrangement(pieces)}`), ''].join('\n');

/** The pieces are in our notation. */
const KEPT: DocumentType<{ readonly name: string; readonly pieces: string }> = {
  what: 'own figures',
  format: 1,
  schema: z.object({ name: z.string(), pieces: z.string() }),
};

const FOLDER = 'figures';

/** One shape is kept once, so keeping it again only renames it. */
const keyOf = (figure: Figure): string => `${FOLDER}/${shapeOf(figure)}`;

/** In the order of their names. */
export async function loadOwnFigures(documents: DocumentStore): Promise<OwnFigure[]> {
  const stored = await Promise.all((await documents.keys(FOLDER)).map((key) => documents.get(KEPT, key)));
  return stored
    .flatMap((kept) => {
      const pieces = kept && readArrangement(kept.pieces);
      const figure = kept && pieces?.ok ? ownFigureOf(kept.name, pieces.value) : null;
      return figure?.ok ? [figure.value] : [];
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

export const isKept = async (documents: DocumentStore, figure: Figure): Promise<boolean> =>
  (await documents.get(KEPT, keyOf(figure)))?.name === figure.name;

export const forgetFigure = (documents: DocumentStore, figure: Figure): Promise<boolean> =>
  documents.discard(keyOf(figure));

/** It takes the place of the figure that it was `madeFrom` if it has the same name, and otherwise stands beside it. */
export async function keepFigure(
  documents: DocumentStore,
  figure: OwnFigure,
  madeFrom: Figure | null = null,
): Promise<Result<OwnFigure>> {
  const [key, keys] = [keyOf(figure), await documents.keys(FOLDER)];
  const replaced = madeFrom?.name === figure.name && keyOf(madeFrom) !== key ? madeFrom : null;
  if (keys.length >= MOST_OWN_FIGURES && !keys.includes(key) && !replaced)
    return refuse(`A device keeps ${MOST_OWN_FIGURES} figures at most: delete one first.`);
  const pieces = writeArrangement(figure.pieces);
  await documents.update(KEPT, key, () => ({ name: figure.name, pieces }));
  if (replaced) await forgetFigure(documents, replaced);
  return ok(figure);
}
