import type { Clock, Refusal } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/kernel';
import type { FrontEnd, ToLounge } from '@crosscade/core/protocol';
import { OTHER_TOKENS } from '@crosscade/core/protocol';
import type { DocumentStore } from '../storage/document-store.ts';
import { allTokens, loadToken, saveToken } from '../storage/tokens.ts';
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

export type Tokens = Pick<ToLounge & { type: 'hello' }, 'token' | 'others'>;

/** The name's own token. A name without one sends this device's other tokens, and a changed name sends the former's too. */
export async function tokensFor(login: Login): Promise<Tokens> {
  const { documents, place: url = login.url, alias, name, former, pass } = login;
  if (pass !== undefined) return {};
  const token =
    (await loadToken(documents, url, name)) ?? (alias === undefined ? null : await loadToken(documents, alias, name));
  const last = former === undefined ? null : await loadToken(documents, url, former);
  const others = [...(last === null ? [] : [last]), ...(token === null ? await allTokens(documents, url) : [])];
  return { token: token ?? undefined, others: others.filter((other) => other !== token).slice(0, OTHER_TOKENS) };
}

export async function keepToken(login: Login, name: string, token: string): Promise<void> {
  const { documents, place: url = login.url, alias } = login;
  await Promise.all(
    (alias === undefined ? [url] : [url, alias]).map((lounge) => saveToken(documents, lounge, name, token)),
  );
}
