import type { Key } from '@crosscade/client';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import type { Item, List } from '../../widgets/list.ts';
import { deskRows } from './lobby-plan.ts';

/** Left and Right between the two columns. Gives whether it moved the focus. */
export function crossActions(list: List, items: readonly Item[], key: Key): boolean {
  const rows = deskRows(items.length);
  const index = list.focusAmong(items);
  const across = key === 'left' ? index - rows : key === 'right' && index < rows ? index + rows : -1;
  if (across >= 0) list.focusOn(items[across] ?? items.at(-1));
  return across >= 0;
}

export function drawActions(canvas: Canvas, area: Rect, list: List, items: readonly Item[], roomy: boolean): void {
  const rows = deskRows(items.length);
  const width = roomy ? area.width : Math.floor(area.width / 2);
  for (const [index, item] of items.entries()) {
    const [column, row] = roomy ? [0, 2 * index] : [Math.floor(index / rows), index % rows];
    const [x, y] = [area.x + column * width, area.y + row];
    list.drawItem(canvas, { x, y, width, height: 1 }, item);
    if (roomy) canvas.write(x + 5, y + 1, [[item.about ?? '', { fg: canvas.theme.dim }]], width - 5);
  }
}
