import type { Offers } from '../lobby/offers.ts';
import type { Presence } from '../lobby/presence.ts';
import type { Matches } from '../matches/matches.ts';
import type { Ports } from '../ports.ts';

/** What a contest uses of the rest of the lounge. */
export interface ContestParts {
  readonly ports: Ports;
  readonly presence: Presence;
  readonly matches: Matches;
  readonly offers: Offers;
  attempt(work: Promise<unknown>, what: string): void;
}
