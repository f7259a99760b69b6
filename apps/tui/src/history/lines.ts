// The history in sentences, for plain mode and `crosscade stats`.
import type { Highlight, Stats, StatsModel, Tally } from '@crosscade/client';
import { catalog, dayAt, percent, stopwatch } from '@crosscade/client';

const told = ({ played, won, lost, drawn, quit }: Tally): string =>
  `${played} played, ${won} won, ${lost} lost, ${drawn} drawn, ${quit} quit.`;

const streakTold = ({ current, best }: Stats['streak']): string => `Streak ${current}, best ${best}.`;

const highlightLines = (highlight: Highlight): string[] =>
  highlight.kind === 'rate'
    ? [`  ${highlight.label}: ${percent(highlight.share)} of ${highlight.outOf}.`]
    : highlight.times.map(
        ({ what, time, date }) => `  Best time, ${what}: ${stopwatch(time, { tenths: true })} on ${dayAt(date)}.`,
      );

export function statsLines({ name, empty, tally, streak, games }: StatsModel): string[] {
  if (empty) return [empty];
  return [
    `${name}, in rounds: ${told(tally)} ${streakTold(streak)}`,
    ...games.flatMap((stats) => [
      '',
      `${catalog[stats.game].title}: ${told(stats.tally)} ${streakTold(stats.streak)}`,
      ...stats.rows.map((row) => `  ${row.label}: ${told(row)}`),
      ...stats.highlights.flatMap(highlightLines),
    ]),
  ];
}

export const matchLines = ({ matches }: StatsModel, most: number): string[] =>
  matches
    .slice(0, most)
    .map(
      ({ id, date, game, against, result }) => `  ${id}  ${dayAt(date)}  ${catalog[game].title} ${against}: ${result}.`,
    );
