import type { LobbyAction, Terms } from '@crosscade/client';
import {
  catalog,
  challengeAction,
  gameTitle,
  lobbyActions,
  matchTitle,
  othersIn,
  particulars,
  playerActions,
} from '@crosscade/client';
import { ok } from '@crosscade/core/kernel';
import type { LobbyEntry } from '@crosscade/core/protocol';
import { openPicker } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import { accentOf } from '../../widgets/theme.ts';
import { actionItems } from './actions.ts';
import type { LoungeContext } from './context.ts';
import { request } from './context.ts';
import { findPlayer } from './find-player.ts';
import { openProfile } from './profile.ts';
import { gameItems } from './proposals.ts';

/** With `agreed` terms, an action that would ask for them asks nothing. */
function onTerms(action: LobbyAction, agreed: Terms | undefined): LobbyAction {
  if (!agreed) return action;
  if (action.asks === 'terms') return { ...action, asks: 'nothing', run: () => action.run(agreed) };
  if (action.asks !== 'choice') return action;
  return {
    ...action,
    async choices() {
      const choices = await action.choices();
      return choices.ok ? ok(choices.value.map((choice) => onTerms(choice, agreed))) : choices;
    },
  };
}

function approach(context: LoungeContext, player: LobbyEntry, agreed: Terms | undefined): void {
  const { screens, lounge } = context;
  const challenge = challengeAction(lounge, player);
  if (agreed && challenge.applies && (agreed.days || !challenge.against))
    return request(context, challenge.run(agreed));
  const listed = lounge.current.matches.find(({ players }) => players.some(({ id }) => id === player.id));
  const watch = listed
    ? [{ label: 'Watch the match', run: () => request(context, lounge.spectate(listed.match)) }]
    : [];
  const items = [
    ...watch,
    ...(challenge.applies ? gameItems(context, challenge) : []),
    ...(lounge.current.me.host ? actionItems(context, playerActions(lounge, player)) : []),
    { label: 'Profile', run: () => openProfile(context, player.id) },
  ];
  const heading = challenge.applies
    ? { title: challenge.title, paragraphs: [particulars(player), challenge.note ?? 'Which game?'] }
    : { title: player.name, paragraphs: [particulars(player)] };
  openPicker(screens, heading, () => items);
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
  context.lounge.current.matches.map((listed) => ({
    id: listed.match,
    label: matchTitle(listed),
    detail: catalog[listed.game].title,
    about: `Watch ${matchTitle(listed)}`,
    colour: accentOf(context.screens.theme, listed.game),
    run: () => request(context, context.lounge.spectate(listed.match)),
  }));

export const lobbyActionItems = (context: LoungeContext, agreed: Terms | undefined): Item[] =>
  actionItems(
    context,
    lobbyActions(context.lounge).map((action) => onTerms(action, agreed)),
  );
