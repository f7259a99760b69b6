import type { CalendarDay, Day, Month } from '@crosscade/client';
import { DAILY_GAMES, WEEKDAYS } from '@crosscade/client';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { drawFrame } from '../../widgets/chrome.ts';
import { MARKS } from './summary.ts';

const CELL = 4;

export const CALENDAR = { width: WEEKDAYS.length * CELL + 3, height: 9 };

const markOf = ({ played, solved }: CalendarDay): string =>
  played === 0 ? ' ' : solved === 0 ? MARKS.failed : solved === DAILY_GAMES.length ? MARKS.solved : '·';

export function drawCalendar(canvas: Canvas, area: Rect, month: Month, chosen: Day, open: (day: Day) => void): void {
  const { theme } = canvas;
  const inside = drawFrame(canvas, area, { title: month.title });
  for (const [arrow, day, x] of [
    [' ‹ ', month.earlier, -8],
    [' › ', month.later, -5],
  ] as const)
    if (day)
      canvas.target(canvas.write(area.x + area.width + x, area.y, [[arrow, { fg: theme.brand }]]), {
        press: () => open(day),
      });
  canvas.write(
    inside.x,
    inside.y,
    WEEKDAYS.map((name) => [` ${name.slice(0, 2)} `, { fg: theme.dim }]),
  );
  for (const [row, week] of month.weeks.entries()) {
    for (const [column, cell] of week.entries()) {
      if (!cell) continue;
      const fg = cell.solved > 0 ? theme.good : cell.played > 0 ? theme.bad : cell.ahead ? theme.line : theme.text;
      const text = `${String(cell.number).padStart(3)}${markOf(cell)}`;
      const style = { fg, inverse: cell.day === chosen, bold: cell.day === chosen };
      const written = canvas.write(inside.x + column * CELL, inside.y + 1 + row, [[text, style]]);
      if (!cell.ahead) canvas.target(written, { press: () => open(cell.day) });
    }
  }
}
