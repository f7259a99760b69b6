import type { Size } from '../widgets/canvas.ts';
import type { Row } from './cards.ts';
import { CARD_WIDTH } from './cards.ts';

export const GUTTER = 3;
const WIDEST = 124;

export interface CardLayout {
  readonly columns: readonly Row[][];
  /** Of one column. */
  readonly width: number;
  readonly height: number;
}

/** Each card goes under the shortest column. An airy card has a blank line after each row. */
function columnsOf(cards: readonly Row[][], count: number, airy: boolean): Row[][] {
  const columns = Array.from({ length: count }, (): Row[] => []);
  for (const card of cards) {
    const rows = airy ? card.flatMap((row) => [row, []]) : card;
    columns.reduce((a, b) => (b.length < a.length ? b : a)).push(...rows, []);
  }
  return columns.filter(({ length }) => length > 0).map((rows) => rows.slice(0, airy ? -2 : -1));
}

/** The most generous layout that fits, or else the shortest. */
export function layOutCards(room: Size, cardsAt: (width: number) => Row[][]): CardLayout {
  const widthFor = (count: number): number => Math.min(WIDEST, Math.floor((room.width - 1) / count) - GUTTER);
  const layout = (count: number, airy: boolean): CardLayout => {
    const width = widthFor(count);
    const columns = columnsOf(cardsAt(width), count, airy);
    return { columns, width, height: Math.max(0, ...columns.map(({ length }) => length)) };
  };
  const most = widthFor(2) >= CARD_WIDTH ? 2 : 1;
  const generous = widthFor(1) > CARD_WIDTH ? [layout(1, true), layout(most, true), layout(1, false)] : [];
  return generous.find(({ height }) => height <= room.height) ?? layout(most, false);
}
