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

const MOST_FINISHED = 10;

export const loadMatch = (documents: DocumentStore, id: string): Promise<SavedMatch | null> =>
  documents.get(SAVED, `${MATCH_FOLDER}/${id}`);

/** Leaves one alone that is there already, as a daily puzzle may be. */
export const saveNewMatch = (documents: DocumentStore, saved: SavedMatch): Promise<void> =>
  documents.update(SAVED, `${MATCH_FOLDER}/${saved.id}`, (stored) => stored ?? saved);

/** A log only grows, so a copy that does not begin with all of the stored one has missed something. */
const carriesOn = ({ events }: LocalMatch, { events: stored }: LocalMatch): boolean =>
  JSON.stringify(events.slice(0, stored.length)) === JSON.stringify(stored);

/** What another tab or terminal has made of a match: a later state of it, or `left`. */
export type Elsewhere = LocalMatch | 'left';

/**
 * Stores the next state of a match, or removes one that is `left`, unless it has gone on elsewhere. `expected` says
 * that it was last stored with play left in it, so that only a player's leaving can have removed it.
 */
export async function advanceMatch(
  documents: DocumentStore,
  next: SavedMatch,
  { left, expected }: { readonly left: boolean; readonly expected: boolean },
): Promise<Elsewhere | null> {
  let elsewhere: Elsewhere | null = null;
  await documents.update(SAVED, `${MATCH_FOLDER}/${next.id}`, (stored, sure) => {
    if (stored ? !carriesOn(next.match, stored.match) : expected && sure) elsewhere = stored?.match ?? 'left';
    if (elsewhere) return stored;
    const sameMoves = stored?.match.events.length === next.match.events.length;
    const elapsed = Math.max(next.match.elapsed, sameMoves ? stored.match.elapsed : 0);
    return left ? null : { ...next, match: { ...next.match, elapsed } };
  });
  return elsewhere;
}

/** The matches that can be continued, newest first. Listing them also clears out the older of the finished ones. */
export async function unfinishedMatches(documents: DocumentStore): Promise<SavedMatch[]> {
  const loaded = await Promise.all((await documents.keys(MATCH_FOLDER)).map((key) => documents.get(SAVED, key)));
  const matches = loaded.filter((saved) => saved !== null).sort((a, b) => b.savedAt - a.savedAt);
  const old = matches.filter(({ unfinished }) => !unfinished).slice(MOST_FINISHED);
  await Promise.all(old.map(({ id }) => documents.update(SAVED, `${MATCH_FOLDER}/${id}`, () => null)));
  return matches.filter(({ unfinished }) => unfinished);
}
