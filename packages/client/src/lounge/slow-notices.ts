// What a player is told of their slow matches, as it happens.
import type { Offer, Person, SlowMatch } from '@crosscade/core/protocol';
import { isLasting } from '@crosscade/core/protocol';
import { gameTitle, playerTitle } from './labels.ts';

export const VERDICTS = { won: 'You won', lost: 'You lost', draw: 'Drawn' };

export const rivalIn = ({ players }: SlowMatch, me: Person): string =>
  playerTitle(players.find(({ id }) => id !== me.id) ?? me);

/** What to say of a change to a match that the player is not looking at. */
export function slowNotice(before: SlowMatch | undefined, match: SlowMatch, me: Person): string | null {
  const what = `${gameTitle(match.game)} against ${rivalIn(match, me)}`;
  if (match.verdict) return `${what} is over: ${VERDICTS[match.verdict].toLowerCase()}.`;
  if (match.yourMove) return before?.yourMove ? null : `It is your move in ${what}.`;
  return before ? null : `${what} has begun.`;
}

export function offerNotice(offer: Offer, me: Person): string | null {
  const { from, to, terms } = offer;
  if (!isLasting(offer)) return null;
  if (from.id !== me.id) return `${from.name} challenges you to a slow match of ${gameTitle(terms.game)}.`;
  return `Your ${to ? `challenge to ${to.name}` : 'invite'} waits among your slow matches.`;
}
