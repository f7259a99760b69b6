import type { Choices, Key, Terms } from '@crosscade/client';
import { computerInstead, isInvite, loungeLink, myOffer, openOffer } from '@crosscade/client';
import type { Offer } from '@crosscade/core/protocol';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { inset } from '../../widgets/canvas.ts';
import type { FooterKey } from '../../widgets/chrome.ts';
import { drawFooter, drawFrame, drawHeader, drawNotice } from '../../widgets/chrome.ts';
import { isCharacter, keysOfPaste } from '../../widgets/line-editor.ts';
import type { Item } from '../../widgets/list.ts';
import { List } from '../../widgets/list.ts';
import type { Screen } from '../../widgets/screen-stack.ts';
import { matchName } from '../../wording.ts';
import { openHelp } from '../learning.ts';
import { actionItems } from './actions.ts';
import { ChatBox } from './chat-box.ts';
import type { LoungeContext } from './context.ts';
import { request } from './context.ts';
import { invitePoster } from './links.ts';
import { lobbyActionItems, matchItems, playerItems, search } from './lobby-items.ts';
import {
  crossActions,
  drawActions,
  drawAddress,
  drawAddressCode,
  drawNobody,
  drawWaiting,
  planLobby,
} from './lobby-panes.ts';

type Pane = 'players' | 'actions' | 'waiting' | 'matches' | 'chat';

/** Where an arrow leads out of a pane: to the first of these that has anything in it. */
const NEIGHBOURS: Readonly<Record<Pane, Readonly<Record<Key, readonly Pane[]>>>> = {
  players: { down: ['actions'], up: ['actions'], right: ['matches', 'chat'] },
  actions: { up: ['players'], down: ['players'], right: ['chat'] },
  waiting: { right: ['chat'] },
  matches: { down: ['chat'], left: ['players', 'actions', 'waiting'] },
  chat: { left: ['actions', 'waiting'] },
};

