// The three links that a player passes on: the lounge's address, an invite, and the way to another device.
import { counted, inviteLink, isLoopback, lifeInWords, loungeLink } from '@crosscade/core/client';
import type { Offer } from '@crosscade/core/protocol';
import type { Screen } from '../../widgets/cabinet.ts';
import type { Span } from '../../widgets/canvas.ts';
import type { Button } from '../../widgets/chrome.ts';
import { tell } from '../../widgets/dialogs.ts';
import { accentOf } from '../../widgets/theme.ts';
import { matchName, THIS_MACHINE_ONLY } from '../../wording.ts';
import { poster } from './poster.ts';
import type { Room } from './room.ts';
import { request } from './room.ts';

export function openingUp(room: Room): Button[] {
  const own = room.arcade.ownLounge;
  if (!own || own.lan || !isLoopback(own.url)) return [];
  return [{ label: 'Open to this network', run: () => request(room, own.openToLan()) }];
}

const reach = ({ lounge, cabinet }: Room, advice: string): Span =>
  isLoopback(lounge.current.url) ? [THIS_MACHINE_ONLY, { fg: cabinet.theme.brand }] : [advice];

export function openAddress(room: Room): void {
  const { arcade, cabinet, lounge } = room;
  const screen: Screen = {
    shown: () => arcade.watchLobby(),
    ...poster(room, () => ({
      title: 'Come and play',
      label: 'Lounge',
      link: loungeLink(lounge.current),
      paragraphs: [
        [
          lounge.current.door.key === null ? 'Everybody is welcome here' : 'This link needs no password',
          { bold: true },
        ],
        reach(room, 'Scan the code with a phone, or open the address in a browser.'),
        ['In a terminal, give the address to "crosscade join".', { fg: cabinet.theme.dim }],
        [`${counted(lounge.current.total, 'player')} here`, { fg: cabinet.theme.good }],
      ],
      buttons: openingUp(room),
      exit: { label: 'Back', run: () => cabinet.close(screen) },
    })),
  };
  cabinet.open(screen);
}

export function invitePoster(room: Room, offer: Offer): Screen {
  const { code, terms } = offer;
  const { cabinet, lounge } = room;
  return poster(room, () => ({
    title: 'Invite',
    label: 'Invite',
    link: inviteLink(lounge.current.url, offer),
    paragraphs: [
      ['Waiting for someone to join…', { bold: true }],
      [matchName(terms), { fg: accentOf(cabinet.theme, terms.game) }],
      [`Code: ${code}`, { fg: cabinet.theme.good, bold: true }],
      reach(room, 'Scan it, open the link, or enter the code in the lobby.'),
    ],
    buttons: openingUp(room),
    exit: { label: 'Withdraw', run: () => request(room, lounge.withdraw(code)) },
  }));
}

async function showHandover(room: Room): Promise<void> {
  const { arcade, cabinet, lounge } = room;
  const made = await lounge.handover();
  if (!made.ok) return tell(cabinet, 'No link', made.reason);
  const { clock } = arcade.world;
  const { link, life } = made.value;
  const ends = clock.now() + life;
  const back = (): void => cabinet.close(screen);
  const renew = (): void => {
    back();
    openHandover(room);
  };
  const bill = poster(room, () => ({
    title: 'Continue on another device',
    label: 'Link',
    // Opening the lounge to the network changes its address, and leaves the pass as good as it was.
    link: lounge.current.url + link.slice(link.lastIndexOf('#')),
    paragraphs: [
      ['Take your name and your seat along', { bold: true }],
      reach(room, 'Scan it, open the link, or give it to "crosscade join".'),
      clock.now() < ends
        ? [`It works once, for ${lifeInWords(life)}. Whoever opens it plays as you.`, { fg: cabinet.theme.dim }]
        : ['This link has expired.', { fg: cabinet.theme.bad, bold: true }],
    ],
    buttons: clock.now() < ends ? openingUp(room) : [{ label: 'Make a new link', run: renew }],
    exit: { label: 'Back', run: back },
  }));
  const screen: Screen = {
    ...bill,
    draw(canvas) {
      if (canvas.now < ends) canvas.redrawIn(Math.min(life, ends - canvas.now, 3_600_000));
      bill.draw(canvas);
    },
  };
  cabinet.open(screen);
}

export const openHandover = (room: Room): void => room.cabinet.holdInput(showHandover(room));
