import type { Tally } from '@crosscade/ai/battleship/analysis';
import type { Point } from '../../../platform/input.ts';
import type { Canvas, Rect } from '../../../widgets/canvas.ts';
import { inset } from '../../../widgets/canvas.ts';
import { drawFrame } from '../../../widgets/chrome.ts';
import { accentOf } from '../../../widgets/theme.ts';

interface TallyChart {
  readonly tallies: readonly Tally[];
  /** How many there will be, once every shot has been judged. */
  readonly count: number;
  readonly current: number;
  readonly pick: (index: number) => void;
}

const AXIS_WIDTH = 3;
const LEGEND_WIDTH = 28;

/** The three running totals over a round, each in a mark of its own, with their values at the current shot. */
export function drawTallies(canvas: Canvas, area: Rect, { tallies, count, current, pick }: TallyChart): void {
  const { theme } = canvas;
  const series = [
    { key: 'possible', mark: '+', fg: theme.dim, means: 'at best' },
    { key: 'expected', mark: '○', fg: accentOf(theme, 'battleship'), means: 'as aimed' },
    { key: 'hits', mark: '●', fg: theme.brand, means: 'as it fell' },
  ] as const;
  const inside = inset(drawFrame(canvas, area, { title: 'Hits so far' }), 1, 0);
  const { x, y } = { x: inside.x + AXIS_WIDTH, y: inside.y };
  const [width, height] = [inside.width - AXIS_WIDTH, inside.height - series.length - 1];
  const last = tallies.at(-1);
  const top = Math.ceil(Math.max(1, last?.possible ?? 0, last?.hits ?? 0));
  const indexAt = (column: number): number => Math.round((column * (count - 1)) / (width - 1));
  const cursor = x + Math.round((current * (width - 1)) / Math.max(1, count - 1));

  canvas.write(inside.x, y, [[String(top).padStart(2), { fg: theme.dim }]]);
  canvas.write(inside.x, y + height - 1, [[' 0', { fg: theme.dim }]]);
  canvas.fill({ x, y: y + height, width, height: 1 }, { fg: theme.line }, '─');
  canvas.fill({ x: cursor, y, width: 1, height }, { fg: theme.line }, '│');
  canvas.put(cursor, y + height, '▲');
  for (const [row, { key, mark, fg, means }] of series.entries()) {
    for (let column = 0; column < width; column++) {
      const value = tallies[indexAt(column)]?.[key];
      if (value !== undefined) canvas.put(x + column, y + Math.round((1 - value / top) * (height - 1)), mark, { fg });
    }
    const value = tallies[current]?.[key].toFixed(key === 'hits' ? 0 : 1) ?? '';
    canvas.write(inside.x, y + height + 1 + row, [
      [`${mark} ${key.padEnd(8)}`, { fg }],
      [value.padStart(6), { bold: true }],
      [inside.width < LEGEND_WIDTH ? '' : `  ${means}`, { fg: theme.dim }],
    ]);
  }
  const point = (at: Point): void => pick(indexAt(at.x - x));
  canvas.target({ x, y, width, height: height + 1 }, { press: point, drag: point });
}
