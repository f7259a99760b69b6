// Apart from the menu, which is up before this is loaded.
import type { DocumentStore, PuzzleState } from '@crosscade/client';
import { dayAt, loadDailies, puzzlesOn, streakInWords, untilTomorrow } from '@crosscade/client';
import type { Millis } from '@crosscade/core/kernel';

/** They tell the states apart where there is no colour. */
export const MARKS: Readonly<Record<PuzzleState, string>> = {
  new: '○',
  begun: '…',
  solved: '✓',
  helped: '✓',
  failed: '×',
};

/** The menu's line on today's puzzles, and how long it holds. */
export async function dailySummary(documents: DocumentStore, now: Millis): Promise<{ text: string; lasts: Millis }> {
  const [record, today] = [await loadDailies(documents), dayAt(now)];
  const puzzles = puzzlesOn(record, today).map(({ state, label }) => `${MARKS[state]} ${label}`);
  return { text: [...puzzles, streakInWords(record, today) ?? ''].join('  '), lasts: untilTomorrow(now) };
}
