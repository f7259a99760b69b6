import type { Millis } from '@crosscade/core/kernel';
import type { Point } from '../platform/input.ts';
import { asciiFor, clipped, glyphsOf, glyphWidth, widthOf } from './text.ts';
import type { Colour, Theme } from './theme.ts';
import { faded } from './theme.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** Without a `bg`, a cell keeps the one that it has. */
export interface Style {
  readonly fg?: Colour;
  readonly bg?: Colour;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export interface Cell extends Required<Style> {
  readonly glyph: string;
  /** 0 for the cell that the wide glyph before it spills into. */
  readonly width: 0 | 1 | 2;
}

export type Span = readonly [text: string, style?: Style];

/** What a part of the screen does under the mouse. After a press it hears the drag and the release, wherever they go. */
export interface Target {
  press(at: Point): void;
  drag?(at: Point): void;
  release?(at: Point): void;
  rightPress?(at: Point): void;
  /** The wheel, clockwise for 1. */
  spin?(by: 1 | -1, at: Point): void;
}

export const spansWidth = (spans: readonly Span[]): number => spans.reduce((sum, [text]) => sum + widthOf(text), 0);

export const centredIn = (area: Rect, { width, height }: Size): Rect => ({
  x: area.x + Math.floor((area.width - width) / 2),
  y: area.y + Math.floor((area.height - height) / 2),
  width,
  height,
});

export const inset = ({ x, y, width, height }: Rect, across: number, down: number): Rect => ({
  x: x + across,
  y: y + down,
  width: width - 2 * across,
  height: height - 2 * down,
});

export const holds = ({ x, y, width, height }: Rect, at: Point): boolean =>
  at.x >= x && at.x < x + width && at.y >= y && at.y < y + height;

/** Without colour nothing can fade, so lines become dots and solid blocks a light shade. */
const thinned = (glyph: string): string => (/[─-╿]/.test(glyph) ? '·' : /[▀-▟]/.test(glyph) ? '░' : glyph);

/** One frame: its cells, what can be clicked in it, and when it goes out of date. Drawing off its edge is harmless. */
export class Canvas implements Rect {
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  readonly height: number;
  readonly theme: Theme;
  readonly now: Millis;
  rows: readonly Cell[][];
  #targets: { readonly area: Rect; readonly target: Target }[] = [];
  #lifetime = Infinity;
  #veiled = false;

  constructor({ width, height }: Size, theme: Theme, now: Millis) {
    const blank: Cell = { glyph: ' ', width: 1, fg: theme.text, bg: theme.ground, bold: false, inverse: false };
    this.width = width;
    this.height = height;
    this.theme = theme;
    this.now = now;
    this.rows = Array.from({ length: height }, () => new Array<Cell>(width).fill(blank));
  }

  /** Infinite unless something in the frame moves, so that an idle screen runs no timer. */
  get lifetime(): Millis {
    return this.#lifetime;
  }

  /** Whether what is drawn now lies on top of a screen in the background. */
  get veiled(): boolean {
    return this.#veiled;
  }

  redrawIn(delay: Millis): void {
    this.#lifetime = Math.min(this.#lifetime, delay);
  }

  /** Gives the columns that the glyph took. */
  put(x: number, y: number, wanted: string, style: Style = {}): number {
    const glyph = this.theme.unicode ? wanted : asciiFor(wanted);
    const width = glyphWidth(glyph);
    const row = this.rows[y];
    const under = row?.[x];
    if (!row || !under || x + width > this.width) return width;
    // Half of a wide glyph cannot be shown.
    const before = x > 0 ? row[x - 1] : undefined;
    const after = row[x + width];
    if (before?.width === 2) row[x - 1] = { ...before, glyph: ' ', width: 1 };
    if (after?.width === 0) row[x + width] = { ...after, glyph: ' ', width: 1 };
    const { fg = this.theme.text, bg = under.bg, bold = false, inverse = false } = style;
    row[x] = { glyph, width, fg, bg, bold, inverse };
    if (width === 2) row[x + 1] = { glyph: '', width: 0, fg, bg, bold, inverse };
    return width;
  }

  /** Gives the line that it wrote, which ends in an ellipsis where there was no more room. */
  write(x: number, y: number, spans: readonly Span[], room = this.width - x): Rect {
    let width = 0;
    for (const [text, style] of spans) {
      for (const glyph of glyphsOf(clipped(text, room - width))) width += this.put(x + width, y, glyph, style);
    }
    return { x, y, width, height: 1 };
  }

  centre(area: Pick<Rect, 'x' | 'width'>, y: number, spans: readonly Span[]): Rect {
    const margin = Math.max(0, Math.floor((area.width - spansWidth(spans)) / 2));
    return this.write(area.x + margin, y, spans, area.width - margin);
  }

  fill({ x, y, width, height }: Rect, style: Style, glyph = ' '): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, glyph, style);
    }
  }

  /** Puts all that is drawn so far in the background and out of the mouse's reach, for a dialog to go on top. */
  veil(): void {
    const veiled = ({ glyph, width, fg, bg, inverse }: Cell): Cell => {
      const [ink, ground] = [faded(this.theme, inverse ? bg : fg), faded(this.theme, inverse ? fg : bg)];
      return {
        glyph: this.theme.coloured ? glyph : thinned(glyph),
        width,
        fg: ink,
        bg: ground,
        bold: false,
        inverse: false,
      };
    };
    for (const row of this.rows) row.forEach((cell, x) => (row[x] = veiled(cell)));
    this.#targets = [];
    this.#veiled = true;
  }

  /** A frame that has been shown is kept for its targets alone. Its cells are cheap to collect only while they are young. */
  dropCells(): void {
    this.rows = [];
  }

  target(area: Rect, target: Target): void {
    this.#targets.push({ area, target });
  }

  targetAt(at: Point): Target | null {
    return this.#targets.findLast(({ area }) => holds(area, at))?.target ?? null;
  }
}
