// What the daily page has beyond the menu: its month, and the text to share.
import { isDay } from '@crosscade/core/protocol';
import { DAILY_GAMES } from '../menu/catalog.ts';
import type { DailyRecord } from './day-model.ts';
import { dailyLabel, resultInWords, streakInWords } from './day-model.ts';
import type { Day } from './days.ts';
import { dayInWords, dayOfMonth, daysAfter, monthInWords } from './days.ts';

export const ABOUT_DAILIES = 'The same for everybody, and only the first try counts.';

export const ABOUT_STREAK = 'Solve one on its day, without hints, to keep up a streak.';

export interface CalendarDay {
  readonly day: Day;
  readonly number: number;
  readonly played: number;
  readonly solved: number;
  /** It has not come yet. */
  readonly ahead: boolean;
  /** "3 December 2026: 2 of 3 solved" */
  readonly inWords: string;
}

export interface Month {
  readonly title: string;
  /** From Monday, with null for a day of another month. */
  readonly weeks: readonly (readonly (CalendarDay | null)[])[];
  /** A day to open in the month before and in the month after, if there is one. */
  readonly earlier: Day | null;
  readonly later: Day | null;
}

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'] as const;

/** From 0 for a Monday. */
const weekdayOf = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

export const dayHeading = (day: Day, today: Day): string =>
  `${day === today ? 'Today' : WEEKDAYS[weekdayOf(day)]}, ${dayInWords(day)}`;

export function monthAround({ results }: DailyRecord, chosen: Day, today: Day): Month {
  const first = daysAfter(chosen, 1 - dayOfMonth(chosen));
  const title = monthInWords(first);
  const cell = (day: Day): CalendarDay | null => {
    if (monthInWords(day) !== title) return null;
    const played = results.on(day);
    const solved = played.filter(({ verdict }) => verdict !== 'failed').length;
    const standing = played.length === 0 ? 'not played' : `${solved} of ${DAILY_GAMES.length} solved`;
    const inWords = `${dayInWords(day)}: ${standing}`;
    return { day, number: dayOfMonth(day), played: played.length, solved, ahead: day > today, inWords };
  };
  const weeks = Array.from({ length: 6 }, (_, week) =>
    WEEKDAYS.map((_name, weekday) => cell(daysAfter(first, 7 * week + weekday - weekdayOf(first)))),
  ).filter((week) => week.some(Boolean));
  const [earlier, next] = [daysAfter(first, -1), daysAfter(first, weeks.flat().filter(Boolean).length)];
  const later = next > today ? null : monthInWords(next) === monthInWords(today) ? today : next;
  return { title, weeks, earlier: isDay(earlier) ? earlier : null, later };
}

/** Names no word, figure or cell. It is empty until there is a result. */
export function linesToShare(record: DailyRecord, day: Day, today: Day): string[] {
  const lines = DAILY_GAMES.flatMap((game) => {
    const result = record.results.of(day, game);
    return result ? `${dailyLabel(game)}: ${resultInWords(game, result)}` : [];
  });
  const streak = day === today ? streakInWords(record, today) : null;
  return lines.length === 0 ? [] : [`Crosscade daily, ${day}`, ...lines, ...(streak ? [streak] : [])];
}
