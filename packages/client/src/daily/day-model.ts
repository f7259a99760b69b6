// One day's puzzles, as the menus and the daily page show them.
import type { GameId } from '@crosscade/core/games';
import type { DailyResult } from '@crosscade/core/protocol';
import { counted } from '../counting.ts';
import { catalog, DAILY_GAMES } from '../menu/catalog.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import { MATCH_FOLDER } from '../storage/match-folder.ts';
import type { Snapshot } from '../table.ts';
import type { Day } from './days.ts';
import { DailyResults, firstTryId } from './results.ts';

export type PuzzleState = DailyResult['verdict'] | 'new' | 'begun';

export interface DailyPuzzle {
  readonly game: GameId;
  /** "Word" */
  readonly label: string;
  readonly state: PuzzleState;
  /** "2 wrong guesses", "Not played" */
  readonly standing: string;
  /** What opening it does. */
  readonly action: string;
}

/** All that this device knows of its daily puzzles. */
export interface DailyRecord {
  readonly results: DailyResults;
  /** The keys of the saved matches. */
  readonly saved: readonly string[];
}

export const NO_DAILIES: DailyRecord = { results: new DailyResults(), saved: [] };

export async function loadDailies(documents: DocumentStore): Promise<DailyRecord> {
  await documents.settled();
  return { saved: await documents.keys(MATCH_FOLDER), results: await DailyResults.load(documents) };
}

export const dailyLabel = (game: GameId): string =>
  (catalog[game].daily?.item ?? '').replace(/^./, (first) => first.toUpperCase());

type Outcome = DailyResult & { readonly par?: number };

/** Null until the round is over, and in a match that is no daily puzzle. */
export function resultAt<K extends GameId>(game: K, { daily, ending, assisted, view }: Snapshot<K>): Outcome | null {
  if (!daily || !ending) return null;
  if (ending.verdicts[0] !== 'won') return { game, verdict: 'failed', score: 0 };
  return {
    game,
    verdict: assisted ? 'helped' : 'solved',
    score: catalog[game].daily?.score(view) ?? 0,
    par: daily.par,
  };
}

export function dailyAfterword<K extends GameId>(game: K, snapshot: Snapshot<K>): string | null {
  const result = resultAt(game, snapshot);
  return (
    result &&
    `${snapshot.daily?.practice ? 'In practice' : `Daily ${catalog[game].daily?.item}`}: ${resultInWords(game, result)}.`
  );
}

export function resultInWords(game: GameId, { verdict, score, par }: Outcome): string {
  if (verdict === 'failed') return 'Not solved';
  const figure = catalog[game].daily?.inWords(score) ?? '';
  return `${figure}${par === undefined ? '' : `, par ${par}`}${verdict === 'helped' ? ', with hints' : ''}`;
}

export const puzzlesOn = ({ results, saved }: DailyRecord, day: Day): DailyPuzzle[] =>
  DAILY_GAMES.map((game) => {
    const [result, label] = [results.of(day, game), dailyLabel(game)];
    if (result)
      return { game, label, state: result.verdict, standing: resultInWords(game, result), action: 'Practise' };
    return saved.includes(`${MATCH_FOLDER}/${firstTryId(day, game)}`)
      ? { game, label, state: 'begun', standing: 'Begun', action: 'Continue' }
      : { game, label, state: 'new', standing: 'Not played', action: 'Play' };
  });

/** Null without one. */
export function streakInWords({ results }: DailyRecord, today: Day): string | null {
  const days = results.streak(today);
  return days === 0 ? null : `Streak: ${counted(days, 'day', 'days')}`;
}
