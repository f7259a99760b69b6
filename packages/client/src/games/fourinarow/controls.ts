import type { Column } from '@crosscade/core/games/fourinarow';
import { COLUMNS, fullProblem } from '@crosscade/core/games/fourinarow';
import type { Key, Stage, Step } from '../../play/presenter.ts';
import { clamp } from '../../play/presenter.ts';

export interface FourInARowUi {
  readonly cursor: Column;
}

/** `point` moves the cursor; `drop` plays the column. */
export interface FourInARowIntent {
  readonly type: 'point' | 'drop';
  readonly column: Column;
}

type FourInARowStage = Stage<'fourinarow'>;
type FourInARowStep = Step<'fourinarow', FourInARowUi>;

const STEPS: Readonly<Record<Key, number | undefined>> = { left: -1, right: 1, home: -7, end: 7 };

const readColumn = (text: string): Column | undefined => COLUMNS.find((column) => String(column) === text);

export function onIntent(
  _ui: FourInARowUi,
  { snapshot }: FourInARowStage,
  { type, column }: FourInARowIntent,
): FourInARowStep {
  const ui = { cursor: column };
  if (type === 'point') return { ui };
  const notice = fullProblem(snapshot.view.moves, column);
  return notice ? { ui, notice } : { ui, move: { column } };
}

export function onKey(ui: FourInARowUi, stage: FourInARowStage, key: Key): FourInARowStep | null {
  if (key === 'enter' || key === 'space') return onIntent(ui, stage, { type: 'drop', column: ui.cursor });
  const step = STEPS[key];
  const cursor = step === undefined ? readColumn(key) : clamp(ui.cursor + step, 1, COLUMNS.length);
  return cursor === undefined ? null : { ui: { cursor } };
}

export function onLine(ui: FourInARowUi, stage: FourInARowStage, text: string): FourInARowStep {
  const column = readColumn(text.normalize('NFKC').trim());
  if (column === undefined) return { ui, notice: 'Name a column from 1 to 7, counted from the left.' };
  return onIntent(ui, stage, { type: 'drop', column });
}
