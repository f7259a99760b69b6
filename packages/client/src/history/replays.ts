// Apart from the rest of the history, since reading moves takes every game's rules.
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Replay } from '../playback/replay.ts';
import { replaySchema } from '../playback/replay.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import type { DocumentType } from '../storage/document-type.ts';
import { loadHistory, movesKey, playersHere } from './history.ts';
import type { PastMatch } from './past-matches.ts';
import { pastMatches } from './past-matches.ts';

/** A replay of one round. */
export const MOVES: DocumentType<Replay> = { what: 'replay', format: 1, schema: replaySchema };

async function replayOf(documents: DocumentStore, name: string, { rounds }: PastMatch): Promise<Result<Replay>> {
  const stored = await Promise.all(rounds.map((entry) => documents.get(MOVES, movesKey(name, entry))));
  const parts = stored.filter((part) => part !== null);
  const [first] = parts;
  if (!first) return refuse('The moves of that match were not kept, so it has no replay.');
  return ok({ ...first, rounds: parts.flatMap((part) => part.rounds) });
}

/** This player's last match, or the one with this id, whoever on this device played it. */
export async function loadReplay(documents: DocumentStore, name: string, id?: string): Promise<Result<Replay>> {
  for (const owner of id === undefined ? [name] : [name, ...(await playersHere(documents))]) {
    const found = pastMatches(await loadHistory(documents, owner)).find((match) => id === undefined || match.id === id);
    if (found) return replayOf(documents, owner, found);
  }
  if (id === undefined) return refuse(`${name} has no match to replay yet: play one first.`);
  return refuse(`No match on this device has the id "${id}": the stats list them.`);
}
