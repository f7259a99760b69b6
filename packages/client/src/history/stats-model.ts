// The stats and the past matches of one player, as every front end shows them.
import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import { nameKey } from '@crosscade/core/protocol';
import { percent } from '../counting.ts';
import type { PageAction } from '../menu/catalog.ts';
import { pagesFrom } from '../menu/catalog.ts';
import type { Field } from '../menu/field.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import { clearHistory, loadHistory, playersHere } from './history.ts';
import type { PastMatch } from './past-matches.ts';
import { pastMatches } from './past-matches.ts';
import { statsCsv, statsJson } from './report.ts';
import type { Stats } from './stats.ts';
import { statsOf } from './stats.ts';

export interface ClearAction {
  readonly kind: 'clear';
  readonly label: string;
  /** To be asked first. */
  readonly question: string;
  /** Gives what to tell the player. */
  run(): Promise<Result<string>>;
}

export type StatsAction =
  | { readonly kind: 'replays'; readonly label: string }
  | PageAction
  | { readonly kind: 'download'; readonly label: string; readonly file: string; readonly type: string; text(): string }
  | ClearAction;

export interface StatsModel extends Stats {
  readonly name: string;
  /** Whose stats can be shown: the player at the device first. */
  readonly players: Field<string>;
  /** Those of them who have a history. */
  readonly known: readonly string[];
  /** What to say instead, until the first round. */
  readonly empty: string | null;
  /** The figures over all games. */
  readonly headline: readonly { readonly label: string; readonly figure: string }[];
  /** The latest first. */
  readonly matches: readonly PastMatch[];
  readonly actions: readonly StatsAction[];
}

export const clearAction = (documents: DocumentStore, name: string): ClearAction => ({
  kind: 'clear',
  label: 'Clear history',
  question: `Clear the history of ${name}? The stats, high scores and replays go for good.`,
  async run() {
    const cleared = await clearHistory(documents, name);
    return cleared.ok ? ok(`The history of ${name} is cleared.`) : cleared;
  },
});

/** `me` is the player at the device, and `name` the one to show. */
export async function loadStats(documents: DocumentStore, me: string, name = me): Promise<StatsModel> {
  const [history, known] = await Promise.all([loadHistory(documents, name), playersHere(documents)]);
  const names = [me, ...known, name].filter(
    (player, index, all) => all.findIndex((first) => nameKey(first) === nameKey(player)) === index,
  );
  const options = names.map((label) => ({ label, chosen: nameKey(label) === nameKey(name), result: label }));
  const { tally, streak, games } = statsOf(history);
  const json = (): string => `${JSON.stringify(statsJson(name, history), null, 2)}\n`;
  const csv = (): string => statsCsv(name, history);
  return {
    name,
    players: { label: 'Player', options },
    known,
    empty: history.length === 0 ? `${name} has played no round yet.` : null,
    headline: [
      { label: 'Rounds', figure: String(tally.played) },
      { label: 'Won', figure: percent(tally.won / (tally.played || 1)) },
      { label: 'Streak', figure: String(streak.current) },
      { label: 'Best streak', figure: String(streak.best) },
    ],
    tally,
    streak,
    games,
    matches: pastMatches(history),
    actions: [
      { kind: 'replays', label: 'Replays' },
      ...pagesFrom('stats'),
      { kind: 'download', label: 'JSON', file: 'crosscade-stats.json', type: 'application/json', text: json },
      { kind: 'download', label: 'CSV', file: 'crosscade-stats.csv', type: 'text/csv', text: csv },
      clearAction(documents, name),
    ],
  };
}
