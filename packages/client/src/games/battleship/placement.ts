import type { Cell, Fleet, Ship } from '@crosscade/core/games/battleship';
import {
  cellAt,
  cellsOf,
  columnLetters,
  columnOf,
  completeFleet,
  covers,
  fleetProblem,
  parsePosition,
  rowOf,
  shipProblem,
  sizeOf,
} from '@crosscade/core/games/battleship';
import { must, seededRng } from '@crosscade/core/kernel';
import type { Key } from '../../play/presenter.ts';
import { ARROWS, clamp } from '../../play/presenter.ts';
import type { BattleshipUi, PlacementIntent, BattleshipStage, BattleshipStep } from './ui.ts';
import { edited, notationAt, offeredFleet } from './ui.ts';

const inHand = ({ draft, selected }: BattleshipUi): Ship => must(draft[selected], 'the selected ship');

/** For each ship of the draft, why it cannot lie where it does, or null. */
export const draftProblems = ({ draft }: BattleshipUi, { snapshot, settings }: BattleshipStage): (string | null)[] =>
  draft.map((ship, index) => shipProblem(ship, draft.toSpliced(index, 1), snapshot.view.options, settings.firstRow));

function arranged(ui: BattleshipUi, stage: BattleshipStage): BattleshipStep {
  const problems = draftProblems(ui, stage);
  return { ui, notice: problems[ui.selected] ?? problems.find((problem) => problem !== null) ?? undefined };
}

/** Puts the selected ship's cell number `offset` on this cell, or a step from it, as nearly as the edges allow. */
function moved(
  ui: BattleshipUi,
  size: number,
  cell: Cell,
  offset = 0,
  step: readonly [number, number] = [0, 0],
): BattleshipUi {
  const ship = inHand(ui);
  const [column, row] = [columnOf(cell, size) + step[0], rowOf(cell, size) + step[1]];
  const along = (place: number): number => clamp(place - offset, 0, size - ship.length);
  const beside = (place: number): number => clamp(place, 0, size - 1);
  const at =
    ship.direction === 'across' ? cellAt(along(column), beside(row), size) : cellAt(beside(column), along(row), size);
  return { ...ui, draft: ui.draft.with(ui.selected, { ...ship, at }) };
}

function turned(ui: BattleshipUi, size: number, offset = 0): BattleshipUi {
  const ship = inHand(ui);
  const draft = ui.draft.with(ui.selected, { ...ship, direction: ship.direction === 'across' ? 'down' : 'across' });
  return moved({ ...ui, draft }, size, cellsOf(ship, size)[offset] ?? ship.at, offset);
}

const selecting = (ui: BattleshipUi, ship: number): BattleshipUi => ({
  ...ui,
  selected: (ship + ui.draft.length) % ui.draft.length,
});

function grabbed(ui: BattleshipUi, size: number, cell: Cell): BattleshipUi {
  const again = covers(inHand(ui), cell, size);
  const selected = again ? ui.selected : ui.draft.findIndex((ship) => covers(ship, cell, size));
  const held = selected < 0 ? moved(ui, size, cell) : { ...ui, selected };
  return { ...held, grip: { offset: cellsOf(inHand(held), size).indexOf(cell), turns: again } };
}

function dragged(ui: BattleshipUi, size: number, cell: Cell): BattleshipUi {
  if (!ui.grip || cellsOf(inHand(ui), size)[ui.grip.offset] === cell) return ui;
  return { ...moved(ui, size, cell, ui.grip.offset), grip: { ...ui.grip, turns: false } };
}

function launch(ui: BattleshipUi, { snapshot, settings }: BattleshipStage, draft: Fleet): BattleshipStep {
  const notice = fleetProblem(draft, snapshot.view.options, settings.firstRow);
  if (notice) return { ui, notice };
  const ships = draft.map(({ name, at, direction }) => ({ name, at, direction }));
  return { ui: { ...ui, draft, dictated: 0 }, move: { type: 'place', ships } };
}

