/** A date in the calendar, as YYYY-MM-DD, wherever on earth it is lived. */
export type Day = string;

const DAY = 86_400_000;

/** Counted from 1970. */
export const dayNumber = (day: Day): number => Date.parse(day) / DAY;

export const dayNumbered = (number: number): Day => new Date(number * DAY).toJSON().slice(0, 10);

/** A date that there is, in this millennium. */
export const isDay = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && dayNumbered(dayNumber(text)) === text;

/** The best first. `helped` is solved with hints. */
export const DAILY_VERDICTS = ['solved', 'helped', 'failed'] as const;
