import type { KeyHint } from '@crosscade/client';
import type { Canvas, Rect, Span, Style } from './canvas.ts';
import { inset, spansWidth } from './canvas.ts';
import { clipped, wrapped } from './text.ts';
import type { Colour } from './theme.ts';

export interface FooterKey extends KeyHint {
  /** What a click on it does. */
  readonly run?: () => void;
}

export interface Button {
  readonly label: string;
  readonly run: () => void;
}

interface FrameLook {
  readonly title?: string;
  readonly colour?: Colour;
  /** A heavy line marks the frame in play, also where there is no colour. */
  readonly heavy?: boolean;
}

/** Gives the room inside it. */
export function drawFrame(canvas: Canvas, area: Rect, { title, colour, heavy = false }: FrameLook = {}): Rect {
  const [topLeft, topRight, bottomLeft, bottomRight, across = '', down] = heavy ? '┏┓┗┛━┃' : '╭╮╰╯─│';
  const { x, y, width, height } = area;
  const style = { fg: colour ?? canvas.theme.line };
  const edge = across.repeat(width - 2);
  canvas.write(x, y, [[`${topLeft}${edge}${topRight}`, style]]);
  canvas.write(x, y + height - 1, [[`${bottomLeft}${edge}${bottomRight}`, style]]);
  for (const side of [x, x + width - 1]) canvas.fill({ x: side, y: y + 1, width: 1, height: height - 2 }, style, down);
  if (title)
    canvas.write(x + 2, y, [[` ${clipped(title, width - 6)} `, { fg: colour ?? canvas.theme.dim, bold: true }]]);
  return inset(area, 1, 1);
}

/** A frame that covers whatever lies under it. Without colour, a margin sets a dialog's apart from what is behind. */
export function drawPanel(canvas: Canvas, area: Rect, look: FrameLook): Rect {
  if (canvas.veiled && !canvas.theme.coloured) canvas.fill(inset(area, -2, -1), {});
  canvas.fill(area, { bg: canvas.theme.panel });
  return drawFrame(canvas, area, look);
}

function drawBar(canvas: Canvas, y: number): void {
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, { bg: canvas.theme.panel });
}

export function drawHeader(canvas: Canvas, title: string, colour: Colour, aside: string): void {
  drawBar(canvas, 0);
  const { width } = canvas.write(0, 0, [[` ${title.toUpperCase()} `, { fg: colour, inverse: true, bold: true }]]);
  const spans: Span[] = [[clipped(aside, canvas.width - width - 3), { fg: canvas.theme.dim }]];
  canvas.write(canvas.width - 1 - spansWidth(spans), 0, spans);
}

/** Where room is short, the keys just before the last give way: the last is how to get out. */
export function drawFooter(canvas: Canvas, keys: readonly FooterKey[]): void {
  const { theme, width, height } = canvas;
  const entries = keys.map(({ keys: name, does, run }) => {
    const spans: Span[] = [
      [name, { fg: theme.brand, bold: true }],
      [` ${does}`, { fg: theme.dim }],
    ];
    return { spans, run };
  });
  const needed = (): number => entries.reduce((sum, { spans }) => sum + spansWidth(spans) + 2, 0);
  while (entries.length > 1 && needed() > width) entries.splice(-2, 1);
  drawBar(canvas, height - 1);
  let x = 1;
  for (const { spans, run } of entries) {
    const written = canvas.write(x, height - 1, spans);
    if (run) canvas.target(written, { press: run });
    x += written.width + 2;
  }
}

/** A centred row of buttons. */
export function drawButtons(canvas: Canvas, row: Rect, buttons: readonly Button[], colour: Colour, focus = -1): void {
  const faces = buttons.map(({ label }, index): Span => {
    if (index !== focus) return [`[ ${label} ]`, { fg: colour }];
    return [` ▶ ${label}  `, { fg: colour, inverse: true, bold: true }];
  });
  let x = row.x + Math.floor((row.width - spansWidth(faces) - 2 * (faces.length - 1)) / 2);
  for (const [index, face] of faces.entries()) {
    const written = canvas.write(x, row.y, [face]);
    canvas.target(written, { press: () => buttons[index]?.run() });
    x += written.width + 2;
  }
}

/** Centres each line, and gives the number of rows used. */
export function drawParagraph(canvas: Canvas, area: Rect, text: string, style: Style = {}): number {
  const lines = wrapped(text, area.width).slice(0, area.height);
  for (const [row, line] of lines.entries()) canvas.centre(area, area.y + row, [[line, style]]);
  return lines.length;
}

/** What went wrong or has changed, on one or two rows that end just above the footer unless told otherwise. */
export function drawNotice(canvas: Canvas, notice: string | null, lastRow = canvas.height - 2): void {
  if (notice === null) return;
  const text = `! ${notice}`;
  const height = Math.min(2, wrapped(text, canvas.width - 2).length);
  const area = { x: 1, y: lastRow + 1 - height, width: canvas.width - 2, height };
  canvas.fill(area, { bg: canvas.theme.ground });
  drawParagraph(canvas, area, text, { fg: canvas.theme.bad, bold: true });
}

/** Arrows to the right of a scrolled area, at each end that has more beyond it. */
export function drawScrollMarks(canvas: Canvas, area: Rect, above: boolean, below: boolean, fg?: Colour): void {
  if (above) canvas.put(area.x + area.width, area.y, '▲', { fg });
  if (below) canvas.put(area.x + area.width, area.y + area.height - 1, '▼', { fg });
}
