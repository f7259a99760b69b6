import { LEVELS } from '@crosscade/ai/levels';
import type { Millis, Schema } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import { termsSchema } from '@crosscade/core/match';
import * as z from 'zod/mini';
import type { Player } from '../table.ts';

/** A series as it was played. */
export interface Replay {
  /** When it began, in milliseconds since 1970. */
  readonly date: Millis;
  readonly terms: Terms;
  readonly players: readonly Player[];
  /** A record of each round. The rules check them when the replay is opened. */
  readonly rounds: readonly unknown[];
}

const LAST_DATE = 8.64e15;

const player = z.object({
  name: z.string().check(z.maxLength(100), z.overwrite(printable)),
  level: z.optional(z.literal(LEVELS)),
});

export const replaySchema: Schema<Replay> = z.object({
  date: z.number().check(z.gte(-LAST_DATE), z.lte(LAST_DATE)),
  terms: termsSchema,
  players: z.array(player).check(z.minLength(1), z.maxLength(2)),
  rounds: z.array(z.unknown()).check(z.minLength(1)),
});
