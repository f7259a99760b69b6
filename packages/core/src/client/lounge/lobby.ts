import type { FromLounge, LobbyEntry, Offer, Person } from '../../protocol/index.ts';
import type { SomeTable } from '../table.ts';

/** What a player sees of a lounge. */
export interface Lobby {
  /** `closed` is for good: `notice` then says why, unless the player closed it. */
  readonly connection: 'live' | 'reconnecting' | 'closed';
  readonly me: Person;
  /** The address to give to others. */
  readonly url: string;
  /** Who is there, me included. It is kept up only while the lobby is watched, and a long list is capped. */
  readonly players: readonly LobbyEntry[];
  readonly total: number;
  /** Open challenges and invites, from me or to me. */
  readonly offers: readonly Offer[];
  /** The match that I am seated at. */
  readonly table: SomeTable | null;
  /** The last thing to tell the player: "Bo declined your challenge." */
  readonly notice: string | null;
}

export const challengesToMe = ({ offers, me }: Lobby): Offer[] => offers.filter(({ to }) => to?.id === me.id);

/** A player has one offer out at a time: a new one replaces it. */
export const myOffer = ({ offers, me }: Lobby): Offer | null => offers.find(({ from }) => from.id === me.id) ?? null;

export const othersIn = ({ players, me }: Lobby): LobbyEntry[] => players.filter(({ id }) => id !== me.id);

type Closing = FromLounge & { type: 'offer-closed' };

function closingNotice({ from, to }: Offer, why: Closing['why'], me: Person): string | null {
  if (why === 'accepted') return null;
  if (from.id !== me.id) {
    if (why === 'declined') return null;
    return why === 'expired' ? `The challenge from ${from.name} has expired.` : `${from.name} withdrew the challenge.`;
  }
  if (why === 'withdrawn') return null;
  if (!to) return 'Your invite has expired: make a new one.';
  return why === 'expired' ? `${to.name} did not answer your challenge.` : `${to.name} declined your challenge.`;
}

export type LobbyNews = FromLounge & { type: 'lobby' | 'lobby-change' | 'offer' | 'offer-closed' };

export function withNews(lobby: Lobby, news: LobbyNews): Lobby {
  switch (news.type) {
    case 'lobby':
      return { ...lobby, players: news.players, total: news.total };
    case 'lobby-change': {
      const players = new Map([...lobby.players, ...news.changed].map((entry) => [entry.id, entry]));
      for (const id of news.gone) players.delete(id);
      return { ...lobby, players: [...players.values()], total: news.total };
    }
    case 'offer':
      return {
        ...lobby,
        notice: null,
        offers: [...lobby.offers.filter(({ code }) => code !== news.offer.code), news.offer],
      };
    case 'offer-closed': {
      const offer = lobby.offers.find(({ code }) => code === news.code);
      if (!offer) return lobby;
      const offers = lobby.offers.filter((open) => open !== offer);
      return { ...lobby, offers, notice: closingNotice(offer, news.why, lobby.me) };
    }
  }
}
