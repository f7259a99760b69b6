// Where the lobby's panes lie, and what is drawn in them.
import type { Key, OpenOffer } from '@crosscade/client';
import { isLoopback, sshCommand } from '@crosscade/client';
import type { Canvas, Rect, Size, Span } from '../../widgets/canvas.ts';
import { centredIn, inset, spansWidth } from '../../widgets/canvas.ts';
import { drawFrame, drawParagraph } from '../../widgets/chrome.ts';
import type { Item, List } from '../../widgets/list.ts';
import { drawPixels, sprite } from '../../widgets/pixels.ts';
import { drawQrCode, qrCode, qrFits, qrSize } from '../../widgets/qr-code.ts';
import { accentOf } from '../../widgets/theme.ts';
import { matchName, THIS_MACHINE_ONLY } from '../../wording.ts';
import type { LoungeContext } from './context.ts';
import { lanButtons } from './links.ts';

interface LobbyPlan {
  readonly players: Rect;
  /** What there is to do. */
  readonly actions: Rect;
  /** The actions are one column with a line about each thing, and not two columns of bare labels. */
  readonly roomy: boolean;
  readonly matches: Rect;
  readonly chat: Rect;
  /** For the lounge's QR code, where there is room for a third column. */
  readonly qr: Rect | null;
}

/** In each of the actions' two columns. */
const actionRows = (thingsToDo: number): number => Math.max(4, Math.ceil(thingsToDo / 2));

const ROOMY = { width: 50, height: 36 };
const QR_WIDTH = 39;
const MOST_WIDTH = 170;

/** Under the header and the address, and above a row of remarks and the footer. */
export function planLobby(screen: Size, liveMatches: number, thingsToDo: number): LobbyPlan {
  const width = Math.min(screen.width, MOST_WIDTH);
  const [x, y, height] = [Math.floor((screen.width - width) / 2), 2, screen.height - 4];
  const qr = width >= 130 && height >= 26 ? { x: x + width - QR_WIDTH, y, width: QR_WIDTH, height } : null;
  const shared = width - (qr?.width ?? 0);
  const left = { x, width: Math.max(42, Math.floor(shared * 0.45)) };
  const right = { x: x + left.width, width: shared - left.width };
  const roomy = left.width >= ROOMY.width && height >= ROOMY.height;
  const actions = 2 + (roomy ? 2 * thingsToDo : actionRows(thingsToDo));
  const matches = 2 + Math.max(1, Math.min(liveMatches, Math.floor(height / 5)));
  return {
    players: { ...left, y, height: height - actions },
    actions: { ...left, y: y + height - actions, height: actions },
    matches: { ...right, y, height: matches },
    chat: { ...right, y: y + matches, height: height - matches },
    qr,
    roomy,
  };
}

/** Left and Right between the two columns. Gives whether it moved the focus. */
export function crossActions(list: List, items: readonly Item[], key: Key): boolean {
  const rows = actionRows(items.length);
  const index = list.focusAmong(items);
  const across = key === 'left' ? index - rows : key === 'right' && index < rows ? index + rows : -1;
  if (across >= 0) list.focusOn(items[across] ?? items.at(-1));
  return across >= 0;
}

export function drawActions(canvas: Canvas, area: Rect, list: List, items: readonly Item[], roomy: boolean): void {
  const rows = actionRows(items.length);
  const width = roomy ? area.width : Math.floor(area.width / 2);
  for (const [index, item] of items.entries()) {
    const [column, row] = roomy ? [0, 2 * index] : [Math.floor(index / rows), index % rows];
    const [x, y] = [area.x + column * width, area.y + row];
    list.drawItem(canvas, { x, y, width, height: 1 }, item);
    if (roomy) canvas.write(x + 5, y + 1, [[item.about ?? '', { fg: canvas.theme.dim }]], width - 5);
  }
}

const WORD_ROWS = 5;

