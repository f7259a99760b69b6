import { games } from '@crosscade/core/games';
import type { Board, Figure } from '@crosscade/core/games/tangram';
import { withDropped } from '@crosscade/core/games/tangram';
import * as z from 'zod/mini';
import type { DocumentStore } from '../../../storage/document-store.ts';
import type { DocumentType } from '../../../storage/document-type.ts';
import { isKept } from './own-figures.ts';

/** What lies on the editor's table. */
export interface Draft {
  readonly board: Board;
  /** The kept figure that it was opened from, or last kept as. */
  readonly madeFrom: Figure | null;
}

export const NO_DRAFT: Draft = { board: [], madeFrom: null };

const DRAFT: DocumentType<{ readonly board: unknown; readonly madeFrom: unknown }> = {
  what: 'unfinished figure',
  format: 1,
  schema: z.object({ board: z.unknown(), madeFrom: z.unknown() }),
};

const KEY = 'figure-draft';

/** Pieces and figures are checked as they are in a match. */
export async function loadDraft(documents: DocumentStore): Promise<Draft> {
  const stored = await documents.get(DRAFT, KEY);
  const { move, options } = games.tangram.schemas;
  const laid = move.safeParse({ type: 'drop', figure: 0, pieces: stored?.board }).data;
  const named = options.safeParse({ chosen: [stored?.madeFrom] }).data?.chosen[0];
  const madeFrom = named && (await isKept(documents, named)) ? named : null;
  return laid?.type === 'drop' ? { board: withDropped([], laid.pieces), madeFrom } : NO_DRAFT;
}

export const saveDraft = (documents: DocumentStore, draft: Draft): Promise<void> =>
  documents.update(DRAFT, KEY, () => draft);
