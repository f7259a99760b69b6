import type { Millis } from '@crosscade/core/kernel';
import type { DoorState, FromLounge, Me, Offer, Person } from '@crosscade/core/protocol';
import { isLasting, withLine } from '@crosscade/core/protocol';
import { tournamentNotice } from '../contests/tournament.ts';
import { WORD_GAME } from '../menu/catalog.ts';
import type { KnownContest, Lobby } from './lobby.ts';
import { NO_DOOR } from './lobby.ts';
import { offerNotice, slowNotice } from './slow-notices.ts';

type Closing = FromLounge & { type: 'offer-closed' };

function closingNotice({ from, to, quick }: Offer, why: Closing['why'], me: Person): string | null {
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

function changeNotice(before: Me, me: Me): string | null {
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

export type LobbyNews = Exclude<
  FromLounge,
  {
    type:
      | 'welcome'
      | 'goodbye'
      | 'waiting'
      | 'pong'
      | 'done'
      | 'refused'
      | 'found'
      | 'seated'
      | 'update'
      | 'rejected'
      | 'gesture';
  }
>;

export function withNews(lobby: Lobby, news: LobbyNews, now: Millis): Lobby {
  switch (news.type) {
    case 'lobby':
      return { ...lobby, players: news.players, total: news.total, matches: news.matches };
    case 'lobby-change': {
      const players = new Map([...lobby.players, ...news.changed].map((entry) => [entry.id, entry]));
      for (const id of news.gone) players.delete(id);
      return { ...lobby, players: [...players.values()], total: news.total, matches: news.matches ?? lobby.matches };
    }
    case 'chat':
      return { ...lobby, chat: news.lines };
    case 'said':
      if (news.match === undefined) return { ...lobby, chat: withLine(lobby.chat, news.line) };
      return news.match === lobby.table?.id ? { ...lobby, tableChat: withLine(lobby.tableChat, news.line) } : lobby;
    case 'house': {
      const withdrawn = lobby.house.list && !news.house.list && lobby.table?.game === WORD_GAME;
      const notice = withdrawn ? 'The host has withdrawn their words, so later rounds deal others.' : lobby.notice;
      return { ...lobby, house: news.house, url: news.url ?? lobby.url, notice };
    }
    case 'you': {
      const { you: me, notice = changeNotice(lobby.me, me) ?? lobby.notice } = news;
      const nameNotice = me.name === lobby.me.name ? lobby.nameNotice : null;
      return { ...lobby, me, notice, nameNotice, door: me.host ? lobby.door : NO_DOOR };
    }
    case 'door': {
      const aboutDoor = lobby.notice === doorNotice(lobby.door);
      const grown = news.door.waiting.some(({ id }) => !lobby.door.waiting.some((known) => known.id === id));
      return { ...lobby, door: news.door, notice: aboutDoor || grown ? doorNotice(news.door) : lobby.notice };
    }
    case 'contest': {
      const [{ contest }, known] = [news, lobby.contests.find(({ id }) => id === news.contest.id)];
      const others = lobby.contests.filter((other) => other !== known);
      // What everybody is told leaves out what concerns me alone.
      const merged = { ...known, ...contest, heardAt: now } as KnownContest;
      const notice = merged.kind !== 'class' && known?.kind !== 'class' ? tournamentNotice(known, merged) : null;
      return { ...lobby, contests: [...others, merged], notice: notice ?? lobby.notice };
    }
    case 'tournament-board': {
      const { id, board } = news;
      const before = lobby.tournament?.id === id ? lobby.tournament : null;
      const replaced = new Set([...(board.gone ?? []), ...board.fixtures.map((fixture) => fixture.id)]);
      const kept = board.gone ? (before?.fixtures ?? []).filter((fixture) => !replaced.has(fixture.id)) : [];
      const fixtures = [...kept, ...board.fixtures].sort((a, b) => a.id - b.id);
      return { ...lobby, tournament: { ...board, id, fixtures, own: before?.own ?? null } };
    }
    case 'own-board':
      return lobby.tournament?.id === news.id
        ? { ...lobby, tournament: { ...lobby.tournament, own: news.own } }
        : lobby;
    case 'slow-match': {
      const [{ match }, known] = [news, lobby.slow.find(({ match }) => match === news.match.match)];
      const others = lobby.slow.filter((other) => other !== known);
      const inSight = lobby.table?.id === match.match && lobby.table.current.seat !== null;
      const notice = (!inSight && slowNotice(known, match, lobby.me)) || lobby.notice;
      return { ...lobby, notice, slow: inSight && match.verdict ? others : [...others, match] };
    }
    case 'contest-gone':
      return { ...lobby, contests: lobby.contests.filter(({ id }) => id !== news.id) };
    case 'class-board':
      return { ...lobby, board: { id: news.id, ...news.board } };
    case 'offer':
      return {
        ...lobby,
        notice: offerNotice(news.offer, lobby.me),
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
