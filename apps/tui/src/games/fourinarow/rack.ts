import type { Column, Moves } from '@crosscade/core/games/fourinarow';
import { COLUMNS, discsOf, winningLines } from '@crosscade/core/games/fourinarow';
import type { Canvas, Rect, Size, Span } from '../../widgets/canvas.ts';
import type { Theme } from '../../widgets/theme.ts';
import type { Look, RackState } from './look.ts';
import { painted } from './painted.ts';
import { sketched } from './sketched.ts';

const lookOf = ({ coloured, unicode }: Theme): Look => (coloured && unicode ? painted : sketched);

const underNumbers = (area: Rect): Rect => ({ ...area, y: area.y + 1, height: area.height - 1 });

export function rackSize(theme: Theme, room: Size): Size {
  const { width, height } = lookOf(theme).size({ ...room, height: room.height - 1 });
  return { width, height: height + 1 };
}

export function stateOf(moves: Moves): RackState {
  const discs = discsOf(moves);
  return { discs, ghost: null, latest: discs.at(-1) ?? null, winning: winningLines(moves).flat() };
}

export const columnArea = (theme: Theme, area: Rect, column: Column): Rect => ({
  ...area,
  ...lookOf(theme).span(underNumbers(area), column),
});

/** `heading` gives what stands over a column in place of its plain number. */
export function drawRack(canvas: Canvas, area: Rect, state: RackState, heading: (column: Column) => Span | null): void {
  const { theme } = canvas;
  lookOf(theme).draw(canvas, underNumbers(area), state);
  for (const column of COLUMNS)
    canvas.centre(columnArea(theme, area, column), area.y, [heading(column) ?? [String(column), { fg: theme.dim }]]);
}
