import * as z from 'zod/mini';
import { wholeNumber } from '../kernel/index.ts';
import { idSchema, textSchema } from './parts.ts';
import { contestantSchema } from './ratings.ts';

export const slowMatchSchema = z.object({
  match: idSchema,
  game: textSchema,
  players: z.readonly(z.array(contestantSchema)),
  contest: z.optional(idSchema),
  yourMove: z.boolean(),
  /** When the next move is due, in milliseconds since 1970. It moves on by any time that the lounge is down. */
  due: wholeNumber(0),
  /** Set once it is over. `due` is then when it ended. */
  verdict: z.optional(z.literal(['won', 'lost', 'draw'])),
});

/** A match with days for a move, as one of its players is told of it. */
export type SlowMatch = Readonly<z.infer<typeof slowMatchSchema>>;
