import * as z from 'zod/mini';
import type { Game, Result, Schema, Shape } from '../kernel/index.ts';
import { ok, parse, refuse, seatSchema, wholeNumber } from '../kernel/index.ts';
import { roundEventSchema } from './event-schemas.ts';
import { rulesProblem } from './log.ts';
import type { Deal, Round, RoundEvent } from './round.ts';
import { advanceRound, startRound } from './round.ts';

const FORMAT = 1;

/** A round as dealt and played. It holds no seed, so no change of generator, word list or AI can break it. */
export interface RoundRecord<T extends Shape> extends Deal<T> {
  readonly format: number;
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: T['options'];
  readonly events: readonly RoundEvent<T>[];
}

export function recordOf<T extends Shape>(
  id: string,
  game: Game<T>,
  options: T['options'],
  round: Round<T>,
): RoundRecord<T> {
  // Reading them by their schema drops the requests' counters, which mean nothing outside their match.
  const events = z.array(roundEventSchema(game)).parse(round.events);
  const { first, setup } = round;
  return { format: FORMAT, game: id, rulesVersion: game.rulesVersion, options, first, setup, events };
}

const header = { format: wholeNumber(1), game: z.string(), rulesVersion: wholeNumber(1) };

/** The round as dealt, and after each of its events. A record that the rules could not have produced is refused. */
export function replay<T extends Shape>(id: string, game: Game<T>, input: unknown): Result<Round<T>[]> {
  const head = parse(z.object(header), input, 'record');
  if (!head.ok) return head;
  if (head.value.format > FORMAT) return refuse('That record is in a newer format: update Crosscade to open it.');
  if (head.value.game !== id) return refuse('That is a record of another game.');
  const problem = rulesProblem(game, head.value.rulesVersion);
  if (problem) return refuse(problem);

  const { options, setup }: { options: Schema<unknown>; setup: Schema<unknown> } = game.schemas;
  const schema = z.object({ options, setup, first: seatSchema, events: z.array(roundEventSchema(game)) });
  const record = parse(schema, input, 'record');
  if (!record.ok) return record;

  let round = startRound(game, record.value.options, record.value);
  const steps = [round];
  for (const [index, event] of record.value.events.entries()) {
    const next = advanceRound(game, round, event);
    if (!next.ok) return refuse(`Event ${index + 1} cannot have happened. ${next.reason}`);
    steps.push((round = next.value));
  }
  return ok(steps);
}
