import type { Entry } from './entry.ts';
import { pastMatches } from './past-matches.ts';
import { scoresOf } from './scores.ts';
import { statsOf } from './stats.ts';

const LISTED_MATCHES = 20;

/** What `crosscade stats --json` prints. */
export function statsJson(name: string, history: readonly Entry[]): object {
  const { games, streak, accuracy } = statsOf(history);
  const scores = scoresOf([{ name, history }]);
  const byGame = <T>(part: (stats: (typeof games)[number]) => T): Record<string, T> =>
    Object.fromEntries(games.map((stats) => [stats.game, part(stats)]));
  const dated = ({ time, date }: { time: number; date: number }): object => ({ ms: time, date: isoDate(date) });
  return {
    name,
    games: byGame(({ tally }) => tally),
    levels: byGame(({ rows }) => rows.map((row) => ({ ...row, label: undefined }))),
    streaks: { all: streak, ...byGame((stats) => stats.streak) },
    battleship: accuracy && { shots: accuracy.fired, hits: accuracy.hit, accuracy: accuracy.hit / accuracy.fired },
    tangram: {
      fastestFive: scores.fastestFive.map(dated),
      figures: Object.values(scores.figures).map(({ figure, best }) => ({ figure, best: best.map(dated) })),
    },
    matches: pastMatches(history)
      .slice(0, LISTED_MATCHES)
      .map(({ id, game, date, against, result }) => ({ id, game, date: isoDate(date), against, result })),
  };
}

const isoDate = (date: number): string | null => new Date(date).toJSON();

/** A spreadsheet would run a cell that begins like a formula, so that gets an apostrophe, which marks it as text. */
export function csvCell(value: string | number): string {
  const text =
    typeof value === 'string' && /^[\t\r]|^\s*[=+\-@]/.test(value.normalize('NFKC')) ? `'${value}` : String(value);
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function statsCsv(name: string, history: readonly Entry[]): string {
  const counts = ['played', 'won', 'lost', 'drawn', 'quit'] as const;
  const rows = statsOf(history).games.flatMap(({ game, rows: byLevel }) =>
    byLevel.map((row) => [name, game, row.opponent, row.level ?? '', ...counts.map((count) => row[count])]),
  );
  return [['name', 'game', 'opponent', 'level', ...counts], ...rows]
    .map((row) => `${row.map(csvCell).join(',')}\n`)
    .join('');
}
