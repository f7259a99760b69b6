// What class rounds and tournaments have in common.
import * as z from 'zod/mini';
import { PHASES } from '../contest/schedule.ts';
import { wholeNumber } from '../kernel/index.ts';
import { termsSchema } from '../match/terms.ts';
import { idSchema, textSchema } from './parts.ts';

export const TITLE_CHARACTERS = 60;

/** `waiting` is for a seat. A player who has `left` can join again, unless they have withdrawn from their fixtures. */
export const ENTRANT_STATUSES = ['waiting', 'playing', 'left', 'finished'] as const;

export type EntrantStatus = (typeof ENTRANT_STATUSES)[number];

const count = wholeNumber(0);

export const planned = { title: z._default(textSchema.check(z.maxLength(TITLE_CHARACTERS)), ''), terms: termsSchema };

export const contestFacts = {
  id: idSchema,
  title: textSchema,
  terms: termsSchema,
  /** When it was made, in milliseconds since 1970. */
  date: count,
  phase: z.literal(PHASES),
  /** Of the countdown, and of the whole contest's clock, as this was sent. */
  startsIn: z.nullable(count),
  timeLeft: z.nullable(count),
  joinable: z.boolean(),
  /** Only in a message for one entrant. */
  mine: z.optional(z.literal(ENTRANT_STATUSES)),
};
