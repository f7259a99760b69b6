import { createHash } from 'node:crypto';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Person } from '@crosscade/core/protocol';
import { parseName } from '@crosscade/core/protocol';
import type { Matches } from '../matches/matches.ts';
import type { Ports } from '../ports.ts';

export interface Identity {
  readonly player: Person;
  readonly token: string;
}

/** A token is long and random, so a fast hash is enough to make a stolen database useless. */
const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

export const nameTaken = (name: string): Result<never> =>
  refuse(`Somebody in this lounge is called ${name}: choose another name.`);

/**
 * Who is knocking: the player that a token belongs to, or else a new one. A name is refused while another player is
 * seated under it. The caller checks it against those present, in the same tick as it lets the player in.
 */
export async function identify(
  { store, ids }: Ports,
  matches: Matches,
  hello: { readonly name: string; readonly token?: string },
): Promise<Result<Identity>> {
  const known = hello.token === undefined ? null : await store.playerWithToken(hashOf(hello.token));
  const name = known ? ok(known.name) : parseName(hello.name);
  if (!name.ok) return name;

  const seat = await store.seatNamed(name.value);
  if (seat && seat.player === known?.id) await matches.load(seat);
  else if (seat && !(await matches.releaseName(seat))) return nameTaken(name.value);
  if (known && hello.token !== undefined) return ok({ player: known, token: hello.token });

  const identity = { player: { id: ids.player(), name: name.value }, token: ids.token() };
  await store.addPlayer(identity.player, hashOf(identity.token));
  return ok(identity);
}
