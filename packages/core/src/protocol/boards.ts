import * as z from 'zod/mini';
import { wholeNumber } from '../kernel/index.ts';
import { idSchema, textSchema } from './parts.ts';
import { shownRating } from './ratings.ts';

const count = wholeNumber(0);

const row = { game: textSchema, id: z._default(idSchema, ''), name: textSchema };

export const boardsSchema = z.object({
  /** By game: settled ratings, then provisional ones, each from the highest. While those are hidden, the most wins first. */
  leaders: z.readonly(
    z.array(z.object({ ...row, bot: z.optional(z.boolean()), won: count, lost: count, drawn: count, ...shownRating })),
  ),
  /** The best few for each title, fastest first. A title is a figure's name, or "Fastest Five". */
  times: z.readonly(z.array(z.object({ ...row, title: textSchema, time: count }))),
});

/** A lounge's leaderboards. */
export type Boards = z.infer<typeof boardsSchema>;
