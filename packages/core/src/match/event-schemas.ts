import * as z from 'zod/mini';
import type { Game, Schema, Shape } from '../kernel/index.ts';
import { seatSchema, wholeNumber } from '../kernel/index.ts';
import type { RoundEvent } from './round.ts';
import type { MatchEvent } from './series.ts';

const at = wholeNumber(0);
const seat = seatSchema;

const ACTS = ['undo', 'hint', 'resign', 'claim'] as const;
const seats = z.array(seat).check(z.minLength(1), z.maxLength(2));
const n = z.optional(wholeNumber(1));

export const roundEventSchema = <T extends Shape>(game: Game<T>): Schema<RoundEvent<T>> =>
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('move'), seat, move: game.schemas.move, at }),
    z.object({ type: z.literal(ACTS), seat, at }),
    z.object({ type: z.literal('timeout'), seats, at }),
    z.object({ type: z.literal('time-up'), at }),
  ]);

/** Spelled out: as unions and an intersection with a round's events, it reads a log half as fast. */
const buildMatchEventSchema = <T extends Shape>(game: Game<T>): Schema<MatchEvent<T>> =>
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('deal'), first: seat, setup: game.schemas.setup }),
    z.object({ type: z.literal('move'), seat, move: game.schemas.move, at, n, early: z.optional(z.boolean()) }),
    z.object({ type: z.literal([...ACTS, 'ready', 'leave', 'return']), seat, at, n, removed: z.optional(z.boolean()) }),
    z.object({ type: z.literal(['timeout', 'forfeit']), seats, at, n }),
    z.object({ type: z.literal('time-up'), at, n }),
  ]);

const built = new WeakMap<object, Schema<unknown>>();

/** Building a schema costs far more than reading an event by it, so each game's is kept. */
export function matchEventSchema<T extends Shape>(game: Game<T>): Schema<MatchEvent<T>> {
  if (!built.has(game)) built.set(game, buildMatchEventSchema(game));
  return built.get(game) as Schema<MatchEvent<T>>;
}
