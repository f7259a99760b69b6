import * as z from 'zod/mini';
import type { GameId, Shapes } from '../games/registry.ts';
import { games } from '../games/registry.ts';
import type { Game, Schema, Seat, Shape } from '../kernel/index.ts';
import { checked, seatSchema } from '../kernel/index.ts';

/** What the players agree on before a match. */
export interface SeriesTerms<T extends Shape> {
  readonly options: T['options'];
  readonly rounds: number;
  /** Whether the series stops once it is decided. */
  readonly bestOf: boolean;
  /** Who starts round one. The start alternates afterwards. */
  readonly first: Seat | 'toss';
  /** Seconds for a move, or null for no clock. */
  readonly clock: number | null;
  /** False keeps a lounge's match for two out of the ratings. */
  readonly rated?: boolean;
  /** Days for a move, which makes a lounge's match a slow one. */
  readonly days?: number;
  /** Lets people and bots meet in a quick match or a tournament. */
  readonly mixed?: boolean;
}

export type Terms<K extends GameId = GameId> = { [G in K]: SeriesTerms<Shapes[G]> & { readonly game: G } }[K];

export const MOST_ROUNDS = 999;
export const MOST_DAYS = 14;
const CLOCK_SECONDS = { least: 1, most: 3600 } as const;

const within = (least: number, most: number, problem: string): Schema<number> =>
  checked(z.number(), (value) => (Number.isInteger(value) && value >= least && value <= most ? null : problem));

const { least, most } = CLOCK_SECONDS;
const series = {
  rounds: z._default(within(1, MOST_ROUNDS, `A series has from 1 to ${MOST_ROUNDS} rounds.`), 1),
  bestOf: z._default(z.boolean(), false),
  first: z._default(z.union([seatSchema, z.literal('toss')]), 'toss'),
  clock: z._default(z.nullable(within(least, most, `A move's clock runs for ${least} to ${most} seconds.`)), null),
  rated: z.optional(z.boolean()),
  days: z.optional(within(1, MOST_DAYS, `A slow match gives from 1 to ${MOST_DAYS} days for a move.`)),
  mixed: z.optional(z.boolean()),
};

const termsOfEachGame = Object.entries(games).map(([game, { schemas }]) =>
  z.object({ game: z.literal(game), options: schemas.options, ...series }),
);

type TermsOfOneGame = (typeof termsOfEachGame)[number];

// Each member pairs a game with its own options, which the compiler cannot follow through Object.entries.
const termsOfAnyGame = z.discriminatedUnion(
  'game',
  termsOfEachGame as [TermsOfOneGame, ...TermsOfOneGame[]],
) as unknown as Schema<Terms>;

export const termsSchema = checked(termsOfAnyGame, (terms) => {
  const game: Game<Shape> = games[terms.game];
  if (terms.days === undefined) return null;
  if (game.realTime || game.seats(terms.options) < 2) return 'A slow match needs two players who take turns.';
  return terms.clock === null ? null : 'A move has either seconds or days: leave out the clock, or the days.';
});