/** One row, with the way to a wider address while the host has one. */
export function drawAddress(canvas: Canvas, y: number, context: LoungeContext): void {
  const { good, brand } = canvas.theme;
  const [button] = lanButtons(context);
  const face = button ? `  [ ${button.label} ]` : '';
  const { url, house } = context.lounge.current;
  const bySsh: Span[] = house.ssh ? [['  or  '], [sshCommand(house.ssh), { fg: good, bold: true }]] : [];
  const withMore = (more: Span[]): Span[] => [
    ['Lounge: '],
    [url, { fg: good, bold: true }],
    ...more,
    [face, { fg: brand }],
  ];
  const spans = withMore(spansWidth(withMore(bySsh)) <= canvas.width ? bySsh : []);
  const row = canvas.centre(canvas, y, spans);
  if (button) canvas.target({ ...row, x: row.x + row.width - face.length, width: face.length }, { press: button.run });
}

/** The lounge's address as a QR code, for a lobby that has the room. */
export function drawAddressCode(canvas: Canvas, area: Rect, url: string): void {
  const { theme } = canvas;
  const inside = drawFrame(canvas, area, { title: 'Come and play' });
  const code = qrCode(url);
  const fits = code && qrFits(code, theme, { ...inside, height: inside.height - WORD_ROWS });
  const height = fits ? qrSize(code, theme).height : 0;
  const block = centredIn(inside, { width: inside.width, height: height + WORD_ROWS });
  if (fits) drawQrCode(canvas, { ...block, height }, code);
  const advice = isLoopback(url) ? THIS_MACHINE_ONLY : 'Any phone or browser can come in by this address.';
  const words = inset({ ...block, y: block.y + height + 1, height: WORD_ROWS - 1 }, 2, 0);
  drawParagraph(canvas, words, advice, { fg: theme.dim });
}

const TERMINAL_AND_PHONE = [
  '###############              ',
  '#             #        ######',
  '# o           #        #    #',
  '#  o          #        # oo #',
  '# o  ooo      # - - -  # oo #',
  '#             #        #    #',
  '###############        #    #',
  '      ###              ######',
  '   #########           ######',
];
const PICTURE = { width: 29, height: TERMINAL_AND_PHONE.length };
const PICTURE_ROWS = 6;
const WORDS = { width: 38, height: 2 };

/** The list of players in an empty lounge. */
export function drawNobody(canvas: Canvas, area: Rect): void {
  const { dim, good, brand } = canvas.theme;
  const block = centredIn(inset(area, 1, 0), { width: WORDS.width, height: PICTURE_ROWS + WORDS.height });
  const picture = sprite(TERMINAL_AND_PHONE, { '#': dim, o: good, '-': brand });
  drawPixels(canvas, { x: centredIn(block, PICTURE).x, y: block.y }, PICTURE, picture);
  const words = { ...WORDS, x: block.x, y: block.y + PICTURE_ROWS };
  drawParagraph(canvas, words, 'Nobody else is here yet. Pass on the address, or make an invite.', { fg: dim });
}

const HOURGLASS = [
  '#########',
  ' #sssss# ',
  '  #sss#  ',
  '   #s#   ',
  '   # #   ',
  '  # s #  ',
  ' # sss # ',
  '#########',
];

/** A challenge that is out, or the wait for a quick match, and the `ways` to end it. */
export function drawWaiting(canvas: Canvas, area: Rect, { offer: { terms }, status }: OpenOffer, ways: List): void {
  const { theme } = canvas;
  const accent = accentOf(theme, terms.game);
  const { y: top } = centredIn(area, { width: area.width, height: 13 });
  const rows = (y: number, height: number): Rect => ({ ...area, y: top + y, height });
  const size = { width: 9, height: HOURGLASS.length };
  drawPixels(canvas, { x: centredIn(area, size).x, y: top }, size, sprite(HOURGLASS, { '#': theme.dim, s: accent }));
  const used = drawParagraph(canvas, rows(5, 2), status, { bold: true });
  drawParagraph(canvas, rows(5 + used, 3), matchName(terms), { fg: accent });
  ways.draw(canvas, centredIn(rows(11, ways.length), { width: 32, height: ways.length }));
}
