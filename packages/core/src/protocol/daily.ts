import * as z from 'zod/mini';
import { wholeNumber } from '../kernel/index.ts';
import { DAILY_VERDICTS, isDay } from './day.ts';
import { idSchema, textSchema } from './parts.ts';

const MOST_RESULTS = 10;

/** A `score` is shots, wrong guesses or milliseconds, so the lower the better. */
const result = { game: textSchema, verdict: z.literal(DAILY_VERDICTS), score: wholeNumber(0) };

const resultSchema = z.object(result);

/** What a player's first try at a daily puzzle came to. */
export type DailyResult = Readonly<z.infer<typeof resultSchema>>;

/** Tells the player's own results of a day, if there are any, and asks for everybody's. */
export const dailyRequestSchema = z.object({
  type: z.literal('daily'),
  ref: z.optional(wholeNumber(0)),
  day: z.string().check(z.refine(isDay)),
  results: z.optional(z.array(resultSchema).check(z.maxLength(MOST_RESULTS))),
});

export const dailyRowSchema = z.object({ ...result, id: idSchema, name: textSchema });

export type DailyRow = Readonly<z.infer<typeof dailyRowSchema>>;
