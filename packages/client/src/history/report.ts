import { csvText } from '../csv.ts';
import { catalog, GAME_IDS } from '../menu/catalog.ts';
import type { HistoryEntry } from './entry.ts';
import { isoDate } from './entry.ts';
import { pastMatches } from './past-matches.ts';
import { roundsAt, statsOf } from './stats.ts';

const LISTED_MATCHES = 20;

/** What `crosscade stats --json` prints. */
export function statsJson(name: string, history: readonly HistoryEntry[]): object {
  const { games, streak } = statsOf(history);
  const byGame = <T>(part: (stats: (typeof games)[number]) => T): Record<string, T> =>
    Object.fromEntries(games.map((stats) => [stats.game, part(stats)]));
  const own = GAME_IDS.map((game) => [game, catalog[game].history?.json(roundsAt(game, history))] as const);
  return {
    name,
    games: byGame(({ tally }) => tally),
    levels: byGame(({ rows }) => rows.map((row) => ({ ...row, label: undefined }))),
    streaks: { all: streak, ...byGame((stats) => stats.streak) },
    ...Object.fromEntries(own),
    matches: pastMatches(history)
      .slice(0, LISTED_MATCHES)
      .map(({ id, game, date, against, result }) => ({ id, game, date: isoDate(date), against, result })),
  };
}

export function statsCsv(name: string, history: readonly HistoryEntry[]): string {
  const counts = ['played', 'won', 'lost', 'drawn', 'quit'] as const;
  const rows = statsOf(history).games.flatMap(({ game, rows: byLevel }) =>
    byLevel.map((row) => [name, game, row.opponent, row.level ?? '', ...counts.map((count) => row[count])]),
  );
  return csvText([['name', 'game', 'opponent', 'level', ...counts], ...rows]);
}
