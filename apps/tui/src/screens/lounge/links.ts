// The three links that a player passes on: the lounge's address, an invite, and the way to another device.
import { counted, inviteLink, isLoopback, lifeInWords, loungeLink, sshCommand, sshInvite } from '@crosscade/client';
import type { Offer } from '@crosscade/core/protocol';
import type { Span } from '../../widgets/canvas.ts';
import type { Button } from '../../widgets/chrome.ts';
import { tell } from '../../widgets/dialogs.ts';
import type { Screen } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import { matchName, THIS_MACHINE_ONLY } from '../../wording.ts';
import type { LoungeContext } from './context.ts';
import { request } from './context.ts';
import { poster } from './poster.ts';

export function lanButtons(context: LoungeContext): Button[] {
  const own = context.arcade.ownLounge;
  if (!own || own.lan || !isLoopback(own.url)) return [];
  return [{ label: 'Open to this network', run: () => request(context, own.openToLan()) }];
}

const reach = ({ lounge, screens }: LoungeContext, advice: string): Span =>
  isLoopback(lounge.current.url) ? [THIS_MACHINE_ONLY, { fg: screens.theme.brand }] : [advice];

export function openAddress(context: LoungeContext): void {
  const { arcade, screens, lounge } = context;
  const screen: Screen = {
    shown: () => arcade.session.watchLobby(),
    ...poster(context, () => ({
      title: 'Come and play',
      label: 'Lounge',
      link: loungeLink(lounge.current),
      ssh: lounge.current.house.ssh && sshCommand(lounge.current.house.ssh),
      paragraphs: [
        [
          lounge.current.door.key === null ? 'Everybody is welcome here' : 'This link needs no password',
          { bold: true },
        ],
        reach(context, 'Scan the code with a phone, or open the address in a browser.'),
        ['In a terminal, give the address to "crosscade join".', { fg: screens.theme.dim }],
        [`${counted(lounge.current.total, 'player', 'players')} here`, { fg: screens.theme.good }],
      ],
      buttons: lanButtons(context),
      exit: { label: 'Back', run: () => screens.close(screen) },
    })),
  };
  screens.open(screen);
}

/** With `back`, the invite stands when the poster is left. */
export function invitePoster(context: LoungeContext, offer: Offer, back?: () => void): Screen {
  const { code, terms } = offer;
  const { screens, lounge } = context;
  return poster(context, () => ({
    title: 'Invite',
    label: 'Invite',
    link: inviteLink(lounge.current.url, offer),
    ssh: lounge.current.house.ssh && sshInvite(lounge.current.house.ssh, offer),
    paragraphs: [
      ['Waiting for someone to join…', { bold: true }],
      [matchName(terms), { fg: accentOf(screens.theme, terms.game) }],
      [`Code: ${code}`, { fg: screens.theme.good, bold: true }],
      reach(context, 'Scan it, open the link, or enter the code in the lobby.'),
    ],
    buttons: lanButtons(context),
    exit: back
      ? { label: 'Back', run: back }
      : { label: 'Withdraw', run: () => request(context, lounge.withdraw(code)) },
  }));
}

async function showHandover(context: LoungeContext): Promise<void> {
  const { arcade, screens, lounge } = context;
  const made = await lounge.handover();
  if (!made.ok) return tell(screens, 'No link', made.reason);
  const { clock } = arcade.world;
  const { link, life } = made.value;
  const ends = clock.now() + life;
  const back = (): void => screens.close(screen);
  const renew = (): void => {
    back();
    openHandover(context);
  };
  const content = poster(context, () => ({
    title: 'Continue on another device',
    label: 'Link',
    // Opening the lounge to the network changes its address, and leaves the pass as good as it was.
    link: lounge.current.url + link.slice(link.lastIndexOf('#')),
    ssh: lounge.current.house.ssh && sshCommand(lounge.current.house.ssh, "join 'LINK'"),
    paragraphs: [
      ['Take your name and your seat along', { bold: true }],
      reach(context, 'Scan it, open the link, or give it to "crosscade join".'),
      clock.now() < ends
        ? [`It works once, for ${lifeInWords(life)}. Whoever opens it plays as you.`, { fg: screens.theme.dim }]
        : ['This link has expired.', { fg: screens.theme.bad, bold: true }],
    ],
    buttons: clock.now() < ends ? lanButtons(context) : [{ label: 'Make a new link', run: renew }],
    exit: { label: 'Back', run: back },
  }));
  const screen: Screen = {
    ...content,
    draw(canvas) {
      if (canvas.now < ends) canvas.redrawIn(Math.min(life, ends - canvas.now, 3_600_000));
      content.draw(canvas);
    },
  };
  screens.open(screen);
}

export const openHandover = (context: LoungeContext): void => context.screens.holdInput(showHandover(context));
