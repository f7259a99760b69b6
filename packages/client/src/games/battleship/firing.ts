import type { Cell, FirstRow } from '@crosscade/core/games/battleship';
import {
  cellAt,
  cellName,
  columnOf,
  COLUMNS,
  hasFiredAt,
  parseCell,
  rowOf,
  SIZE,
} from '@crosscade/core/games/battleship';
import type { Key } from '../../play/presenter.ts';
import { ARROWS, clamp } from '../../play/presenter.ts';
import type { BattleshipUi, FiringIntent, Sea, SeaStep } from './ui.ts';
import { edited } from './ui.ts';

/** The rules would take a repeated shot as a wasted turn. It is here that a person is kept from sending one. */
export function onIntent(
  before: BattleshipUi,
  { snapshot, settings, pending }: Sea,
  { type, cell }: FiringIntent,
): SeaStep {
  const ui = { ...before, cursor: cell, typed: '' };
  if (type === 'aim' || snapshot.seat === null) return { ui };
  if (pending.some((move) => move.type === 'fire' && move.cell === cell)) return { ui };
  if (!hasFiredAt(snapshot.view.shots, snapshot.seat, cell)) return { ui, move: { type: 'fire', cell } };
  return { ui, notice: `You have already fired at ${cellName(cell, settings.firstRow)}.` };
}

export function onLine(ui: BattleshipUi, stage: Sea, text: string): SeaStep {
  const cell = parseCell(text, stage.settings.firstRow);
  return cell.ok
    ? onIntent(ui, stage, { type: 'fire', cell: cell.value })
    : { ui: { ...ui, typed: '' }, notice: cell.reason };
}

/** Follows as much of a coordinate as has been typed: a letter gives the column, and a number the row. */
function followed(cursor: Cell, typed: string, firstRow: FirstRow): Cell {
  const column = COLUMNS.indexOf(/[a-z]/i.exec(typed)?.[0].toUpperCase() ?? '?');
  const row = Number(/\d+/.exec(typed)?.[0] ?? NaN) - firstRow;
  return cellAt(column < 0 ? columnOf(cursor) : column, row >= 0 && row < SIZE ? row : rowOf(cursor));
}

/** A coordinate has one letter and one number, so a second of either starts a new one. */
const isOneCoordinate = (typed: string): boolean => /^(\p{L} *\d*|\d+ *\p{L}?) *$/u.test(typed);

export function onKey(ui: BattleshipUi, stage: Sea, key: Key): SeaStep | null {
  const arrow = ARROWS[key];
  if (arrow) {
    const [column, row] = [columnOf(ui.cursor) + arrow[0], rowOf(ui.cursor) + arrow[1]];
    return onIntent(ui, stage, { type: 'aim', cell: cellAt(clamp(column, 0, SIZE - 1), clamp(row, 0, SIZE - 1)) });
  }
  if (key === 'enter' || (key === 'space' && ui.typed === '')) {
    return ui.typed === '' ? onIntent(ui, stage, { type: 'fire', cell: ui.cursor }) : onLine(ui, stage, ui.typed);
  }
  const longer = edited(ui.typed, key);
  if (longer === null) return null;
  const typed = longer === '' || isOneCoordinate(longer) ? longer : key;
  return { ui: { ...ui, typed, cursor: followed(ui.cursor, typed, stage.settings.firstRow) } };
}
