import * as z from 'zod/mini';
import { PHASES } from '../contest/schedule.ts';
import { wholeNumber } from '../kernel/index.ts';
import { termsSchema } from '../match/terms.ts';
import { idSchema, personSchema, textSchema } from './parts.ts';

export const TITLE_CHARACTERS = 60;

/** In one answer to `list`. */
export const CONTESTS_LISTED = 50;

/** For an item, or for a whole class round. */
export const MOST_SECONDS = 4 * 3_600;

const count = wholeNumber(0);
const kind = z.literal(['class']);
const seconds = z._default(z.nullable(wholeNumber(1, MOST_SECONDS)), null);

/** What its maker asks for. */
export const contestPlanSchema = z.object({
  kind,
  title: z._default(textSchema.check(z.maxLength(TITLE_CHARACTERS)), ''),
  terms: termsSchema,
  /** Each pupil gets the items in an order of their own. */
  shuffle: z._default(z.boolean(), true),
  podium: z._default(z.boolean(), true),
  itemSeconds: seconds,
  seconds,
});

export type ContestPlan = z.infer<typeof contestPlanSchema>;

/** `waiting` is for a seat, and a player who has `left` can join again. */
export const ENTRANT_STATUSES = ['waiting', 'playing', 'left', 'finished'] as const;

export type EntrantStatus = (typeof ENTRANT_STATUSES)[number];

export const contestInfoSchema = z.object({
  id: idSchema,
  kind,
  title: textSchema,
  terms: termsSchema,
  shuffle: z.boolean(),
  podium: z.boolean(),
  itemSeconds: z.nullable(count),
  seconds: z.nullable(count),
  /** When it was made, in milliseconds since 1970. */
  date: count,
  phase: z.literal(PHASES),
  /** Of the countdown, and of the whole contest's clock, as this was sent. */
  startsIn: z.nullable(count),
  timeLeft: z.nullable(count),
  joinable: z.boolean(),
  /** Only in a message for one entrant. */
  mine: z.optional(z.literal(ENTRANT_STATUSES)),
});

export type ContestInfo = Readonly<z.infer<typeof contestInfoSchema>>;

const standingSchema = z.extend(personSchema, { rank: count, points: z.number(), mistakes: count, time: count });

export const contestResultsSchema = z.object({
  contest: contestInfoSchema,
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

export type ContestResults = Readonly<z.infer<typeof contestResultsSchema>>;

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

const request = { type: z.literal('contest'), ref: z.optional(count) };

export const contestRequestSchema = z.discriminatedUnion('act', [
  z.object({ ...request, act: z.literal('create'), contest: z.unknown() }),
  z.object({
    ...request,
    act: z.literal(['join', 'leave', 'start', 'pause', 'resume', 'end', 'delete']),
    id: idSchema,
  }),
  /** Makes a class round of the items that somebody missed in this one. */
  z.object({ ...request, act: z.literal('again'), id: idSchema }),
  z.object({ ...request, act: z.literal('extend'), id: idSchema, seconds: wholeNumber(1, MOST_SECONDS) }),
  z.object({ ...request, act: z.literal('podium'), id: idSchema, podium: z.boolean() }),
  /** Without an id, the last one. */
  z.object({ ...request, act: z.literal('results'), id: z.optional(idSchema), from: z.optional(count) }),
  z.object({ ...request, act: z.literal('list'), before: z.optional(count) }),
  z.object({ ...request, act: z.literal('watch'), id: z.nullable(idSchema) }),
]);

export type ContestRequest = z.infer<typeof contestRequestSchema>;
