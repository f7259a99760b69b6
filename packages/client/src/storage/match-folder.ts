import type { DocumentStore } from './document-store.ts';

export const MATCH_FOLDER = 'match';

/** Apart from the reading of matches, so that asking needs no game's rules. */
export const hasSavedMatches = async (documents: DocumentStore): Promise<boolean> =>
  (await documents.keys(MATCH_FOLDER)).length > 0;
