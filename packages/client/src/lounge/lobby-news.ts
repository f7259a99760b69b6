// What each of the lounge's messages makes of the lobby.
import type { Millis } from '@crosscade/core/kernel';
import type { FromLounge } from '@crosscade/core/protocol';
import { withLine } from '@crosscade/core/protocol';
import { tournamentNotice } from '../contests/tournament.ts';
import { WORD_GAME } from '../menu/catalog.ts';
import type { KnownContest, Lobby } from './lobby.ts';
import { NO_DOOR } from './lobby.ts';
import { changeNotice, closingNotice, doorNotice, lapseNotice, offerNotice, slowNotice } from './notices.ts';

type LobbyNews = Exclude<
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

/** The lobby after a first welcome, or after a reconnection. `seated` says that a new match has begun meanwhile. */
export function welcomed(
  before: Lobby | undefined,
  welcome: FromLounge & { type: 'welcome' },
  { dialled, now, seated }: { readonly dialled: string; readonly now: Millis; readonly seated: boolean },
): Omit<Lobby, 'table' | 'tableChat'> {
  const { you: me, url, house, offers, notice, door = NO_DOOR, contests = [], matches: slow = [] } = welcome;
  const known = contests.map((contest) => ({ ...contest, heardAt: now }));
  const told = { connection: 'live', me, house, door, url: url ?? dialled, offers, contests: known, slow } as const;
  if (!before) {
    const unwatched = { players: [], total: 0, matches: [], chat: [], board: null, tournament: null };
    return { ...told, ...unwatched, notice: doorNotice(door), nameNotice: notice ?? null };
  }
  const lapsed = seated ? null : lapseNotice(before, offers);
  return { ...before, ...told, notice: lapsed ?? before.notice, nameNotice: notice || before.nameNotice };
}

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
