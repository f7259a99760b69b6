import type { ShotReview } from '@crosscade/ai/battleship/analysis';
import type { SquareState } from '@crosscade/client/battleship';
import { chartOf } from '@crosscade/client/battleship';
import { must, other } from '@crosscade/core/kernel';
import type { Canvas, Rect, Span, Style } from '../../../widgets/canvas.ts';
import type { Scale } from '../grid.ts';
import { squareIn } from '../grid.ts';
import { SEA } from '../look.ts';

/** From cold to as hot as the best cell. They grow lighter too, so the order does not rest on hue. */
const HEAT = [17, 54, 90, 126, 162, 203, 209, 215, 221, 229];
const FIRST_LIGHT = 5;
const INK = { dark: 16, light: 255 };
const SPENT = 234;
const FIRED = 51;

const SHOT_MARKS: Readonly<Partial<Record<SquareState, Span>>> = {
  miss: [' ○', { fg: SEA.spray }],
  hit: [' X', { fg: SEA.flash, bold: true }],
  sunk: [' #', { fg: SEA.flash, bold: true }],
};

export const HEAT_LEGEND = '% to hit   [ ] fired   < > best   ○ miss   X hit   # sank a ship';

function styleFor({ theme }: Canvas, heat: number): Style {
  if (!theme.coloured) return { inverse: heat >= 0.75, bold: heat >= 0.5 };
  const step = Math.floor(heat * (HEAT.length - 1) + 1e-6);
  return { bg: HEAT[step], fg: step >= FIRST_LIGHT ? INK.dark : INK.light };
}

/** Each cell's chance as a figure, on a ground as hot as that is beside the best. Without colour the hottest are solid. */
export function drawHeatMap(canvas: Canvas, sea: Rect, square: Scale, review: ShotReview): void {
  const { before, shot, chances, best } = review;
  const hottest = Math.max(...chances) || 1;
  const cells = chartOf(before, other(shot.by), null).squares.map(({ cell, state }) => {
    const area = squareIn(sea, square, cell);
    const chance = chances[cell] ?? 0;
    const mark = SHOT_MARKS[state];
    const style = mark ? { ...mark[1], bg: SPENT } : styleFor(canvas, chance / hottest);
    const text = mark?.[0] ?? (chance > 0 ? String(Math.round(chance * 100)) : '·').padStart(2);
    const at = { x: area.x + area.width / 2 + 1 - text.length, y: area.y + Math.floor((area.height - 1) / 2) };
    canvas.fill(area, style);
    canvas.write(at.x, at.y, [[text, style]]);
    return { at, text, style };
  });
  // These come last, since the ones around "100" reach into the cell beside it.
  for (const cell of [...best.cells, shot.cell]) {
    const { at, text, style } = must(cells[cell], 'a cell of the map');
    const fired = cell === shot.cell;
    const look = fired && canvas.theme.coloured ? { fg: INK.dark, bg: FIRED } : style;
    canvas.write(at.x - 1, at.y, [[fired ? `[${text}]` : `<${text}>`, { ...look, bold: true }]]);
  }
}
