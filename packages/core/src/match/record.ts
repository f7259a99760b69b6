import * as z from 'zod/mini';
import type { Game, Result, Schema, Shape } from '../kernel/index.ts';
import { ok, parse, refuse, seatSchema, wholeNumber } from '../kernel/index.ts';
import { roundEventSchema } from './event-schemas.ts';
import { rulesProblem } from './log.ts';
import type { Deal, Round, RoundEvent } from './round.ts';
import { advanceRound, startRound } from './round.ts';

const FORMAT = 1;

/** A round as dealt and played, secrets and all. Its players may have it once it is over. */
export interface Transcript<T extends Shape> extends Deal<T> {
  readonly rulesVersion: number;
  readonly events: readonly RoundEvent<T>[];
}

/** A transcript that stands alone. It holds no seed, so no change of generator, word list or AI can break it. */
export interface RoundRecord<T extends Shape> extends Transcript<T> {
  readonly format: number;
  readonly game: string;
  readonly options: T['options'];
}

export const transcriptOf = <T extends Shape>(
  { rulesVersion }: Game<T>,
  { first, setup, events }: Round<T>,
): Transcript<T> => ({ rulesVersion, first, setup, events });

/** Reading the events by their schema drops the requests' counters, which mean nothing outside their match. */
export const transcriptSchema = <T extends Shape>(game: Game<T>): Schema<Transcript<T>> =>
  z.object({
    rulesVersion: wholeNumber(1),
    first: seatSchema,
    setup: game.schemas.setup,
    events: z.array(roundEventSchema(game)),
  });

export function recordOf<T extends Shape>(
  id: string,
  game: Game<T>,
  options: T['options'],
  transcript: Transcript<T>,
): RoundRecord<T> {
  return { format: FORMAT, game: id, options, ...transcriptSchema(game).parse(transcript) };
}

const header = z.object({ format: wholeNumber(1), game: z.string(), rulesVersion: wholeNumber(1) });

/** The round as its record leaves it. A record that the rules could not have produced is refused. */
export function replay<T extends Shape>(id: string, game: Game<T>, input: unknown): Result<Round<T>> {
  const head = parse(header, input, 'record');
  if (!head.ok) return head;
  if (head.value.format > FORMAT) return refuse('That record is in a newer format: update Crosscade to open it.');
  if (head.value.game !== id) return refuse('That is a record of another game.');
  const problem = rulesProblem(game, head.value.rulesVersion);
  if (problem) return refuse(problem);

  const terms = parse(z.object({ options: game.schemas.options }), input, 'record');
  if (!terms.ok) return terms;
  const transcript = parse(transcriptSchema(game), input, 'record');
  if (!transcript.ok) return transcript;

  let round = startRound(game, terms.value.options, transcript.value);
  for (const [index, event] of transcript.value.events.entries()) {
    const next = advanceRound(game, round, event);
    if (!next.ok) return refuse(`Event ${index + 1} cannot have happened. ${next.reason}`);
    round = next.value;
  }
  return ok(round);
}
