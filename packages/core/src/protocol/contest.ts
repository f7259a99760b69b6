import * as z from 'zod/mini';
import { wholeNumber } from '../kernel/index.ts';
import type { ClassInfo, ClassPlan, ClassResults } from './class-round.ts';
import { classInfoSchema, classPlanSchema, classResultsSchema, MOST_SECONDS } from './class-round.ts';
import { idSchema, levelSchema } from './parts.ts';
import type { TournamentInfo, TournamentPlan, TournamentResults } from './tournament.ts';
import { tournamentInfoSchema, tournamentPlanSchema, tournamentResultsSchema } from './tournament.ts';

/** In one answer to `list`. */
export const CONTESTS_LISTED = 50;

export const contestPlanSchema = z.discriminatedUnion('kind', [classPlanSchema, tournamentPlanSchema]);

export type ContestPlan = ClassPlan | TournamentPlan;

export const contestInfoSchema = z.discriminatedUnion('kind', [classInfoSchema, tournamentInfoSchema]);

export type ContestInfo = ClassInfo | TournamentInfo;

export const contestResultsSchema = z.union([classResultsSchema, tournamentResultsSchema]);

export type ContestResults = ClassResults | TournamentResults;

export const isClassResults = (results: ContestResults): results is ClassResults => results.contest.kind === 'class';

const count = wholeNumber(0);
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
  /** Enters one of the computer's levels in a tournament. */
  z.object({ ...request, act: z.literal('add'), id: idSchema, level: levelSchema }),
  /** `drop` withdraws an entrant, and `play` asks one for the fixture against them. */
  z.object({ ...request, act: z.literal(['drop', 'play']), id: idSchema, player: idSchema }),
  /** Without a winner, a draw. */
  z.object({ ...request, act: z.literal('award'), id: idSchema, fixture: count, winner: z.nullable(idSchema) }),
  z.object({ ...request, act: z.literal('void'), id: idSchema, fixture: count }),
  /** Without an id, the last one. */
  z.object({ ...request, act: z.literal('results'), id: z.optional(idSchema), from: z.optional(count) }),
  z.object({
    ...request,
    act: z.literal('list'),
    before: z.optional(count),
    only: z.optional(z.literal(['classes', 'tournaments'])),
  }),
  z.object({ ...request, act: z.literal('watch'), id: z.nullable(idSchema) }),
]);

export type ContestRequest = z.infer<typeof contestRequestSchema>;
