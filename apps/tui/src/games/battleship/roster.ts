import type { Chart } from '@crosscade/client/battleship';
import type { Canvas, Rect, Span } from '../../widgets/canvas.ts';

const COLUMN_WIDTH = 17;

/** Which ships are left, under their grid. A fleet too large to be named there is shown by its hulls alone. */
export function drawRoster(canvas: Canvas, area: Rect, { roster }: Chart, own: boolean): void {
  const { dim, bad, good, text } = canvas.theme;
  const lost = own ? bad : good;
  const columns = Math.floor(area.width / COLUMN_WIDTH);
  const fitsNamed = ({ name, length }: Chart['roster'][number]): boolean => name.length + length + 2 <= COLUMN_WIDTH;
  const named = roster.length <= columns * area.height && roster.every(fitsNamed);
  let [x, y] = [0, 0];
  for (const { name, length, sunk } of roster) {
    const width = named ? COLUMN_WIDTH : length + 1;
    if (x + width > area.width) [x, y] = [0, y + 1];
    if (y >= area.height) return;
    const hull: Span = [(sunk ? 'x' : '■').repeat(length), { fg: sunk ? lost : text }];
    canvas.write(area.x + x, area.y + y, named ? [hull, [` ${name}`, { fg: sunk ? lost : dim }]] : [hull]);
    x += width;
  }
}
