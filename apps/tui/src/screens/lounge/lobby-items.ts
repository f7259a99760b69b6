import type { Terms } from '@crosscade/client';
import {
  catalog,
  counted,
  gameTitle,
  houseWordsTerms,
  matchTitle,
  othersIn,
  particulars,
  playerActions,
} from '@crosscade/client';
import type { LobbyEntry } from '@crosscade/core/protocol';
import { openPicker } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import { accentOf } from '../../widgets/theme.ts';
import { actionItems } from './actions.ts';
import type { LoungeContext } from './context.ts';
import { request } from './context.ts';
import { findPlayer } from './find-player.ts';
import { hostScreen } from './host-controls.ts';
import { openLeaderboards } from './leaderboards.ts';
import { openAddress, openHandover } from './links.ts';
import type { Send } from './proposals.ts';
import { enterCode, gameItems } from './proposals.ts';

function propose(context: LoungeContext, agreed: Terms | undefined, verb: string, send: Send): void {
  if (agreed) request(context, send(agreed));
  else openPicker(context.screens, { title: verb, paragraphs: ['Which game?'] }, () => gameItems(context, verb, send));
}

function approach(context: LoungeContext, player: LobbyEntry, agreed: Terms | undefined): void {
  const { arcade, screens, lounge } = context;
  const { id, name, status } = player;
  const send: Send = (terms) => lounge.challenge(id, terms);
  if (agreed && status === 'free') return request(context, send(agreed));
  const fixture = lounge.current.matches.find(({ players }) => players.some((seated) => seated.id === id));
  const watch = fixture
    ? [{ label: 'Watch the match', run: () => request(context, lounge.spectate(fixture.match)) }]
    : [];
  const items = [
    ...(status === 'free' ? gameItems(context, `Challenge ${name}`, send) : watch),
    ...(lounge.current.me.host ? actionItems(context, playerActions(lounge, player)) : []),
  ];
  if (items.length === 0) return arcade.announce(`${name} is in a match: try again when it is over.`);
  const title = status === 'free' ? `Challenge ${name}` : name;
  openPicker(
    screens,
    { title, paragraphs: [particulars(player), ...(status === 'free' ? ['Which game?'] : [])] },
    () => items,
  );
}

function playerItem(context: LoungeContext, player: LobbyEntry, agreed: Terms | undefined): Item {
  const { good, dim } = context.screens.theme;
  const { id, name, status, client, waiting, host, muted } = player;
  return {
    id,
    label: `${name}${host ? ' (host)' : muted ? ' (muted)' : ''}`,
    detail: waiting === undefined ? [status, ...(client ? [client] : [])].join(' · ') : `wants ${gameTitle(waiting)}`,
    about: status === 'free' ? `Challenge ${name}: ${particulars(player)}` : `${name}: ${particulars(player)}`,
    colour: status === 'free' ? good : dim,
    run: () => approach(context, player, agreed),
  };
}

export const search = (context: LoungeContext, agreed: Terms | undefined): void =>
  void findPlayer(context, (player) => approach(context, player, agreed));

export function playerItems(context: LoungeContext, agreed: Terms | undefined): Item[] {
  const { players, total } = context.lounge.current;
  const beyond = {
    id: ' find',
    label: 'Find a player',
    detail: `${total - players.length} not listed`,
    run: () => search(context, agreed),
  };
  const listed = othersIn(context.lounge.current).map((player) => playerItem(context, player, agreed));
  return total > players.length ? [beyond, ...listed] : listed;
}

export const matchItems = (context: LoungeContext): Item[] =>
  context.lounge.current.matches.map((fixture) => ({
    id: fixture.match,
    label: matchTitle(fixture),
    detail: catalog[fixture.game].title,
    about: `Watch ${matchTitle(fixture)}`,
    colour: accentOf(context.screens.theme, fixture.game),
    run: () => request(context, context.lounge.spectate(fixture.match)),
  }));

export function lobbyActionItems(context: LoungeContext, agreed: Terms | undefined): Item[] {
  const { screens, lounge } = context;
  const { house, me, door } = lounge.current;
  const hostsWords = house.list && {
    label: "Host's words",
    about: `${catalog[houseWordsTerms().game].title} alone, from "${house.list.title}" (${counted(house.list.count, 'word')})`,
    run: () => request(context, lounge.solo(houseWordsTerms())),
  };
  const controls = me.host && {
    id: 'host',
    label: door.waiting.length > 0 ? `Door: ${door.waiting.length} waiting` : 'Host controls',
    about: 'The house rules and the players',
    run: () => screens.open(hostScreen(context)),
  };
  return [
    {
      label: 'Quick match',
      about: 'Play whoever waits for the same game',
      run: () => propose(context, agreed, 'Quick match', (terms) => lounge.quick(terms)),
    },
    {
      label: 'Make an invite',
      about: 'A link, a code and a QR code, for one rival',
      run: () => propose(context, agreed, 'Make an invite', (terms) => lounge.invite(terms)),
    },
    { label: 'Enter a code', about: "Take up a friend's invite", run: () => enterCode(context) },
    { label: 'Leaderboards', about: 'The most wins, and the best times', run: () => openLeaderboards(context) },
    { label: 'Address and QR', about: 'How others come into this lounge', run: () => openAddress(context) },
    { label: 'Other device', about: 'Continue on another device', run: () => openHandover(context) },
    ...(hostsWords ? [hostsWords] : []),
    ...(controls ? [controls] : []),
  ];
}
