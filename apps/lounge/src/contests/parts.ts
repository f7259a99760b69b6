import type { Millis, Result } from '@crosscade/core/kernel';
import type { ContestInfo, FromLounge } from '@crosscade/core/protocol';
import type { Offers } from '../lobby/offers.ts';
import type { Presence } from '../lobby/presence.ts';
import type { Matches } from '../matches/matches.ts';
import type { Ports } from '../ports.ts';
import type { Contest } from '../store/contest-store.ts';

/** What a contest uses of the rest of the lounge. */
export interface ContestParts {
  readonly ports: Ports;
  readonly presence: Presence;
  readonly matches: Matches;
  readonly offers: Offers;
  attempt(work: Promise<unknown>, what: string): void;
}

/** What a contest uses of the list of them all. */
export interface Registry {
  /** `change` is given the stored contest, again if another node has changed it meanwhile. */
  change<Kind extends Contest>(id: string, change: (contest: Kind, now: Millis) => Result<Kind>): Promise<Result<void>>;
  isListed(contest: { readonly stored: Contest }): boolean;
  announce(contest: { info(): ContestInfo }): void;
}

/** The answer to a request about contests. */
export type Answer = Result<Pick<FromLounge & { type: 'done' }, 'contest' | 'contests' | 'results'>> | Result<void>;
