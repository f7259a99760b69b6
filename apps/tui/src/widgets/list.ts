import type { Key } from '@crosscade/client';
import type { Canvas, Rect } from './canvas.ts';
import { drawScrollMarks } from './chrome.ts';
import { clipped, widthOf } from './text.ts';
import type { Colour } from './theme.ts';

export interface Item {
  readonly label: string;
  /** Tells apart items whose labels may be the same. */
  readonly id?: string;
  readonly detail?: string;
  /** More about it, for a screen that has a line for the item in focus. */
  readonly about?: string;
  readonly colour?: Colour;
  /** A key that picks it from anywhere in the list. */
  readonly shortcut?: Key;
  readonly run: () => void;
}

const STEPS: Readonly<Record<Key, number>> = { up: -1, backtab: -1, down: 1, tab: 1 };

/** Where a key moves the focus in a column of `count` things, going round at the ends. Null for any other key. */
export function steppedFocus(focus: number, count: number, key: Key): number | null {
  if (key === 'home' || key === 'end') return key === 'home' ? 0 : count - 1;
  const step = STEPS[key];
  return step === undefined ? null : (focus + step + count) % count;
}

const idOf = ({ id, label }: Item): string => id ?? label;

/** Where the details of these items begin, in rows of this width. */
export function detailColumn(items: readonly Item[], width: number): number {
  const widest = Math.max(0, ...items.map(({ label, detail }) => (detail ? widthOf(label) : 0)));
  return 3 + Math.min(widest, Math.floor(width / 2)) + 3;
}

/** A column of things to pick from. The focus stays on its item while others come and go. */
export class List {
  /** False while the keys go elsewhere on the screen, which hides the focus. */
  active = true;
  readonly #items: () => readonly Item[];
  readonly #colour: Colour | undefined;
  #focused: string | null = null;
  #row = 0;

  /** `colour` is for the bar on an item that has none of its own. */
  constructor(items: () => readonly Item[], colour?: Colour) {
    this.#items = items;
    this.#colour = colour;
  }

  get length(): number {
    return this.#items().length;
  }

  get focused(): Item | undefined {
    const items = this.#items();
    return items[this.#focusIn(items)];
  }

  /** Where the focus is among some of its items, or -1. */
  focusAmong(items: readonly Item[]): number {
    const { focused } = this;
    return items.findIndex((item) => focused !== undefined && idOf(item) === idOf(focused));
  }

  /** Whether the key would take the focus past an end. */
  leavesBy(key: Key): boolean {
    const items = this.#items();
    const focus = this.#focusIn(items);
    return (key === 'up' && focus === 0) || (key === 'down' && focus >= items.length - 1);
  }

  focusOn(item: Item | undefined): void {
    if (item) this.#focused = idOf(item);
  }

  key(key: Key): void {
    const items = this.#items();
    const focus = this.#focusIn(items);
    const next = items[steppedFocus(focus, items.length, key) ?? -1];
    if (next) this.#focused = idOf(next);
    else if (key === 'enter' || key === 'space') items[focus]?.run();
    else items.find(({ shortcut }) => shortcut === key.toLowerCase())?.run();
  }

  draw(canvas: Canvas, area: Rect, spacing = 1, detailsAt?: number): void {
    const { theme } = canvas;
    const items = this.#items();
    const focus = this.#focusIn(items);
    const room = Math.ceil(area.height / spacing);
    const first = Math.max(0, Math.min(focus - Math.floor(room / 2), items.length - room));
    const column = detailsAt ?? detailColumn(items, area.width);
    for (const [index, item] of items.slice(first, first + room).entries())
      this.drawItem(canvas, { ...area, y: area.y + index * spacing, height: 1 }, item, column);
    drawScrollMarks(canvas, area, first > 0, first + room < items.length, theme.dim);
  }

  /** For a screen that lays the items out itself. Without a `column`, the detail is left out. */
  drawItem(canvas: Canvas, row: Rect, item: Item, column?: number): void {
    const { theme } = canvas;
    const { focused: current } = this;
    const focused = this.active && current !== undefined && idOf(current) === idOf(item);
    const bar = { fg: item.colour ?? this.#colour ?? theme.brand, inverse: true };
    const label = clipped(item.label, ((item.detail ? column : undefined) ?? row.width) - 4);
    if (focused) canvas.fill(row, bar);
    canvas.write(row.x, row.y, [
      [`${focused ? ' ▶ ' : '   '}${label}`, { ...(focused ? bar : { fg: item.colour }), bold: true }],
    ]);
    if (column !== undefined)
      canvas.write(row.x + column, row.y, [[item.detail ?? '', focused ? bar : { fg: theme.dim }]], row.width - column);
    canvas.target(row, { press: () => this.#pick(item) });
  }

  #pick(item: Item): void {
    this.#focused = idOf(item);
    item.run();
  }

  /** When the item in focus goes, the one in its place gets it for good, so that no later arrival slips in under a press. */
  #focusIn(items: readonly Item[]): number {
    const focus = items.findIndex((item) => idOf(item) === this.#focused);
    if (focus >= 0) return (this.#row = focus);
    const row = Math.max(0, Math.min(this.#row, items.length - 1));
    if (this.active || this.#focused !== null) this.focusOn(items[row]);
    return row;
  }
}
