import type { Key } from '@crosscade/client';
import type { Canvas, Span } from '../../widgets/canvas.ts';
import { centredIn } from '../../widgets/canvas.ts';
import type { Button } from '../../widgets/chrome.ts';
import { drawButtons, drawFooter, drawHeader, drawNotice, drawParagraph } from '../../widgets/chrome.ts';
import { steppedFocus } from '../../widgets/list.ts';
import type { QrCode } from '../../widgets/qr-code.ts';
import { drawQrCode, qrCode, qrFits, qrSize } from '../../widgets/qr-code.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import { wrapped } from '../../widgets/text.ts';
import type { LoungeContext } from './context.ts';

/** A link to pass on, and what to say of it. */
export interface LinkPoster {
  readonly title: string;
  readonly label: string;
  readonly link: string;
  /** The command that does the same over ssh. */
  readonly ssh?: string;
  readonly paragraphs: readonly Span[];
  readonly buttons: readonly Button[];
  /** What Esc does. */
  readonly exit: Button;
}

const WORDS_WIDTH = { least: 34, most: 44 };
const GAP = 3;

/** For a code that does not fit beside the words. */
function qrScreen(screens: ScreenStack, code: QrCode, inverted: boolean): Screen {
  const back = (): void => screens.close(screen);
  const screen: Screen = {
    key: back,
    draw(canvas) {
      const room = { x: 0, y: 0, width: canvas.width, height: canvas.height - 1 };
      const { width, height } = qrSize(code, canvas.theme);
      const advice = `The QR code needs ${width}x${height + 1}: enlarge the terminal, or make its letters smaller.`;
      if (qrFits(code, canvas.theme, room)) drawQrCode(canvas, room, code, inverted);
      else drawParagraph(canvas, centredIn(room, { width: room.width, height: 2 }), advice);
      drawFooter(canvas, [{ keys: 'Esc', does: 'back', run: back }]);
    },
  };
  return screen;
}

/** The link has rows to itself and no frame beside it, so that it can be selected whole. */
export function poster({ arcade, screens, lounge }: LoungeContext, read: () => LinkPoster): Screen {
  let encoded: { readonly link: string; readonly code: QrCode | null } | null = null;
  let buttons: readonly Button[] = [];
  /** On none at first, since one Enter too many must not withdraw an invite or open a port to the network. */
  let focus = -1;
  let inverted = false;

  function key(pressed: Key): void {
    arcade.dismissNotice();
    if (pressed === 'escape') read().exit.run();
    else if (pressed === 'enter' || pressed === 'space') buttons[focus]?.run();
    else if (/^i$/i.test(pressed)) inverted = !inverted;
    else focus = steppedFocus(focus, buttons.length, { left: 'up', right: 'down' }[pressed] ?? pressed) ?? focus;
  }

  function draw(canvas: Canvas): void {
    const { theme } = canvas;
    const { title, label, link, ssh, paragraphs, exit, ...content } = read();
    if (encoded?.link !== link) encoded = { link, code: qrCode(link) };
    const { code } = encoded;
    const ways = [`${label}: ${link}`, ...(ssh === undefined ? [] : [`SSH: ${ssh}`])];
    const linkLines = ways.flatMap((way) => wrapped(way, canvas.width).slice(0, 3));
    const linkRows = linkLines.length;
    const most = { width: canvas.width - WORDS_WIDTH.least - GAP - 2, height: canvas.height - 3 - linkRows };
    const beside = code && qrFits(code, theme, most) ? code : null;
    const left = beside ? qrSize(beside, theme).width + GAP : 0;
    const width = beside ? Math.min(WORDS_WIDTH.most, canvas.width - left - 2) : 64;
    const apart =
      code && !beside
        ? [{ label: 'Show the QR code', run: () => screens.open(qrScreen(screens, code, inverted)) }]
        : [];
    buttons = [...apart, ...content.buttons, exit];
    focus = Math.min(focus, buttons.length - 1);
    const lines = paragraphs.flatMap(([text, style]) =>
      [...wrapped(text, width).slice(0, 4), ''].map((line): Span => [line, style]),
    );
    const tall = lines.length + buttons.length;
    const height = Math.min(most.height, Math.max(tall, beside ? qrSize(beside, theme).height : 0));
    const block = centredIn(canvas, { width: left + width, height: height + 1 + linkRows });
    const words = centredIn({ ...block, x: block.x + left, width, height }, { width, height: tall });
    drawHeader(canvas, title, theme.good, `You are ${lounge.current.me.name}`);
    if (beside) drawQrCode(canvas, { ...block, width: left - GAP, height }, beside, inverted);
    lines.forEach((line, row) => canvas.centre(words, words.y + row, [line]));
    for (const [index, button] of buttons.entries())
      drawButtons(canvas, { ...words, y: words.y + lines.length + index }, [button], theme.brand, focus - index);
    for (const [row, line] of linkLines.entries())
      canvas.centre(canvas, block.y + height + 1 + row, [[line, { fg: theme.good, bold: true }]]);
    drawNotice(canvas, arcade.notice);
    drawFooter(canvas, [
      { keys: 'Shift+drag', does: 'select' },
      { keys: 'Up/Down', does: 'choose' },
      ...(theme.coloured ? [] : [{ keys: 'I', does: 'invert the code', run: () => key('i') }]),
      { keys: 'Esc', does: exit.label.toLowerCase(), run: exit.run },
    ]);
  }

  return { key, draw };
}
