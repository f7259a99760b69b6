import type { Clock, Refusal } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/kernel';
import type { FrontEnd } from '@crosscade/core/protocol';
import type { DocumentStore } from '../storage/document-store.ts';
import type { Cause, Dial } from './connection.ts';

/** All that it takes to come into a lounge. */
export interface Login {
  /** From `parseAddress`, as are `pass`, `key` and `door`. */
  readonly url: string;
  /** With a pass, the lounge says who the player is, and this is not looked at. */
  readonly name: string;
  readonly client: FrontEnd;
  readonly dial: Dial;
  readonly clock: Clock;
  readonly documents: DocumentStore;
  /** Unguessable, since the fleets that a player is offered come from it. */
  readonly seed: string;
  readonly password?: string;
  readonly pass?: string;
  readonly key?: string;
  readonly door?: string;
  /** Names the lounge on this device when its address may differ from last time, as with a free port. */
  readonly alias?: string;
  /** Names the lounge for its tokens in place of its address, where there is only one lounge to be in. */
  readonly place?: string;
  /** The name that the player has just changed from. */
  readonly former?: string;
  /** Told, once for each cause, that getting in takes a while. */
  waiting?(reason: string, giveUp: () => void): void;
}

/** `why` is that of the lounge's goodbye, such as `name` or `password`, or `later` when it has said nothing. */
export type TurnedAway = Refusal & { readonly why: string };

/** A page that came from the lounge knows that the lounge is there, so only its socket can be at fault. */
export function noAnswer({ url, client }: Login, cause: Cause): TurnedAway {
  if (cause && 'reason' in cause) return { ok: false, reason: printable(cause.reason), why: 'later' };
  const reason =
    client === 'browser'
      ? `The lounge at ${url} takes no connection: check that it is running, and that any proxy passes on WebSocket upgrades.`
      : `No lounge answers at ${url}${cause ? ` (${cause.detail})` : ''}: check the address, and that its host has it running.`;
  return { ok: false, reason, why: 'later' };
}
