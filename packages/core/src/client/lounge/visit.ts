import type { Clock, Refusal } from '../../kernel/index.ts';
import type { FrontEnd } from '../../protocol/index.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { Dial } from './connection.ts';

/** All that it takes to come into a lounge. */
export interface Visit {
  /** From `parseAddress`, as are `pass` and `key`. */
  readonly url: string;
  /** With a pass, the lounge says who the player is, and this is not looked at. */
  readonly name: string;
  readonly client: FrontEnd;
  readonly dial: Dial;
  readonly clock: Clock;
  readonly shelf: Shelf;
  /** Unguessable, since the fleets that a player is offered come from it. */
  readonly seed: string;
  readonly password?: string;
  readonly pass?: string;
  readonly key?: string;
}

/** `aboutName` is set when another name would get in, and `aboutPassword` when the right password would. */
export type TurnedAway = Refusal & { readonly aboutName: boolean; readonly aboutPassword?: true };

/** A page that came from the lounge knows that the lounge is there, so only its socket can be at fault. */
export function noAnswer({ url, client }: Visit, detail: string | null): TurnedAway {
  const reason =
    client === 'browser'
      ? `The lounge at ${url} takes no connection: check that it is running, and that any proxy passes on WebSocket upgrades.`
      : `No lounge answers at ${url}${detail ? ` (${detail})` : ''}: check the address, and that its host has it running.`;
  return { ok: false, reason, aboutName: false };
}
