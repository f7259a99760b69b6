// The history in sentences, for plain mode and `crosscade stats`.
import type { HistoryEntry, Stats, Tally } from '@crosscade/core/client';
import {
  bestTimes,
  catalog,
  counted,
  pastMatches,
  percent,
  scoresOf,
  statsOf,
  stopwatch,
} from '@crosscade/core/client';
import { dayOf } from '../wording.ts';

const told = ({ played, won, lost, drawn, quit }: Tally): string =>
  `${played} played, ${won} won, ${lost} lost, ${drawn} drawn, ${quit} quit.`;

const streakTold = ({ current, best }: Stats['streak']): string => `Streak ${current}, best ${best}.`;

export function statsLines(name: string, history: readonly HistoryEntry[]): string[] {
  if (history.length === 0) return [`${name} has played no round yet.`];
  const { tally, streak, games, accuracy } = statsOf(history);
  const own: Partial<Record<HistoryEntry['game'], string[]>> = {
    battleship: accuracy
      ? [`  Accuracy: ${percent(accuracy.hit / accuracy.fired)} of ${counted(accuracy.fired, 'shot')}.`]
      : [],
    tangram: bestTimes(scoresOf([{ name, history }])).map(
      ({ what, time, date }) => `  Best time, ${what}: ${stopwatch(time, { tenths: true })} on ${dayOf(date)}.`,
    ),
  };
  return [
    `${name}, in rounds: ${told(tally)} ${streakTold(streak)}`,
    ...games.flatMap((stats) => [
      '',
      `${catalog[stats.game].title}: ${told(stats.tally)} ${streakTold(stats.streak)}`,
      ...stats.rows.map((row) => `  ${row.label}: ${told(row)}`),
      ...(own[stats.game] ?? []),
    ]),
  ];
}

export const matchLines = (history: readonly HistoryEntry[], most: number): string[] =>
  pastMatches(history)
    .slice(0, most)
    .map(
      ({ id, date, game, against, result }) => `  ${id}  ${dayOf(date)}  ${catalog[game].title} ${against}: ${result}.`,
    );
