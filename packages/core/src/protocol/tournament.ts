import * as z from 'zod/mini';
import { pairOf, seatSchema, wholeNumber } from '../kernel/index.ts';
import { DECIDERS, TOURNAMENT_KINDS } from '../tournament/state.ts';
import { contestFacts, planned } from './contest-parts.ts';
import { idSchema, personSchema, textSchema } from './parts.ts';
import { contestantSchema } from './ratings.ts';

const MOST_MINUTES = 720;
const MOST_CLOSING_DAYS = 90;

const count = wholeNumber(0);

/** What its maker asks for. */
export const tournamentPlanSchema = z.discriminatedUnion('kind', [
  z.object({ ...planned, kind: z.literal('timed'), minutes: z.number().check(z.gt(0), z.lte(MOST_MINUTES)) }),
  z.object({
    ...planned,
    kind: z.literal('league'),
    meetings: z._default(z.literal([1, 2]), 1),
    /** From its start to its closing date. Without one it is played in one sitting. */
    closingDays: z._default(z.nullable(wholeNumber(1, MOST_CLOSING_DAYS)), null),
  }),
  z.object({ ...planned, kind: z.literal('knockout') }),
]);

export type TournamentPlan = z.infer<typeof tournamentPlanSchema>;

export const tournamentInfoSchema = z.object({
  ...contestFacts,
  kind: z.literal(TOURNAMENT_KINDS),
  /** Its maker, who runs it with the hosts. */
  organiser: idSchema,
  minutes: z.nullable(z.number()),
  meetings: count,
  closingDays: z.nullable(count),
  /** A league's closing date, once it has started. */
  closes: z.nullable(count),
  /** No more series begin, and it is over when those in play are. */
  closed: z.boolean(),
  /** With `mine`, once it has started. */
  place: z.optional(z.object({ rank: count, points: z.number() })),
  /** With `mine`: the rivals who are here and free for a fixture, where the entrants choose when to play. */
  offered: z.optional(z.readonly(z.array(contestantSchema))),
});

export type TournamentInfo = Readonly<z.infer<typeof tournamentInfoSchema>>;

/** Somebody who has been removed from the lounge has an empty name. */
const standingSchema = z.extend(contestantSchema, {
  rank: count,
  points: z.number(),
  won: count,
  drawn: count,
  lost: count,
  /** A league's Sonneborn–Berger score. */
  tiebreak: z.optional(z.number()),
  /** Their next series counts double. */
  streak: z.optional(z.boolean()),
  status: z.literal(['free', 'playing', 'away', 'break', 'withdrawn']),
});

export type TournamentRow = Readonly<z.infer<typeof standingSchema>>;

const fixtureSchema = z.object({
  id: count,
  round: count,
  /** Null in a knockout for a bye, and for somebody who is not yet known. */
  players: pairOf(z.nullable(contestantSchema)),
  /** The match that can be watched, while it is in play. */
  match: z.optional(idSchema),
  /** The rounds that each has won, in its last series. */
  wins: z.optional(pairOf(count)),
  /** In a knockout, the series that were drawn. */
  draws: z.optional(count),
  replayed: z.optional(z.boolean()),
  /** Without a winner, `play` and `award` are draws, and a `forfeit` is lost by both. */
  result: z.optional(z.object({ by: z.literal(DECIDERS), winner: z.nullable(seatSchema) })),
});

export type ListedFixture = Readonly<z.infer<typeof fixtureSchema>>;

/** The first has all that is listed. Those after it have only the fixtures that have changed, and name those that have gone. */
export const tournamentBoardSchema = z.object({
  entrants: count,
  /** The top of the table. */
  standings: z.readonly(z.array(standingSchema)),
  fixtures: z.readonly(z.array(fixtureSchema)),
  gone: z.optional(z.readonly(z.array(count))),
});

export type TournamentBoard = Readonly<z.infer<typeof tournamentBoardSchema>>;

/** A watcher's own row and latest fixtures, which a large tournament's board may not reach. */
export const ownBoardSchema = z.object({ row: standingSchema, fixtures: z.readonly(z.array(fixtureSchema)) });

export type OwnBoard = Readonly<z.infer<typeof ownBoardSchema>>;

export const tournamentResultsSchema = z.object({
  contest: tournamentInfoSchema,
  over: z.boolean(),
  standings: z.readonly(z.array(standingSchema)),
  /** One for each entrant and fixture of theirs that has a result. `item` is the rival's name. */
  rounds: z.readonly(
    z.array(
      z.extend(personSchema, {
        round: count,
        fixture: count,
        item: textSchema,
        verdict: z.literal(['won', 'lost', 'draw', 'void', 'bye']),
        by: z.literal(DECIDERS),
        points: z.number(),
        time: count,
      }),
    ),
  ),
  /** Set when that is not all: ask again, `from` here. */
  next: z.optional(count),
});

export type TournamentResults = Readonly<z.infer<typeof tournamentResultsSchema>>;
