import type { LocalMatch, Shelf, SomeLocalTable } from '@crosscade/core/client';
import { loadMatch, openLocalTable, saveMatch } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import { randomId } from './chance.ts';
import { clock } from './clock.ts';

/** Gives the match's id. A new match is stored before it is opened, so that starting one is the same as resuming one. */
export function keepNewMatch(shelf: Shelf, match: LocalMatch): string {
  const id = randomId();
  void saveMatch(shelf, id, { id, savedAt: clock.now(), unfinished: true, match });
  return id;
}

export async function openKeptMatch(shelf: Shelf, id: string): Promise<Result<SomeLocalTable>> {
  const [saved, { makeBot }] = await Promise.all([loadMatch(shelf, id), import('@crosscade/ai')]);
  if (!saved) return refuse('That match is over, or it was played in another browser.');
  return openLocalTable(saved.match, { clock, bots: makeBot, keep: { shelf, id } });
}
