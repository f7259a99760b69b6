import type { HouseRule } from '@crosscade/core/client';
import {
  counted,
  houseRules,
  offerWords,
  othersIn,
  particulars,
  PASSWORD_RULE,
  WORD_GAME,
  WORD_LIST_RULE,
} from '@crosscade/core/client';
import type { LobbyEntry, Order } from '@crosscade/core/protocol';
import { loadWordFile, skippedSummary } from '../../platform/word-file.ts';
import { pathOf } from '../../platform/typed-path.ts';
import type { Screen } from '../../widgets/cabinet.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawFooter, drawFrame, drawHeader, drawNotice } from '../../widgets/chrome.ts';
import { ask, openPicker } from '../../widgets/dialogs.ts';
import { turned } from '../../widgets/form.ts';
import type { Item } from '../../widgets/list.ts';
import { List } from '../../widgets/list.ts';
import { findPlayer } from './find-player.ts';
import { openAddress, openingUp } from './links.ts';
import { ordersFor } from './moderation.ts';
import type { Room } from './room.ts';
import { request } from './room.ts';

const DETAILS_AT = 30;

function askForList({ arcade, cabinet, lounge }: Room): void {
  void ask(cabinet, {
    title: 'A word list for the room',
    paragraphs: ['Type the path of a word list, or drop the file here.', 'Players guess its words alone or in pairs.'],
    offered: arcade.settings.wordFile ?? '',
    async accept(text) {
      const file = await loadWordFile(pathOf(text, arcade.world.env));
      if (!file.ok) return file;
      const offered = await offerWords(lounge, file.value);
      if (offered.ok) arcade.announce(skippedSummary(file.value));
      return offered;
    },
  });
}

function askForPassword({ cabinet, lounge }: Room): void {
  void ask(cabinet, {
    title: PASSWORD_RULE.title,
    paragraphs: [PASSWORD_RULE.about],
    offered: '',
    masked: true,
    accept: (password) => lounge.order({ act: 'password', password }),
  });
}

/** Picking it moves the rule on to its next value. */
function ruleItem(room: Room, rule: HouseRule): Item {
  const next = turned(rule, 'right');
  return {
    label: rule.label,
    detail: rule.options.find(({ chosen }) => chosen)?.label,
    about: rule.about,
    run: () => next && request(room, room.lounge.order(next)),
  };
}

function ruleItems(room: Room): Item[] {
  const { url, house } = room.lounge.current;
  const { list, locked, removed } = house;
  const ordering = (order: Order) => (): void => request(room, room.lounge.order(order));
  const changeOr = (title: string, change: (room: Room) => void, drop: Order) => (): void =>
    openPicker(room.cabinet, { title }, () => [
      { label: 'Choose another', run: () => change(room) },
      { label: 'Do without', run: ordering(drop) },
    ]);
  const readmit = { label: 'Readmit everybody', detail: `${removed} removed`, run: ordering({ act: 'readmit' }) };
  return [
    { label: 'Address and QR code', detail: url, run: () => openAddress(room) },
    ...openingUp(room).map((button) => ({ ...button, detail: 'Now only this machine can come in' })),
    ...houseRules(house).map((rule) => ruleItem(room, rule)),
    {
      label: WORD_LIST_RULE.label,
      detail: list ? `${list.title}, ${counted(list.count, 'word')}` : WORD_LIST_RULE.none,
      about: `Your own words for ${WORD_GAME}. They stay in the lounge.`,
      run: list ? changeOr(WORD_LIST_RULE.label, askForList, { act: 'no-words' }) : () => askForList(room),
    },
    {
      label: PASSWORD_RULE.label,
      detail: PASSWORD_RULE.stated(house),
      run: locked
        ? changeOr(PASSWORD_RULE.label, askForPassword, { act: 'password', password: null })
        : () => askForPassword(room),
    },
    ...(removed > 0 ? [readmit] : []),
  ];
}

function guestItems(room: Room): Item[] {
  const lobby = room.lounge.current;
  const dealWith = (player: LobbyEntry): void =>
    openPicker(room.cabinet, { title: player.name, paragraphs: [particulars(player)] }, () => ordersFor(room, player));
  const beyond = { id: ' find', label: 'Find a player', run: () => void findPlayer(room, dealWith) };
  const guests = othersIn(lobby).map((player) => ({
    id: player.id,
    label: player.name,
    detail: particulars(player),
    about: 'Rename, mute or remove',
    run: () => dealWith(player),
  }));
  return lobby.total > lobby.players.length ? [beyond, ...guests] : guests;
}

export function hostControls(room: Room): Screen {
  const { arcade, cabinet } = room;
  const [rules, guests] = [new List(() => ruleItems(room)), new List(() => guestItems(room))];
  let chosen = rules;
  const current = (): List => (guests.length > 0 ? chosen : rules);
  const back = (): void => cabinet.close(screen);
  const screen: Screen = {
    shown: () => arcade.watchLobby(),
    stirred: () => arcade.dismissNotice(),
    key(key) {
      const list = current();
      if (key === 'escape') back();
      else if (guests.length > 0 && (key.endsWith('tab') || list.leavesBy(key)))
        chosen = list === rules ? guests : rules;
      else list.key(key);
    },
    draw(canvas) {
      const { brand, good, dim } = canvas.theme;
      const page = centredIn(canvas, { width: Math.min(canvas.width, 100), height: Math.min(canvas.height - 4, 40) });
      const top = { ...page, height: rules.length + 2 };
      const rest = { ...page, y: page.y + top.height, height: page.height - top.height };
      // Once the last guest has gone, the next to come does not get the focus back.
      chosen = current();
      drawHeader(canvas, 'Host controls', good, 'A change holds at once');
      for (const [list, area, title] of [
        [rules, top, 'House rules'],
        [guests, rest, 'Players'],
      ] as const) {
        list.active = list === current();
        const inside = drawFrame(canvas, area, { title, heavy: list.active, colour: list.active ? brand : undefined });
        list.draw(canvas, inset(inside, 1, 0), 1, DETAILS_AT);
        if (list.length === 0) canvas.write(inside.x + 4, inside.y, [['Nobody else is here yet.', { fg: dim }]]);
      }
      canvas.centre(canvas, canvas.height - 2, [[current().focused?.about ?? '', { fg: dim }]]);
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
