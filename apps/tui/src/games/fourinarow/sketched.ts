// The board without colour or without Unicode, where a painted rack would be one solid block.
import { COLUMNS, ROWS } from '@crosscade/core/games/fourinarow';
import { accentOf } from '../../widgets/theme.ts';
import type { Look, Place } from './look.ts';

const CELL = { width: 7, height: 2 };

const SHAPES = {
  unicode: { solid: ['▄██▄', '▀██▀'], hollow: ['╭──╮', '╰──╯'], ghost: [' ░░ ', ' ░░ '] },
  ascii: { solid: ['/##\\', '\\##/'], hollow: ['/""\\', '\\__/'], ghost: [' :: ', ' :: '] },
};

export const sketched: Look = {
  size: () => ({ width: COLUMNS.length * CELL.width + 1, height: ROWS * CELL.height + 1 }),
  span: (area, column) => ({ x: area.x + 1 + (column - 1) * CELL.width, width: CELL.width - 1 }),
  draw(canvas, area, { discs, ghost, latest, winning }) {
    const { theme } = canvas;
    const shapes = theme.unicode ? SHAPES.unicode : SHAPES.ascii;
    const inks = { solid: theme.brand, hollow: accentOf(theme, 'fourinarow') };
    function stamp({ column, row }: Place, indent: number, lines: readonly string[], fg: number): void {
      const y = area.y + Math.round((ROWS - row) * CELL.height);
      for (const [down, line] of lines.entries())
        if (y + down >= area.y) canvas.write(sketched.span(area, column).x + indent, y + down, [[line, { fg }]]);
    }

    canvas.fill({ ...area, y: area.y + area.height - 1, height: 1 }, { fg: theme.line }, '━');
    for (let x = area.x; x < area.x + area.width; x += CELL.width)
      canvas.fill({ x, y: area.y, width: 1, height: area.height - 1 }, { fg: theme.line }, '│');
    for (const column of COLUMNS) {
      for (let row = 1; row <= ROWS; row++) stamp({ column, row }, 2, ['', '··'], theme.line);
    }
    if (latest) stamp(latest, 0, ['      ', '▶    ◀'], theme.text);
    for (const place of winning) stamp(place, 0, ['*    *', '*    *'], theme.good);
    if (ghost) stamp(ghost, 1, shapes.ghost, theme.dim);
    for (const disc of discs) stamp(disc, 1, shapes[disc.side], inks[disc.side]);
  },
};
