import type { HostControl } from '@crosscade/client';
import {
  absentPlayers,
  applying,
  doorActions,
  hostControls,
  othersIn,
  particulars,
  playerActions,
} from '@crosscade/client';
import { refuse } from '@crosscade/core/kernel';
import type { LobbyEntry } from '@crosscade/core/protocol';
import type { OwnLounge, SshEntrance } from '../../own-lounge.ts';
import { DEFAULT_SSH_PORT, isPort } from '../../own-lounge.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawFooter, drawFrame, drawHeader, drawNotice } from '../../widgets/chrome.ts';
import { ask, openPicker, tell } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import { List } from '../../widgets/list.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import { actionItems, perform } from './actions.ts';
import type { LoungeContext } from './context.ts';
import { findPlayer, pickPlayer } from './find-player.ts';
import { lanButtons, openAddress } from './links.ts';

const SSH_TITLE = 'Play over ssh';

function showEntrance(screens: ScreenStack, { command, fingerprint }: SshEntrance): void {
  tell(
    screens,
    SSH_TITLE,
    'Visitors type:',
    command,
    '',
    'On a first visit, ssh asks them to trust this key:',
    fingerprint,
  );
}

async function switchOn(screens: ScreenStack, lounge: OwnLounge): Promise<void> {
  const entrance = await ask(screens, {
    title: SSH_TITLE,
    paragraphs: ['Visitors get the arcade, and nothing else of this machine.', 'Type a port, or 0 for any free one.'],
    offered: String(DEFAULT_SSH_PORT),
    accept: (text) =>
      isPort(text.trim()) ? lounge.openSsh(Number(text)) : refuse('A port is a number from 0 to 65535.'),
  });
  if (entrance) showEntrance(screens, entrance);
}

/** Only the terminal that runs a lounge can open a port for it. */
function sshItems({ arcade: { ownLounge }, screens }: LoungeContext): Item[] {
  if (!ownLounge) return [];
  const { ssh } = ownLounge;
  const run = (): void => (ssh ? showEntrance(screens, ssh) : void switchOn(screens, ownLounge));
  return [{ label: SSH_TITLE, detail: ssh?.command ?? 'Off', about: 'Lets terminals in with nothing to install', run }];
}

const DETAILS_AT = 30;

/** Picking a setting moves it on to its next value. */
function controlItems(context: LoungeContext, { id, label, status, about, setting, actions }: HostControl): Item[] {
  const [first, ...more] = applying(actions);
  const next = actions[(actions.findIndex(({ applies }) => !applies) + 1) % actions.length];
  const only = setting ? next : more.length === 0 && actions.length > 1 ? first : undefined;
  const run = (): void =>
    only ? perform(context, only) : openPicker(context.screens, { title: label }, () => actionItems(context, actions));
  return first ? [{ id, label, detail: status, about, run }] : [];
}

const ruleItems = (context: LoungeContext): Item[] => [
  { label: 'Address and QR code', detail: context.lounge.current.url, run: () => openAddress(context) },
  ...lanButtons(context).map((button) => ({ ...button, detail: 'Now only this machine can come in' })),
  ...hostControls(context.lounge).flatMap((control) => controlItems(context, control)),
  ...sshItems(context),
];

function dealWith(context: LoungeContext, player: LobbyEntry): void {
  const heading = { title: player.name, paragraphs: [particulars(player)] };
  openPicker(context.screens, heading, () => actionItems(context, playerActions(context.lounge, player)));
}

async function listAbsent(context: LoungeContext): Promise<void> {
  const absent = await absentPlayers(context.lounge);
  if (absent.length > 0) pickPlayer(context, 'Not here now', absent, (player) => dealWith(context, player));
  else tell(context.screens, 'Not here now', 'Nobody has come and gone yet.');
}

function guestItems(context: LoungeContext): Item[] {
  const { screens, lounge } = context;
  const waiting = lounge.current.door.waiting.map((knock) => ({
    id: knock.id,
    label: knock.name,
    detail: `waiting at the door, ${knock.address}`,
    colour: screens.theme.brand,
    run: () =>
      openPicker(screens, { title: `${knock.name} is at the door` }, () => [
        ...actionItems(context, doorActions(lounge, knock)),
        ...actionItems(context, doorActions(lounge)).map((item) => ({ ...item, id: `${item.id} all` })),
      ]),
  }));
  const guests = othersIn(lounge.current).map((player) => ({
    id: player.id,
    label: player.name,
    detail: particulars(player),
    about: 'Rename, mute, remove and more',
    run: () => dealWith(context, player),
  }));
  return [
    ...waiting,
    ...guests,
    {
      id: ' absent',
      label: 'Not here now',
      detail: 'Those who have left, or were removed',
      run: () => screens.holdInput(listAbsent(context)),
    },
    { id: ' find', label: 'Find a player', run: () => void findPlayer(context, (player) => dealWith(context, player)) },
  ];
}

export function hostScreen(context: LoungeContext): Screen {
  const { arcade, screens } = context;
  const [rules, guests] = [new List(() => ruleItems(context)), new List(() => guestItems(context))];
  let chosen = context.lounge.current.door.waiting.length > 0 ? guests : rules;
  const back = (): void => screens.close(screen);
  const screen: Screen = {
    shown: () => arcade.session.watchLobby(),
    onInput: () => arcade.dismissNotice(),
    key(key) {
      const list = chosen;
      if (key === 'escape') back();
      else if (key.endsWith('tab') || list.leavesBy(key)) chosen = list === rules ? guests : rules;
      else list.key(key);
    },
    draw(canvas) {
      const { brand, good, dim } = canvas.theme;
      const page = centredIn(canvas, { width: Math.min(canvas.width, 100), height: Math.min(canvas.height - 4, 40) });
      const top = { ...page, height: rules.length + 2 };
      const rest = { ...page, y: page.y + top.height, height: page.height - top.height };
      // Whoever arrives next must not slip in under the focus.
      chosen.focusOn(chosen.focused);
      drawHeader(canvas, 'Host controls', good, 'A change holds at once');
      for (const [list, area, title] of [
        [rules, top, 'House rules'],
        [guests, rest, 'Players'],
      ] as const) {
        list.active = list === chosen;
        const inside = drawFrame(canvas, area, { title, heavy: list.active, colour: list.active ? brand : undefined });
        list.draw(canvas, inset(inside, 1, 0), 1, DETAILS_AT);
      }
      canvas.centre(canvas, canvas.height - 2, [[chosen.focused?.about ?? '', { fg: dim }]]);
      drawNotice(canvas, arcade.notice);
      drawFooter(canvas, [
        { keys: 'Up/Down', does: 'choose' },
        { keys: 'Enter', does: 'change', run: () => screen.key('enter') },
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  return screen;
}
