import type { Terms } from '@crosscade/core/client';
import {
  catalog,
  counted,
  fixtureTitle,
  gameTitle,
  houseWordsTerms,
  othersIn,
  particulars,
  playerActions,
} from '@crosscade/core/client';
import type { LobbyEntry } from '@crosscade/core/protocol';
import { openPicker } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import { accentOf } from '../../widgets/theme.ts';
import { actionItems } from './actions.ts';
import { findPlayer } from './find-player.ts';
import { hostScreen } from './host-controls.ts';
import { openLeaderboards } from './leaderboards.ts';
import { openAddress, openHandover } from './links.ts';
import type { Send } from './proposals.ts';
import { enterCode, gameItems } from './proposals.ts';
import type { Room } from './room.ts';
import { request } from './room.ts';

function propose(room: Room, agreed: Terms | undefined, verb: string, send: Send): void {
  if (agreed) request(room, send(agreed));
  else openPicker(room.cabinet, { title: verb, paragraphs: ['Which game?'] }, () => gameItems(room, verb, send));
}

function approach(room: Room, player: LobbyEntry, agreed: Terms | undefined): void {
  const { arcade, cabinet, lounge } = room;
  const { id, name, status } = player;
  const send: Send = (terms) => lounge.challenge(id, terms);
  if (agreed && status === 'free') return request(room, send(agreed));
  const fixture = lounge.current.matches.find(({ players }) => players.some((seated) => seated.id === id));
  const watch = fixture ? [{ label: 'Watch the match', run: () => request(room, lounge.spectate(fixture.match)) }] : [];
  const items = [
    ...(status === 'free' ? gameItems(room, `Challenge ${name}`, send) : watch),
    ...(lounge.current.me.host ? actionItems(room, playerActions(lounge, player)) : []),
  ];
  if (items.length === 0) return arcade.announce(`${name} is in a match: try again when it is over.`);
  const title = status === 'free' ? `Challenge ${name}` : name;
  openPicker(
    cabinet,
    { title, paragraphs: [particulars(player), ...(status === 'free' ? ['Which game?'] : [])] },
    () => items,
  );
}

function playerItem(room: Room, player: LobbyEntry, agreed: Terms | undefined): Item {
  const { good, dim } = room.cabinet.theme;
  const { id, name, status, client, waiting, host, muted } = player;
  return {
    id,
    label: `${name}${host ? ' (host)' : muted ? ' (muted)' : ''}`,
    detail: waiting === undefined ? [status, ...(client ? [client] : [])].join(' · ') : `wants ${gameTitle(waiting)}`,
    about: status === 'free' ? `Challenge ${name}: ${particulars(player)}` : `${name}: ${particulars(player)}`,
    colour: status === 'free' ? good : dim,
    run: () => approach(room, player, agreed),
  };
}

export const search = (room: Room, agreed: Terms | undefined): void =>
  void findPlayer(room, (player) => approach(room, player, agreed));

export function playerItems(room: Room, agreed: Terms | undefined): Item[] {
  const { players, total } = room.lounge.current;
  const beyond = {
    id: ' find',
    label: 'Find a player',
    detail: `${total - players.length} not listed`,
    run: () => search(room, agreed),
  };
  const listed = othersIn(room.lounge.current).map((player) => playerItem(room, player, agreed));
  return total > players.length ? [beyond, ...listed] : listed;
}

export const fixtureItems = (room: Room): Item[] =>
  room.lounge.current.matches.map((fixture) => ({
    id: fixture.match,
    label: fixtureTitle(fixture),
    detail: catalog[fixture.game].title,
    about: `Watch ${fixtureTitle(fixture)}`,
    colour: accentOf(room.cabinet.theme, fixture.game),
    run: () => request(room, room.lounge.spectate(fixture.match)),
  }));

export function deskItems(room: Room, agreed: Terms | undefined): Item[] {
  const { cabinet, lounge } = room;
  const { house, me, door } = lounge.current;
  const hostsWords = house.list && {
    label: "Host's words",
    about: `${catalog[houseWordsTerms().game].title} alone, from "${house.list.title}" (${counted(house.list.count, 'word')})`,
    run: () => request(room, lounge.solo(houseWordsTerms())),
  };
  const controls = me.host && {
    id: 'host',
    label: door.waiting.length > 0 ? `Door: ${door.waiting.length} waiting` : 'Host controls',
    about: 'The house rules and the players',
    run: () => cabinet.open(hostScreen(room)),
  };
  return [
    {
      label: 'Quick match',
      about: 'Play whoever waits for the same game',
      run: () => propose(room, agreed, 'Quick match', (terms) => lounge.quick(terms)),
    },
    {
      label: 'Make an invite',
      about: 'A link, a code and a QR code, for one rival',
      run: () => propose(room, agreed, 'Make an invite', (terms) => lounge.invite(terms)),
    },
    { label: 'Enter a code', about: "Take up a friend's invite", run: () => enterCode(room) },
    { label: 'Leaderboards', about: 'The most wins, and the best times', run: () => openLeaderboards(room) },
    { label: 'Address and QR', about: 'How others come into this lounge', run: () => openAddress(room) },
    { label: 'Other device', about: 'Continue on another device', run: () => openHandover(room) },
    ...(hostsWords ? [hostsWords] : []),
    ...(controls ? [controls] : []),
  ];
}
