import * as z from 'zod/mini';
import type { Millis } from '../../kernel/index.ts';
import type { LocalMatch } from '../local/local-match.ts';
import { localMatchSchema } from '../local/local-match.ts';
import type { Kind } from './kind.ts';
import { MATCH_FOLDER } from './match-folder.ts';
import type { Shelf } from './shelf.ts';

/** A match on this device that nobody has left. Each has an id of its own, so two tabs can each have one. */
export interface SavedMatch {
  readonly id: string;
  readonly savedAt: Millis;
  /** Whether there is play left in it. A finished one is kept only so that a reload shows its result. */
  readonly unfinished: boolean;
  readonly match: LocalMatch;
}

const SAVED: Kind<SavedMatch> = {
  what: 'match in progress',
  format: 1,
  schema: z.object({ id: z.string(), savedAt: z.number(), unfinished: z.boolean(), match: localMatchSchema }),
};

const MOST_KEPT = 10;

export const loadMatch = (shelf: Shelf, id: string): Promise<SavedMatch | null> =>
  shelf.get(SAVED, `${MATCH_FOLDER}/${id}`);

export const saveMatch = (shelf: Shelf, id: string, saved: SavedMatch | null): Promise<void> =>
  shelf.update(SAVED, `${MATCH_FOLDER}/${id}`, () => saved);

/** The matches that can be continued, newest first. Listing them also clears out all but the newest few. */
export async function unfinishedMatches(shelf: Shelf): Promise<SavedMatch[]> {
  const loaded = await Promise.all((await shelf.keys(MATCH_FOLDER)).map((key) => shelf.get(SAVED, key)));
  const matches = loaded.filter((saved) => saved !== null).sort((a, b) => b.savedAt - a.savedAt);
  await Promise.all(matches.slice(MOST_KEPT).map(({ id }) => saveMatch(shelf, id, null)));
  return matches.slice(0, MOST_KEPT).filter(({ unfinished }) => unfinished);
}
