import type { Game, Result, Seat, Shape } from '@crosscade/core/kernel';
import { ok, parse } from '@crosscade/core/kernel';
import type { Match, Request } from '@crosscade/core/match';
import type { Me } from '@crosscade/core/protocol';
import { chatOpenTo, refusal } from '@crosscade/core/protocol';
import type { House } from '../lobby/house.ts';

interface Mover {
  readonly me: Me | undefined;
  readonly seat: Seat;
  readonly house: House;
}

/** Takes their own words out of the move of a player who may not chat freely. */
export function screened(
  { freeText, schemas }: Game<Shape>,
  { round, counters }: Match<Shape>,
  request: Request,
  { me, seat, house }: Mover,
): Result<Request> {
  if (!('move' in request) || !freeText?.screen || !me) return ok(request);
  const { why } = chatOpenTo({ me, house: house.rules });
  const move = why === null ? null : parse(schemas.move, request.move, 'move');
  if (why === null || !move?.ok) return ok(request);
  const clean = freeText.screen(round.state, move.value, house);
  if (clean.ok) return ok({ ...request, move: clean.value });
  // A repeat gets its first answer.
  return request.n <= counters[seat] ? ok(request) : refusal('silenced', why, clean.reason);
}
