import { nameKey } from '@crosscade/core/protocol';
import * as z from 'zod/mini';
import type { DocumentStore } from './document-store.ts';

export const MATCH_FOLDER = 'match';

/** Apart from the reading of matches, so that asking needs no game's rules. */
export const hasSavedMatches = async (documents: DocumentStore): Promise<boolean> =>
  (await documents.keys(MATCH_FOLDER)).length > 0;

const OUTLINE = {
  what: 'match in progress',
  format: 1,
  schema: z.object({ unfinished: z.boolean(), match: z.object({ players: z.array(z.object({ name: z.string() })) }) }),
};

/** Where this player's finished matches are, which are kept only so that a reload shows their result. */
export async function finishedMatchKeys(documents: DocumentStore, player: string): Promise<string[]> {
  const keys = await documents.keys(MATCH_FOLDER);
  const outlines = await Promise.all(keys.map((key) => documents.get(OUTLINE, key)));
  return keys.filter((_key, index) => {
    const saved = outlines[index];
    return saved?.unfinished === false && saved.match.players.some(({ name }) => nameKey(name) === nameKey(player));
  });
}
