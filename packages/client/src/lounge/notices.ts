// What a player is told of the lounge's news, as it happens.
import type { DoorState, FromLounge, Me, Offer, Person, SlowMatch } from '@crosscade/core/protocol';
import { isLasting } from '@crosscade/core/protocol';
import { gameTitle, playerTitle } from './labels.ts';
import type { Lobby } from './lobby.ts';

const VERDICTS = { won: 'you won', lost: 'you lost', draw: 'drawn' };

export const rivalIn = ({ players }: SlowMatch, me: Person): string =>
  playerTitle(players.find(({ id }) => id !== me.id) ?? me);

/** What to say of a change to a match that the player is not looking at. */
export function slowNotice(before: SlowMatch | undefined, match: SlowMatch, me: Person): string | null {
  const what = `${gameTitle(match.game)} against ${rivalIn(match, me)}`;
  if (match.verdict) return `${what} is over: ${VERDICTS[match.verdict]}.`;
  if (match.yourMove) return before?.yourMove ? null : `It is your move in ${what}.`;
  return before ? null : `${what} has begun.`;
}

export function offerNotice(offer: Offer, me: Person): string | null {
  const { from, to, terms } = offer;
  if (!isLasting(offer)) return null;
  if (from.id !== me.id) return `${from.name} challenges you to a slow match of ${gameTitle(terms.game)}.`;
  return `Your ${to ? `challenge to ${to.name}` : 'invite'} waits among your slow matches.`;
}

type Closing = FromLounge & { type: 'offer-closed' };

export function closingNotice({ from, to, quick }: Offer, why: Closing['why'], me: Person): string | null {
  if (why === 'accepted') return null;
  if (from.id !== me.id) {
    if (why === 'declined') return null;
    return why === 'expired' ? `The challenge from ${from.name} has expired.` : `${from.name} withdrew the challenge.`;
  }
  if (why === 'withdrawn' || quick) return null;
  if (!to) return 'Your invite has expired: make a new one.';
  return why === 'expired' ? `${to.name} did not answer your challenge.` : `${to.name} declined your challenge.`;
}

/** For an offer that was open when the connection was lost, and is not among those of the next welcome. */
export function lapseNotice({ offers: before, me }: Lobby, offers: readonly Offer[]): string | null {
  const lapsed = before.find((offer) => !isLasting(offer) && !offers.some(({ code }) => code === offer.code));
  if (!lapsed) return null;
  const ended = 'ended while the connection was lost';
  if (lapsed.from.id !== me.id) return `The challenge from ${lapsed.from.name} ${ended}.`;
  if (lapsed.to) return `Your challenge to ${lapsed.to.name} ${ended}: send it again.`;
  return lapsed.quick ? `Your wait for a quick match ${ended}: ask again.` : `Your invite ${ended}: make a new one.`;
}

export function changeNotice(before: Me, me: Me): string | null {
  if (me.name !== before.name) return `The host has renamed you to ${me.name}.`;
  if (me.host !== before.host) return me.host ? 'You are a host now.' : 'You are no longer a host.';
  return me.muted === before.muted ? null : me.muted ? 'The host has muted you.' : 'You may chat again.';
}

export function doorNotice({ waiting: [first, ...more] }: DoorState): string | null {
  if (!first) return null;
  return more.length > 0
    ? `${more.length + 1} newcomers are waiting at the door.`
    : `${first.name} is waiting at the door.`;
}
