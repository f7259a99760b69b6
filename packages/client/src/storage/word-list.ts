import * as z from 'zod/mini';
import type { DocumentStore } from './document-store.ts';
import type { DocumentType } from './document-type.ts';

/** A word list as its owner gave it, so that they can mend it. It is read again whenever it is used. */
export interface KeptList {
  readonly title: string;
  readonly text: string;
  /** It was the last choice of words, in place of a theme. */
  readonly inUse?: boolean;
}

const LIST: DocumentType<KeptList> = {
  what: 'word list',
  format: 1,
  schema: z.object({ title: z.string(), text: z.string(), inUse: z.optional(z.boolean()) }),
};

export const loadKeptList = (documents: DocumentStore): Promise<KeptList | null> => documents.get(LIST, 'word-list');

export const keepList = (documents: DocumentStore, list: KeptList | null): Promise<void> =>
  documents.update(LIST, 'word-list', () => list);