/** Who is in the lounge, what is being played and what is being said. With `agreed` terms, no form comes up. */
export function lobbyScreen(context: LoungeContext, playHere: (choices: Choices) => void, agreed?: Terms): Screen {
  const { arcade, screens, lounge } = context;
  const chat = new ChatBox(context);
  let chosen: Pane = 'players';
  /** As the actions were last drawn, which is how the arrows should move among them. */
  let roomy = false;
  let invite: { readonly code: string; readonly screen: Screen } | null = null;

  /** The offer stands meanwhile. A match in the lounge puts this one away, to be continued from the menu. */
  async function playComputer(offer: Offer): Promise<void> {
    const choices = await computerInstead(arcade.documents, offer);
    // Somebody may have come just in time.
    if (lounge.current.table) return;
    arcade.announce('You will be fetched when somebody comes for a quick match.');
    playHere(choices);
  }

  function waysOut(): Item[] {
    const open = openOffer(lounge);
    if (!open) return [];
    const computer = { label: 'Play the computer meanwhile', run: () => screens.holdInput(playComputer(open.offer)) };
    return [...(open.offer.quick ? [computer] : []), ...actionItems(context, [open.withdraw])];
  }

  const lists = {
    players: new List(() => playerItems(context, agreed)),
    actions: new List(() => lobbyActionItems(context, agreed)),
    waiting: new List(waysOut),
    matches: new List(() => matchItems(context)),
  };

  function panes(): Pane[] {
    const own = myOffer(lounge.current) ? (['waiting'] as const) : (['players', 'actions'] as const);
    return [...[...own, 'matches' as const].filter((pane) => lists[pane].length > 0), 'chat'];
  }

  const current = (): Pane => (panes().includes(chosen) ? chosen : (panes()[0] ?? 'chat'));

  /** The list comes a moment after the screen opens, and counts me. */
  const listed = (): boolean => lounge.current.total > 0;

  /** Whoever arrives must not take the focus, or an Enter meant for something else would challenge them. */
  function settleFocus(): void {
    if (listed() && !myOffer(lounge.current)) chosen = current();
  }

  function inviting(): Screen | null {
    const offer = myOffer(lounge.current);
    if (!offer || !isInvite(offer)) return null;
    if (invite?.code !== offer.code) invite = { code: offer.code, screen: invitePoster(context, offer) };
    return invite.screen;
  }

  function steer(pane: Pane, key: Key): void {
    if (pane === 'actions' && !roomy && crossActions(lists.actions, lobbyActionItems(context, agreed), key)) return;
    const leaving = pane === 'chat' ? chat.empty : key === 'left' || key === 'right' || lists[pane].leavesBy(key);
    const next = leaving ? NEIGHBOURS[pane][key]?.find((near) => panes().includes(near)) : undefined;
    chosen = next ?? pane;
    if (!next) (pane === 'chat' ? chat : lists[pane]).key(key);
  }

  function escape(): void {
    const offer = openOffer(lounge);
    if (current() === 'chat') chosen = 'players';
    else if (offer) request(context, offer.withdraw.run());
    else screens.close(screen);
  }

  function drawPane(canvas: Canvas, area: Rect, pane: keyof typeof lists, title: string): Rect {
    const active = current() === pane;
    lists[pane].active = active;
    canvas.target(area, { press: () => (chosen = pane) });
    return drawFrame(canvas, area, { title, heavy: active, colour: active ? canvas.theme.brand : undefined });
  }

  function footerKeys(pane: Pane): FooterKey[] {
    const enter = pane !== 'chat' ? 'select' : chat.takesText ? 'send' : 'say a phrase';
    const exit = pane === 'chat' ? 'leave the chat' : myOffer(lounge.current) ? 'withdraw' : 'menu';
    const extras = [
      { keys: '/', does: 'find a player', run: () => search(context, agreed) },
      { keys: '?', does: 'help', run: () => openHelp(arcade, screens) },
    ];
    return [
      pane === 'chat' ? { keys: 'Up/Down', does: 'scroll' } : { keys: 'Arrows', does: 'choose' },
      { keys: 'Enter', does: enter, run: () => screen.key('enter') },
      { keys: 'Tab', does: 'next pane', run: () => screen.key('tab') },
      ...(pane === 'chat' ? [] : extras),
      { keys: 'Esc', does: exit, run: escape },
    ];
  }

  const screen: Screen = {
    shown: () => arcade.session.watchLobby(),
    typing: () => current() === 'chat' && chat.takesText && !inviting(),
    onInput: () => arcade.dismissNotice(),
    paste(text) {
      if (!inviting()) for (const key of keysOfPaste(text)) steer('chat', key);
    },
    key(key) {
      const [pane, poster, ring] = [current(), inviting(), panes()];
      if (poster) poster.key(key);
      else if (key === 'escape') escape();
      else if (key === 'tab' || key === 'backtab')
        chosen = ring.at((ring.indexOf(pane) + (key === 'tab' ? 1 : -1)) % ring.length) ?? pane;
      else if (key === 'pageup' || key === 'pagedown') chat.key(key);
      else if (pane !== 'chat' && key === '/') search(context, agreed);
      else if (pane !== 'chat' && key === '?') openHelp(arcade, screens);
      else steer(key === 'talk' || (isCharacter(key) && key !== 'space') ? 'chat' : pane, key);
    },
    draw(canvas) {
      const poster = inviting();
      if (poster) return poster.draw(canvas);
      settleFocus();
      const { good, dim } = canvas.theme;
      const { me, total, matches } = lounge.current;
      const [offer, pane, things] = [openOffer(lounge), current(), lobbyActionItems(context, agreed)];
      const plan = planLobby(canvas, matches.length, things.length);
      roomy = plan.roomy;
      drawHeader(canvas, 'The lounge', good, `You are ${me.name}${me.host ? ', the host' : ''}`);
      drawAddress(canvas, 1, context);
      if (offer) {
        const column = { ...plan.players, height: plan.players.height + plan.actions.height };
        const inside = drawPane(canvas, column, 'waiting', offer.title);
        drawWaiting(canvas, inset(inside, 1, 0), offer, lists.waiting);
      } else {
        const players = drawPane(
          canvas,
          plan.players,
          'players',
          total > 1 ? `Players (${total - 1} and you)` : 'Players',
        );
        if (lists.players.length > 0) lists.players.draw(canvas, players, 1, players.width - 19);
        else if (listed()) drawNobody(canvas, players);
        drawActions(canvas, drawPane(canvas, plan.actions, 'actions', 'Things to do'), lists.actions, things, roomy);
      }
      const live = drawPane(canvas, plan.matches, 'matches', 'Live matches');
      if (matches.length > 0) lists.matches.draw(canvas, live, 1, live.width - 12);
      else canvas.centre(live, live.y, [['None just now.', { fg: dim }]]);
      chat.draw(canvas, plan.chat, {
        active: pane === 'chat',
        invitation: 'Just type to chat',
        focus: () => (chosen = 'chat'),
      });
      if (plan.qr) drawAddressCode(canvas, plan.qr, loungeLink(lounge.current));
      const about = pane === 'chat' || (pane === 'actions' && roomy) ? undefined : lists[pane].focused?.about;
      const remark = agreed && !offer ? `Who will play ${matchName(agreed)}?` : (about ?? '');
      canvas.centre(canvas, canvas.height - 2, [[remark, agreed ? { bold: true } : { fg: dim }]]);
      drawNotice(canvas, arcade.notice);
      drawFooter(canvas, footerKeys(pane));
    },
  };
  return screen;
}
