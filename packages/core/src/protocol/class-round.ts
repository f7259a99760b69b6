import * as z from 'zod/mini';
import { wholeNumber } from '../kernel/index.ts';
import { contestFacts, planned } from './contest-parts.ts';
import { idSchema, personSchema, textSchema } from './parts.ts';

/** For an item, or for a whole class round. */
export const MOST_SECONDS = 4 * 3_600;

const count = wholeNumber(0);
const kind = z.literal(['class']);
const seconds = z._default(z.nullable(wholeNumber(1, MOST_SECONDS)), null);

/** What its maker asks for. */
export const classPlanSchema = z.object({
  kind,
  ...planned,
  /** Each pupil gets the items in an order of their own. */
  shuffle: z._default(z.boolean(), true),
  podium: z._default(z.boolean(), true),
  itemSeconds: seconds,
  seconds,
});

export type ClassPlan = z.infer<typeof classPlanSchema>;

export const classInfoSchema = z.object({
  ...contestFacts,
  kind,
  shuffle: z.boolean(),
  podium: z.boolean(),
  itemSeconds: z.nullable(count),
  seconds: z.nullable(count),
});

export type ClassInfo = Readonly<z.infer<typeof classInfoSchema>>;

const standingSchema = z.extend(personSchema, { rank: count, points: z.number(), mistakes: count, time: count });

export const classResultsSchema = z.object({
  contest: classInfoSchema,
  over: z.boolean(),
  /** For a host, the items in the order of the deal. */
  items: z.readonly(z.array(textSchema)),
  standings: z.readonly(z.array(standingSchema)),
  /** `round` is in the pupil's own order, and `index` the item's place in the deal, from 0. */
  rounds: z.readonly(
    z.array(
      z.extend(personSchema, {
        round: count,
        index: count,
        item: textSchema,
        verdict: z.literal(['won', 'lost', 'draw', 'quit']),
        mistakes: count,
        time: count,
      }),
    ),
  ),
  /** Set when that is not all: ask again, `from` here. */
  next: z.optional(count),
});

export type ClassResults = Readonly<z.infer<typeof classResultsSchema>>;

/** In the order in which a teacher should look at them. */
export const PUPIL_STATUSES = ['stuck', 'away', 'left', 'waiting', 'playing', 'finished'] as const;

const pupilSchema = z.extend(personSchema, {
  status: z.literal(PUPIL_STATUSES),
  /** The match that can be watched, while there is one. */
  match: z.nullable(idSchema),
  round: count,
  won: count,
  /** In the item in hand. `time` is in whole seconds. */
  done: count,
  total: count,
  mistakes: count,
  lives: z.nullable(count),
  time: count,
});

export type PupilRow = Readonly<z.infer<typeof pupilSchema>>;

/** It names no item, so that nothing on it can give an answer away. */
export const classBoardSchema = z.object({
  /** A capped list, while the counts are of all. */
  pupils: z.readonly(z.array(pupilSchema)),
  entrants: count,
  finished: count,
  /** Items played to their end, and won, by the whole class. */
  played: count,
  won: count,
  podium: z.readonly(z.array(z.object({ name: textSchema, points: z.number() }))),
});

export type ClassBoard = Readonly<z.infer<typeof classBoardSchema>>;
