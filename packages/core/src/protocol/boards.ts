import * as z from 'zod/mini';
import { wholeNumber } from '../kernel/index.ts';
import { idSchema, textSchema } from './parts.ts';

const count = wholeNumber(0);

const row = { game: textSchema, id: z._default(idSchema, ''), name: textSchema };

export const boardsSchema = z.object({
  /** Rounds between two players, by game, with the most wins first. */
  leaders: z.readonly(z.array(z.object({ ...row, won: count, lost: count, drawn: count }))),
  /** The best few for each title, fastest first. A title is a figure's name, or "Fastest Five". */
  times: z.readonly(z.array(z.object({ ...row, title: textSchema, time: count }))),
});

/** A lounge's leaderboards. */
export type Boards = z.infer<typeof boardsSchema>;
