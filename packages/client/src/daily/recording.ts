import type { GameId } from '@crosscade/core/games';
import type { Clock } from '@crosscade/core/kernel';
import type { DocumentStore } from '../storage/document-store.ts';
import type { Snapshot, Table } from '../table.ts';
import { resultAt } from './day-model.ts';
import { dayAt } from './days.ts';
import { addResult, DailyResults } from './results.ts';

/** Stores what comes of a first try, unless `counts` says that the table's copy of the match was stale. */
export function keepDailyResult<K extends GameId>(
  table: Table<K>,
  { documents, clock }: { readonly documents: DocumentStore; readonly clock: Clock },
  counts: () => Promise<boolean> | undefined,
): void {
  const { game } = table;

  async function enter(snapshot: Snapshot<K>): Promise<void> {
    const [{ daily }, result] = [snapshot, resultAt(game, snapshot)];
    if (!daily || daily.practice || !result || (await counts()) === false) return;
    const { day } = daily;
    if ((await DailyResults.load(documents)).of(day, game)) return;
    await addResult(documents, { ...result, day, onTheDay: dayAt(clock.now()) === day });
  }

  table.subscribe((snapshot) => {
    if (snapshot.daily && snapshot.ending) documents.include(enter(snapshot));
  });
}
