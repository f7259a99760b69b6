import type { GameId } from '@crosscade/core/games';
import { must } from '@crosscade/core/kernel';
import type { LocalMatch } from '../local/local-match.ts';
import { catalog } from '../menu/catalog.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import { loadMatch } from '../storage/saved-matches.ts';
import type { Day } from './days.ts';
import { DailyResults, firstTryId } from './results.ts';

export interface OpenedTry {
  readonly match: LocalMatch;
  /** What a first try has to be saved under. Practice can have any id. */
  readonly id?: string;
}

/** The first try as far as it has come or, once that is over, the same puzzle for practice. */
export async function dailyTry(documents: DocumentStore, game: GameId, day: Day, name: string): Promise<OpenedTry> {
  const { puzzleOf } = await must(catalog[game].daily, 'a daily puzzle').load();
  await documents.settled();
  const id = firstTryId(day, game);
  // In this order, a try that another window ends meanwhile is found in one of the two.
  const saved = await loadMatch(documents, id);
  const practice = (await DailyResults.load(documents)).of(day, game) !== null;
  if (saved && !practice) return { match: saved.match, id };
  const { match, par } = puzzleOf(day, { name });
  return { match: { ...match, daily: { day, practice, par } }, id: practice ? undefined : id };
}
