import * as z from 'zod/mini';
import type { Millis, Schema } from '../../kernel/index.ts';
import { printable } from '../../kernel/index.ts';
import type { Terms } from '../../match/index.ts';
import { termsSchema } from '../../match/terms.ts';
import { LEVELS } from '../levels.ts';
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
