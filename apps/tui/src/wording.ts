// Words about the lounge that the screens and plain mode share.
import type { Terms } from '@crosscade/core/client';
import { catalog, describeTerms } from '@crosscade/core/client';
import type { LobbyEntry } from '@crosscade/core/protocol';

export const RECONNECTING = 'The connection to the lounge is lost. Reconnecting…';

/** "Battleship (Classic rules, Best of 3)" */
export const matchName = (terms: Terms): string =>
  `${catalog[terms.game].title} (${describeTerms(terms.game, terms).join(', ')})`;

/** "free, in a browser" */
export const whereabouts = ({ status, client }: LobbyEntry): string =>
  `${status}, ${client === 'bot' ? 'a bot' : `in a ${client}`}`;
