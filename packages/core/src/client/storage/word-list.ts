import * as z from 'zod/mini';
import type { Kind } from './kind.ts';
import type { Shelf } from './shelf.ts';

/** A word list as its owner gave it, so that they can mend it. It is read again whenever it is used. */
export interface KeptList {
  readonly title: string;
  readonly text: string;
  /** It was the last choice of words, in place of a theme. */
  readonly inUse?: boolean;
}

const LIST: Kind<KeptList> = {
  what: 'word list',
  format: 1,
  schema: z.object({ title: z.string(), text: z.string(), inUse: z.optional(z.boolean()) }),
};

export const loadKeptList = (shelf: Shelf): Promise<KeptList | null> => shelf.get(LIST, 'word-list');

export const keepList = (shelf: Shelf, list: KeptList | null): Promise<void> =>
  shelf.update(LIST, 'word-list', () => list);