export function onIntent(before: BattleshipUi, stage: BattleshipStage, intent: PlacementIntent): BattleshipStep {
  const ui = { ...before, typed: '' };
  const size = sizeOf(stage.snapshot.view.options);
  switch (intent.type) {
    case 'grab':
      return arranged(grabbed(ui, size, intent.cell), stage);
    case 'drag':
      return arranged(dragged(ui, size, intent.cell), stage);
    case 'drop':
      return arranged({ ...(ui.grip?.turns ? turned(ui, size, ui.grip.offset) : ui), grip: null }, stage);
    case 'select':
      return arranged(selecting(ui, intent.ship), stage);
    case 'next':
      return arranged(selecting(ui, ui.selected + 1), stage);
    case 'turn':
      return arranged(turned(ui, size), stage);
    case 'shuffle':
      return { ui: { ...ui, shuffles: ui.shuffles + 1, draft: offeredFleet(stage, ui.shuffles + 1) } };
    case 'ready':
      return launch(ui, stage, ui.draft);
  }
}

/** A typed position moves the selected ship and selects the next. A cell alone keeps the ship's direction. */
function enterTyped(before: BattleshipUi, stage: BattleshipStage): BattleshipStep {
  const ui = { ...before, typed: '' };
  const { firstRow } = stage.settings;
  const bare = /^(\p{L}\s*\d+|\d+\s*\p{L})\s*$/u.test(before.typed);
  const position = parsePosition(bare ? `${before.typed} ${inHand(ui).direction}` : before.typed, notationAt(stage));
  if (!position.ok) return { ui, notice: position.reason };
  const ship = { ...inHand(ui), ...position.value };
  const notice = shipProblem(ship, [], stage.snapshot.view.options, firstRow);
  if (notice) return { ui, notice };
  return arranged(selecting({ ...ui, draft: ui.draft.with(ui.selected, ship) }, ui.selected + 1), stage);
}

export function onKey(ui: BattleshipUi, stage: BattleshipStage, key: Key): BattleshipStep | null {
  const arrow = ARROWS[key];
  const { at } = inHand(ui);
  const size = sizeOf(stage.snapshot.view.options);
  if (arrow) return arranged(moved({ ...ui, typed: '' }, size, at, 0, arrow), stage);
  if (key === 'tab' || key === 'backtab') {
    return onIntent(ui, stage, { type: 'select', ship: ui.selected + (key === 'tab' ? 1 : -1) });
  }
  if (ui.typed !== '' && key === 'enter') return enterTyped(ui, stage);
  if (ui.typed === '' && key === 'space') return onIntent(ui, stage, { type: 'turn' });
  // Only what can start a cell starts typing, which leaves the other letters for shortcuts.
  const startsCell = /^\d$/.test(key) || [...columnLetters(size)].includes(key.toUpperCase());
  const typed = ui.typed !== '' || startsCell ? edited(ui.typed, key) : null;
  return typed === null ? null : { ui: { ...ui, typed } };
}

/** Lines place the ships one after another on an empty grid, and `random` places all that are left. */
export function onLine(ui: BattleshipUi, stage: BattleshipStage, text: string): BattleshipStep {
  const { options } = stage.snapshot.view;
  const { firstRow } = stage.settings;
  const placed = ui.draft.slice(0, ui.dictated);
  const stuck = (notice: string): BattleshipStep => ({ ui: { ...ui, dictated: 0 }, notice });
  if (/^(r|random)$/i.test(text.trim())) {
    const fleet = placed.length === 0 ? ui.draft : completeFleet(placed, options, seededRng(`${stage.seed}/rest`));
    return fleet
      ? launch(ui, stage, fleet)
      : stuck('The other ships do not fit around those, so place the fleet anew.');
  }
  const position = parsePosition(text, notationAt(stage));
  if (!position.ok) return { ui, notice: position.reason };
  const ship = { ...must(ui.draft[ui.dictated], 'the next ship'), ...position.value };
  const notice = shipProblem(ship, placed, options, firstRow);
  if (notice) return { ui, notice };
  const draft = ui.draft.with(ui.dictated, ship);
  const dictated = ui.dictated + 1;
  return dictated === draft.length ? launch(ui, stage, draft) : { ui: { ...ui, draft, dictated } };
}
