import * as z from 'zod/mini';
import type { Level } from '../kernel/index.ts';
import { pairOf, wholeNumber } from '../kernel/index.ts';
import { termsSchema } from '../match/terms.ts';
import { idSchema, levelSchema, personSchema, textSchema } from './parts.ts';

/** Whom to challenge for a match against the computer. */
export const computerId = (level: Level): string => `computer-${level}`;

const count = wholeNumber(0);
const date = wholeNumber(0, 8.64e15);

/** Both are missing while the host hides ratings. */
export const shownRating = { rating: z.optional(z.number()), deviation: z.optional(z.number()) };

export const ratingChangeSchema = z.object({ before: z.number(), rating: z.number(), deviation: z.number() });

/** What one series has done to one player's rating. */
export type RatingChange = Readonly<z.infer<typeof ratingChangeSchema>>;

/** One with a `level` is the computer, and a `bot` is somebody's program. */
export const contestantSchema = z.extend(personSchema, {
  level: z.optional(levelSchema),
  bot: z.optional(z.boolean()),
});

/** Of series, and not of rounds. */
const tally = { won: count, lost: count, drawn: count };

export const profileSchema = z.extend(contestantSchema, {
  games: z.array(
    z.object({
      game: textSchema,
      ...tally,
      ...shownRating,
      /** The rating before the first of its latest rated series, and after each. */
      history: z.array(z.object({ date, rating: z.number() })),
    }),
  ),
  /** The asker first, and then those met most. The tally is that of the profile's player. */
  rivals: z.array(z.extend(contestantSchema, tally)),
  /** The latest first. `match` and `round` name its replay. */
  series: z.array(
    z.object({
      match: idSchema,
      round: count,
      game: textSchema,
      date,
      rival: contestantSchema,
      verdict: z.literal(['won', 'lost', 'draw']),
      /** Rounds won by the player, and by the rival. */
      wins: pairOf(count),
      change: z.optional(ratingChangeSchema),
    }),
  ),
});

export type Profile = z.infer<typeof profileSchema>;

/** A finished series, with a record of each round. */
export const seriesReplaySchema = z.object({
  date,
  terms: termsSchema,
  players: z.array(contestantSchema).check(z.length(2)),
  rounds: z.array(z.unknown()).check(z.minLength(1)),
});

export type SeriesReplay = z.infer<typeof seriesReplaySchema>;
