import type { Cell } from '@crosscade/core/games/tictactoe';
import { takenProblem } from '@crosscade/core/games/tictactoe';
import type { Key, Stage, Step } from '../../play/presenter.ts';
import { ARROWS, clamp } from '../../play/presenter.ts';

export interface TicTacToeUi {
  readonly cursor: Cell;
}

/** `point` moves the cursor; `mark` plays the cell. */
export interface TicTacToeIntent {
  readonly type: 'point' | 'mark';
  readonly cell: Cell;
}

type TicTacToeStage = Stage<'tictactoe'>;
type TicTacToeStep = Step<'tictactoe', TicTacToeUi>;

const readCell = (text: string): Cell | null => (/^[1-9]$/.test(text) ? Number(text) : null);

export function onIntent(
  _ui: TicTacToeUi,
  { snapshot }: TicTacToeStage,
  { type, cell }: TicTacToeIntent,
): TicTacToeStep {
  const ui = { cursor: cell };
  if (type === 'point') return { ui };
  const notice = takenProblem(snapshot.view.moves, cell);
  return notice ? { ui, notice } : { ui, move: { cell } };
}

export function onKey(ui: TicTacToeUi, stage: TicTacToeStage, key: Key): TicTacToeStep | null {
  if (key === 'enter' || key === 'space') return onIntent(ui, stage, { type: 'mark', cell: ui.cursor });
  const typed = readCell(key);
  if (typed !== null) return { ui: { cursor: typed } };
  const arrow = ARROWS[key];
  if (!arrow) return null;
  const [column, row] = [(ui.cursor - 1) % 3, Math.floor((ui.cursor - 1) / 3)];
  return { ui: { cursor: clamp(row + arrow[1], 0, 2) * 3 + clamp(column + arrow[0], 0, 2) + 1 } };
}

export function onLine(ui: TicTacToeUi, stage: TicTacToeStage, text: string): TicTacToeStep {
  const cell = readCell(text.normalize('NFKC').trim());
  if (cell === null) return { ui, notice: 'Name a cell from 1 to 9, counted row by row from the top left.' };
  return onIntent(ui, stage, { type: 'mark', cell });
}
