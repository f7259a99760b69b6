import type { Lobby } from '@crosscade/client';
import {
  chatOpenTo,
  counted,
  inviteLink,
  isLasting,
  othersIn,
  particulars,
  RECONNECTING,
  sshCommand,
  sshInvite,
  yourMoveLabel,
} from '@crosscade/client';
import type { ChatLine, LobbyEntry, Offer } from '@crosscade/core/protocol';
import { matchName } from '../wording.ts';
import { NEEDS_A_SCREEN, needsAScreen } from './games.ts';
import { slowReminder } from './slow-matches.ts';

/** Of what was said before the player came. */
const RECAP = 5;

const sshOf = (lobby: Lobby | null): string | undefined => lobby?.house.ssh && sshCommand(lobby.house.ssh);

function offerLines(offer: Offer, { me, url, house }: Lobby): string[] {
  const { from, to, terms, code, quick } = offer;
  const bySsh = house.ssh ? [`Or by ssh: ${sshInvite(house.ssh, offer)}`] : [];
  if (isLasting(offer)) return to ? [] : [`Invite: ${inviteLink(url, offer)}`, `Code: ${code}`, ...bySsh];
  if (from.id !== me.id && needsAScreen(terms.game))
    return [`${from.name} challenges you to ${matchName(terms)}, which is declined for you.`, NEEDS_A_SCREEN];
  if (from.id !== me.id) return [`${from.name} challenges you to ${matchName(terms)}. Type accept or decline.`];
  if (to) return [`Waiting for ${to.name} to answer.`];
  if (quick) return ['Nobody else is waiting yet. Wait, or type withdraw, or type computer to withdraw and play that.'];
  return [`Invite: ${inviteLink(url, offer)}`, `Code: ${code}`, ...bySsh, 'Waiting for someone to join.'];
}

export const introduced = (player: LobbyEntry): string => `${player.name} (${particulars(player)})`;

export function whoIsHere(lobby: Lobby): string {
  const others = othersIn(lobby).map(introduced);
  const unlisted = lobby.total - lobby.players.length;
  const more = unlisted > 0 ? ` For the other ${unlisted}, type who and part of a name.` : '';
  return others.length > 0 ? `Here with you: ${others.join('; ')}.${more}` : 'Nobody else is here yet.';
}

/** The bracket keeps a player's words from passing for a line that scripts look for, or for a host's. */
export const spoken = ({ from, host, text }: ChatLine): string => `${host ? 'Host ' : ''}[${from.name}] ${text}`;

/** A lounge sends the whole chat again whenever the lobby comes back into view. */
function unheard(before: readonly ChatLine[], lines: readonly ChatLine[]): string[] {
  if (before === lines) return [];
  const keyOf = ({ from, date, text }: ChatLine): string => `${date} ${from.id} ${text}`;
  const heard = new Set(before.map(keyOf));
  return lines
    .filter((line) => !heard.has(keyOf(line)))
    .slice(-RECAP)
    .map(spoken);
}

function houseNews(before: Lobby | null, lobby: Lobby): string[] {
  const { list, chat } = lobby.house;
  const chatChanged = chat !== (before?.house.chat ?? 'on') && !lobby.me.host;
  const listed = list && JSON.stringify(list) !== JSON.stringify(before?.house.list);
  return [
    ...(chatChanged ? [chatOpenTo(lobby).why ?? 'The host has switched chat on.'] : []),
    ...(listed
      ? [`The host offers "${list.title}", ${counted(list.count, 'word', 'words')}: type hostwords to play it.`]
      : []),
  ];
}

const offered = (lobby: Lobby | null): number =>
  lobby?.contests.flatMap((contest) => (contest.kind === 'class' ? [] : (contest.offered ?? []))).length ?? 0;

/** What to say of a change in the lounge. */
export function lobbyNews(before: Lobby | null, lobby: Lobby): string[] {
  const { offers, notice, connection, total, table } = lobby;
  const fresh = offers.filter(({ code }) => !before?.offers.some((offer) => offer.code === code));
  const arrived = othersIn(lobby).filter(({ id }) => !before?.players.some((player) => player.id === id));
  const arrivals = before?.total
    ? arrived.map(({ name }) => `${name} has arrived.`)
    : total > 0
      ? [whoIsHere(lobby)]
      : [];
  const ssh = sshOf(lobby);
  const lost = connection === 'reconnecting' && before?.connection === 'live';
  return [
    ...(before?.me.id === lobby.me.id && before.url === lobby.url ? [] : [`Lounge: ${lobby.url}`]),
    ...(ssh && ssh !== sshOf(before) ? [`SSH: ${ssh}`] : []),
    ...(lobby.nameNotice !== null && lobby.nameNotice !== before?.nameNotice ? [lobby.nameNotice] : []),
    ...fresh.flatMap((offer) => offerLines(offer, lobby)),
    ...houseNews(before, lobby),
    ...(table ? [] : arrivals),
    ...unheard(before?.chat ?? [], lobby.chat),
    ...unheard(before?.tableChat ?? [], lobby.tableChat),
    ...(notice !== null && notice !== before?.notice && connection !== 'closed' ? [notice] : []),
    ...(!table && yourMoveLabel(lobby) !== (before && yourMoveLabel(before)) ? slowReminder(lobby) : []),
    ...(offered(lobby) > offered(before) ? ['Type /fixture to play it.'] : []),
    ...(lobby.door.waiting.length > 0 && !before?.door.waiting.length ? ['Type /admit or /refuse.'] : []),
    ...(lost && !table ? [RECONNECTING] : []),
  ];
}
