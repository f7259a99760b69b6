import type { Millis } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import type { LocalMatch } from '../local/local-match.ts';
import { localMatchSchema } from '../local/local-match.ts';
import type { DocumentStore } from './document-store.ts';
import type { DocumentType } from './document-type.ts';
import { MATCH_FOLDER } from './match-folder.ts';

/** A match on this device that nobody has left. Each has an id of its own, so two tabs can each have one. */
export interface SavedMatch {
  readonly id: string;
  readonly savedAt: Millis;
  /** Whether there is play left in it. A finished one is kept only so that a reload shows its result. */
  readonly unfinished: boolean;
  readonly match: LocalMatch;
}

const SAVED: DocumentType<SavedMatch> = {
  what: 'match in progress',
  format: 1,
  schema: z.object({ id: z.string(), savedAt: z.number(), unfinished: z.boolean(), match: localMatchSchema }),
};

const MOST_KEPT = 10;

export const loadMatch = (documents: DocumentStore, id: string): Promise<SavedMatch | null> =>
  documents.get(SAVED, `${MATCH_FOLDER}/${id}`);

export const saveMatch = (documents: DocumentStore, id: string, saved: SavedMatch | null): Promise<void> =>
  documents.update(SAVED, `${MATCH_FOLDER}/${id}`, () => saved);

/** The matches that can be continued, newest first. Listing them also clears out all but the newest few. */
export async function unfinishedMatches(documents: DocumentStore): Promise<SavedMatch[]> {
  const loaded = await Promise.all((await documents.keys(MATCH_FOLDER)).map((key) => documents.get(SAVED, key)));
  const matches = loaded.filter((saved) => saved !== null).sort((a, b) => b.savedAt - a.savedAt);
  await Promise.all(matches.slice(MOST_KEPT).map(({ id }) => saveMatch(documents, id, null)));
  return matches.slice(0, MOST_KEPT).filter(({ unfinished }) => unfinished);
}
