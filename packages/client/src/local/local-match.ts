import { LEVELS } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Game, Millis, Rng, Schema, Shape } from '@crosscade/core/kernel';
import { seededRng, wholeNumber } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import { firstDeal, termsSchema } from '@crosscade/core/match';
import { isDay } from '@crosscade/core/protocol';
import * as z from 'zod/mini';
import type { DailyTry, Player } from '../table.ts';
import type { Run } from './run.ts';
import { runSchema } from './run.ts';

/** A match on this device as plain data: all that it takes to start it, or to carry on after a reload. */
export interface LocalMatch<K extends GameId = GameId> {
  readonly terms: Terms<K>;
  readonly players: readonly Player[];
  readonly seed: string;
  readonly rulesVersion: number;
  readonly events: readonly unknown[];
  /** The round time to carry on from. */
  readonly elapsed: Millis;
  /** The player has paused it. */
  readonly paused?: boolean;
  readonly daily?: DailyTry;
  readonly run?: Run;
}

export const localMatchSchema: Schema<LocalMatch> = z.object({
  terms: termsSchema,
  players: z
    .array(z.object({ name: z.string(), level: z.optional(z.literal(LEVELS)), guest: z.optional(z.boolean()) }))
    .check(z.minLength(1), z.maxLength(2)),
  seed: z.string(),
  rulesVersion: wholeNumber(1),
  events: z.array(z.unknown()),
  elapsed: wholeNumber(0),
  paused: z.optional(z.boolean()),
  daily: z.optional(
    z.object({ day: z.string().check(z.refine(isDay)), practice: z.boolean(), par: z.optional(z.int()) }),
  ),
  run: z.optional(runSchema),
});

/** Each round has a generator of its own, so a resumed match deals as one that never stopped. */
export const chanceFor = (seed: string, round: number): Rng => seededRng(`${seed}/deal/${round}`);

export const oneRound = (terms: Pick<Terms, 'game' | 'options'>): Terms => termsSchema.parse({ ...terms, first: 0 });

/** The same rules, whose deals leave out the items of a list that have been played. */
export const withoutRepeats = <T extends Shape>(game: Game<T>, run: () => Run | undefined): Game<T> => ({
  ...game,
  deal: (options, round, rng) => game.deal(options, { ...round, spent: run()?.pass?.spent }, rng),
});

export function newLocalMatch(terms: Terms, players: readonly Player[], seed: string, run?: Run): LocalMatch {
  const game = withoutRepeats<Shape>(games[terms.game], () => run);
  const events = [firstDeal(game, terms, chanceFor(seed, 1))];
  return { terms, players, seed, rulesVersion: game.rulesVersion, events, elapsed: 0, ...(run && { run }) };
}
