import type { SomeTable } from '@crosscade/client';
import type { ChatLine } from '@crosscade/core/protocol';
import { terminalGames } from '../../games/registry.ts';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { drawFooter } from '../../widgets/chrome.ts';
import { keysOfPaste } from '../../widgets/line-editor.ts';
import { clipped } from '../../widgets/text.ts';
import type { LoungeExtras } from '../match/lounge-extras.ts';
import { ChatBox } from './chat-box.ts';
import type { LoungeContext } from './context.ts';
import { hostScreen } from './host-controls.ts';
import { openHandover } from './links.ts';

/** How long a line stays under a board that has no room for the chat beside it. */
const LINE_LASTS = 8_000;
const NARROW = 30;
const OVERLAY = { width: 78, height: 8 };

/** Ctrl+T opens the chat, since every letter means something in one game or another. */
export function extrasAt(context: LoungeContext, table: SomeTable): LoungeExtras {
  const { arcade, screens, lounge } = context;
  const watching = table.current.seat === null;
  const talks = !watching && table.current.players.length > 1;
  const whoseBoard = terminalGames[table.game].watching?.(table.current.players[0]?.name ?? '') ?? '';
  const chat = new ChatBox(context, table.id);
  let open = false;
  let inSight = false;
  let latest: { readonly line: ChatLine | undefined; readonly since: number } = {
    line: lounge.current.tableChat.at(-1),
    since: -Infinity,
  };

  const openChat = (): void => void (open = true);
  const closeChat = (): void => void (open = false);
  const stopWatching = (): void => void table.command('leave');

  function lastWord(canvas: Canvas): string | null {
    const line = lounge.current.tableChat.at(-1);
    if (line?.date !== latest.line?.date || line?.text !== latest.line?.text) latest = { line, since: canvas.now };
    const left = latest.since + LINE_LASTS - canvas.now;
    if (!line || left <= 0 || inSight) return null;
    canvas.redrawIn(left);
    const answer = line.from.id === lounge.current.me.id ? '' : '  (Ctrl+T to answer)';
    return clipped(`${line.from.name}: ${line.text}`, canvas.width - 2 - answer.length) + answer;
  }

  function drawOver(canvas: Canvas): Rect {
    const area = {
      ...OVERLAY,
      x: Math.floor((canvas.width - OVERLAY.width) / 2),
      y: canvas.height - 1 - OVERLAY.height,
    };
    canvas.fill(area, { bg: canvas.theme.panel });
    return area;
  }

  return {
    talks,
    exit: watching ? { keys: 'Esc', does: 'stop watching', run: stopWatching } : null,
    key(key) {
      arcade.dismissNotice();
      if (watching && key === 'escape') stopWatching();
      else if (key === 'talk') open = talks && !open;
      else if (!open) return false;
      else if (key === 'escape') closeChat();
      else {
        chat.key(key);
        if (key === 'enter') closeChat();
      }
      return true;
    },
    typing: () => open,
    paste(text) {
      if (open) for (const key of keysOfPaste(text)) chat.key(key);
      return open;
    },
    keys: () => (talks ? [{ keys: 'Ctrl+T', does: 'chat', run: openChat }] : []),
    items: () => [
      ...(talks ? [{ label: 'Chat', detail: 'Ctrl+T', run: openChat }] : []),
      { label: 'Continue on another device', run: () => openHandover(context) },
      ...(lounge.current.me.host ? [{ label: 'Host controls', run: () => screens.open(hostScreen(context)) }] : []),
    ],
    remark(canvas) {
      const word = lastWord(canvas);
      // The changes of rating need the row more.
      const remark =
        arcade.notice ?? word ?? (watching && !table.current.ratings ? `You are watching.${whoseBoard}` : null);
      return remark && clipped(remark, canvas.width - 2);
    },
    draw(canvas, place) {
      inSight = place !== null;
      if (open) canvas.target(canvas, { press: closeChat });
      const area = place ?? (open ? drawOver(canvas) : null);
      if (area)
        chat.draw(canvas, area, {
          active: open,
          invitation: area.width < NARROW ? 'Ctrl+T' : 'Ctrl+T to chat',
          focus: openChat,
        });
      if (!open) return;
      drawFooter(canvas, [
        { keys: 'Enter', does: chat.takesText ? 'send' : 'say a phrase', run: () => chat.send() },
        { keys: 'Up/Down', does: 'scroll' },
        { keys: 'Esc', does: 'back to the game', run: closeChat },
      ]);
    },
  };
}
