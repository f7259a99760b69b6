import type { Millis, Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Day } from '@crosscade/core/protocol';
import { dayNumber, dayNumbered, isDay } from '@crosscade/core/protocol';

export type { Day };

// Node takes long to load its locales, so they are not asked.
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

/** The date in this device's time zone: "2026-12-30". */
export function dayAt(now: Millis): Day {
  const local = new Date(now);
  return [local.getFullYear(), local.getMonth() + 1, local.getDate()]
    .map((part) => `${part}`.padStart(2, '0'))
    .join('-');
}

/** How long it is until the next day begins here. */
export const untilTomorrow = (now: Millis): Millis => new Date(now).setHours(24, 0, 0, 0) - now;

export const daysAfter = (day: Day, days: number): Day => dayNumbered(dayNumber(day) + days);

export const dayOfMonth = (day: Day): number => Number(day.slice(8));

/** "December 2026" */
export const monthInWords = (day: Day): string => `${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;

/** "30 December 2026" */
export const dayInWords = (day: Day): string => `${dayOfMonth(day)} ${monthInWords(day)}`;

/** "30 Dec" */
export const dayInBrief = (day: Day): string => `${dayOfMonth(day)} ${monthInWords(day).slice(0, 3)}`;

export const parseDay = (text: string): Result<Day> =>
  isDay(text)
    ? ok(text)
    : refuse(`"${text}" is not a date: give one from the year 2000 on as YYYY-MM-DD, such as 2026-12-24.`);
