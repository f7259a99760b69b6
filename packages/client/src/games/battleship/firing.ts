import type { Cell, Notation } from '@crosscade/core/games/battleship';
import {
  cellAt,
  cellName,
  columnLetters,
  columnOf,
  hasFiredAt,
  isSolo,
  parseCell,
  parseCells,
  rowOf,
  shotsDue,
} from '@crosscade/core/games/battleship';
import { counted } from '../../counting.ts';
import type { Key } from '../../play/presenter.ts';
import { ARROWS, clamp } from '../../play/presenter.ts';
import type { BattleshipUi, FiringIntent, BattleshipStage, BattleshipStep } from './ui.ts';
import { edited, notationAt } from './ui.ts';

const isOnItsWay = ({ pending }: BattleshipStage, cell: Cell): boolean =>
  pending.some((move) =>
    move.type === 'volley' ? move.cells.includes(cell) : move.type === 'fire' && move.cell === cell,
  );

/** The rules would take a repeated shot as a wasted one. It is here that a person is kept from sending it. */
function repeatNotice(stage: BattleshipStage, cell: Cell): string | undefined {
  const { view, seat } = stage.snapshot;
  if (hasFiredAt(view.shots, seat ?? 0, cell)) return `You have already fired at ${cellName(cell, notationAt(stage))}.`;
  return undefined;
}

const dueAt = ({ snapshot }: BattleshipStage): number => shotsDue(snapshot.view, snapshot.seat ?? 0);

/** How far a volley has come, while one is being aimed. */
export const progress = ({ marked }: BattleshipUi, stage: BattleshipStage): string | null =>
  marked.length > 0 ? `${marked.length} of ${dueAt(stage)} marked.` : null;

/** A volley goes off with its last cell. None is marked out of turn, since the rival's volley may yet make it smaller. */
function marking(before: BattleshipUi, stage: BattleshipStage, marked: readonly Cell[]): BattleshipStep {
  if (!stage.myMove && !isSolo(stage.snapshot.view.options)) return { ui: before, notice: 'It is not your turn.' };
  if (marked.length === dueAt(stage)) return { ui: { ...before, marked: [] }, move: { type: 'volley', cells: marked } };
  return { ui: { ...before, marked } };
}

export function onIntent(before: BattleshipUi, stage: BattleshipStage, { type, cell }: FiringIntent): BattleshipStep {
  const ui = { ...before, cursor: cell, typed: '' };
  const { seat, view } = stage.snapshot;
  if (type === 'aim' || seat === null || isOnItsWay(stage, cell)) return { ui };
  const notice = repeatNotice(stage, cell);
  if (notice) return { ui, notice };
  if (!view.options.salvo) return { ui, move: { type: 'fire', cell } };
  const others = ui.marked.filter((marked) => marked !== cell);
  return marking(ui, stage, others.length < ui.marked.length ? others : [...others, cell]);
}

function enterCell(ui: BattleshipUi, stage: BattleshipStage, text: string): BattleshipStep {
  const cell = parseCell(text, notationAt(stage));
  return cell.ok
    ? onIntent(ui, stage, { type: 'fire', cell: cell.value })
    : { ui: { ...ui, typed: '' }, notice: cell.reason };
}

/** A volley's cells come on one line or several. A line with a slip in it adds none, so that it can be typed again. */
export function onLine(ui: BattleshipUi, stage: BattleshipStage, text: string): BattleshipStep {
  if (!stage.snapshot.view.options.salvo) return enterCell(ui, stage, text);
  if (/^back$/i.test(text.trim())) return marking(ui, stage, ui.marked.slice(0, -1));
  const cells = parseCells(text, notationAt(stage));
  if (!cells.ok) return { ui, notice: cells.reason };
  const room = dueAt(stage) - ui.marked.length;
  if (cells.value.length > room)
    return {
      ui,
      notice: `That is ${cells.value.length} cells, and the volley has room for ${counted(room, 'shot', 'shots')}.`,
    };
  const marked = [...ui.marked];
  for (const cell of cells.value) {
    const twice = marked.includes(cell)
      ? `${cellName(cell, notationAt(stage))} can be in a volley only once.`
      : undefined;
    const notice = twice ?? repeatNotice(stage, cell);
    if (notice) return { ui, notice };
    marked.push(cell);
  }
  return marking(ui, stage, marked);
}

/** Follows as much of a coordinate as has been typed: a letter gives the column, and a number the row. */
function followed(cursor: Cell, typed: string, { size, firstRow }: Notation): Cell {
  const column = columnLetters(size).indexOf(/[a-z]/i.exec(typed)?.[0].toUpperCase() ?? '?');
  const row = Number(/\d+/.exec(typed)?.[0] ?? NaN) - firstRow;
  return cellAt(column < 0 ? columnOf(cursor, size) : column, row >= 0 && row < size ? row : rowOf(cursor, size), size);
}

/** A coordinate has one letter and one number, so a second of either starts a new one. */
const isOneCoordinate = (typed: string): boolean => /^(\p{L} *\d*|\d+ *\p{L}?) *$/u.test(typed);

export function onKey(ui: BattleshipUi, stage: BattleshipStage, key: Key): BattleshipStep | null {
  const notation = notationAt(stage);
  const { size } = notation;
  const arrow = ARROWS[key];
  if (arrow) {
    const [column, row] = [columnOf(ui.cursor, size) + arrow[0], rowOf(ui.cursor, size) + arrow[1]];
    return onIntent(ui, stage, {
      type: 'aim',
      cell: cellAt(clamp(column, 0, size - 1), clamp(row, 0, size - 1), size),
    });
  }
  if (key === 'enter' || (key === 'space' && ui.typed === '')) {
    return ui.typed === '' ? onIntent(ui, stage, { type: 'fire', cell: ui.cursor }) : enterCell(ui, stage, ui.typed);
  }
  if (key === 'backspace' && ui.typed === '' && ui.marked.length > 0) return marking(ui, stage, ui.marked.slice(0, -1));
  const longer = edited(ui.typed, key);
  if (longer === null) return null;
  const typed = longer === '' || isOneCoordinate(longer) ? longer : key;
  return { ui: { ...ui, typed, cursor: followed(ui.cursor, typed, notation) } };
}
