import type { Table } from '@crosscade/client';
import { whoseFirst } from '@crosscade/client';
import type { BattleshipIntent, BattleshipUi } from '@crosscade/client/battleship';
import { chartOf, draftProblems, phaseOf, presenter, storyOf } from '@crosscade/client/battleship';
import type { BattleshipOptions, Cell } from '@crosscade/core/games/battleship';
import { covers, isSolo, shotsBy, sizeOf, struck } from '@crosscade/core/games/battleship';
import type { Seat } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import type { Canvas, Rect, Size } from '../../widgets/canvas.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import { analysisButtons } from '../analysis.ts';
import type { Board } from '../board.ts';
import type { Battle } from './dock.ts';
import { dockButtons, drawDock, drawDockButtons } from './dock.ts';
import type { Scale } from './grid.ts';
import { gridSize } from './grid.ts';
import type { SquareLook } from './look.ts';
import { drawRoster } from './roster.ts';
import { drawStory } from './story.ts';
import type { Waters } from './waters.ts';
import { drawWaters } from './waters.ts';

const SMALL: Size = { width: 3, height: 1 };
const LARGE: readonly Size[] = [
  { width: 6, height: 3 },
  { width: 4, height: 2 },
];

const ADVICE = 'Tab picks a ship. Or drag one, click it to turn it, or type "A1 across".';

const GAP = 2;
const ROSTER_ROWS = 3;
const FLASH = 250;

/** What the list of ships, the story and the advice need while placing, however small the board is. */
const PLACING = { width: 74, height: 13 };

/** The size of a grid's squares, of the whole board, and of the second grid or the dock at its right. */
function layOut(
  { theme }: Canvas,
  room: Size,
  options: BattleshipOptions,
  placing: boolean,
): { readonly square: Scale; readonly whole: Size; readonly beside: Size } {
  const scaled = (square: Size): Scale => ({ ...square, cells: sizeOf(options) });
  const widthFor = ({ width }: Size): number => (isSolo(options) ? width : 2 * width + GAP);
  const leastRows = Math.min(ROSTER_ROWS, Math.max(2, options.fleet.length - 1));
  const fits = (grid: Size): boolean => widthFor(grid) <= room.width && grid.height + leastRows <= room.height;
  // Large squares are drawn in pixels, which need block characters.
  const square = (theme.unicode ? LARGE : []).map(scaled).find((large) => fits(gridSize(large))) ?? scaled(SMALL);
  const grid = gridSize(square);
  const width = Math.min(room.width, Math.max(widthFor(grid), placing ? PLACING.width : 0));
  const beside = placing ? { width: width - grid.width - GAP, height: Math.max(grid.height, PLACING.height) } : grid;
  return { square, beside, whole: { width, height: Math.min(room.height, beside.height + ROSTER_ROWS) } };
}

function draftWaters({ scene, intend }: Battle, seat: Seat): Waters {
  const { ui, snapshot, settings } = scene;
  const problems = draftProblems(ui, scene);
  // The ship in hand lies on top of any that it overlaps.
  const order = [ui.selected, ...ui.draft.keys()];
  const ships = order.flatMap((index) => ui.draft[index] ?? []);
  const paintAt = (cell: Cell): SquareLook['paint'] => {
    const index = order[ships.findIndex((ship) => covers(ship, cell, sizeOf(snapshot.view.options)))] ?? -1;
    return problems[index] ? 'bad' : index === ui.selected ? 'held' : 'steel';
  };
  return {
    title: `${whoseFirst(snapshot, seat)} fleet`,
    chart: chartOf(snapshot.view, seat, ships),
    firstRow: settings.firstRow,
    active: true,
    paintAt,
    pointer: {
      press: (cell) => intend({ type: 'grab', cell }),
      drag: (cell) => intend({ type: 'drag', cell }),
      release: () => intend({ type: 'drop' }),
    },
  };
}

/** A spectator sees both fleets, and how the shooting at each has gone. */
function watched({ scene: { snapshot } }: Battle, owner: Seat): Pick<Waters, 'title' | 'active'> {
  const shots = shotsBy(snapshot.view.shots, other(owner));
  const hits = shots.filter(struck);
  return {
    title: `${whoseFirst(snapshot, owner)} fleet · hits ${hits.length}/${shots.length}`,
    active: phaseOf(snapshot) === 'firing' && snapshot.actors.includes(other(owner)),
  };
}

function battleWaters(battle: Battle, owner: Seat): Waters {
  const { scene, intend, age } = battle;
  const { ui, snapshot, settings, myMove } = scene;
  const own = snapshot.seat === owner;
  const target = snapshot.seat === other(owner) && phaseOf(snapshot) === 'firing';
  return {
    title: `${whoseFirst(snapshot, owner)} ${own || snapshot.ending ? 'fleet' : 'waters'}`,
    chart: chartOf(snapshot.view, owner),
    firstRow: settings.firstRow,
    active: target && myMove,
    flashing: age < FLASH && snapshot.view.shots.at(-1)?.by === other(owner),
    ...(snapshot.seat === null && watched(battle, owner)),
    ...(isSolo(snapshot.view.options) && { title: 'The hidden fleet' }),
    ...(target && {
      cursor: ui.cursor,
      marked: ui.marked,
      pointer: { press: (cell: Cell) => intend({ type: 'fire', cell }) },
    }),
  };
}

function draw(canvas: Canvas, area: Rect, battle: Battle): void {
  const { snapshot } = battle.scene;
  const seat = snapshot.seat ?? 0;
  const solo = isSolo(snapshot.view.options);
  const placing = phaseOf(snapshot) === 'placing';
  const { square, beside: second } = layOut(canvas, area, snapshot.view.options, placing);
  const { x, y } = area;
  const { width, height } = gridSize(square);
  const [left, right] = [x, x + area.width - second.width];
  if (placing) {
    drawWaters(canvas, { x: left, y }, square, draftWaters(battle, seat));
    canvas.centre(area, y + second.height + 1, [[ADVICE, { fg: canvas.theme.dim }]]);
    const beside = { x: right, y, ...second };
    const story = battle.touched ? null : storyOf(battle.scene);
    if (story) drawStory(canvas, beside, story);
    else drawDock(canvas, beside, battle);
    return drawDockButtons(canvas, beside, battle);
  }
  for (const owner of solo ? [other(seat)] : [seat, other(seat)]) {
    const side = owner === seat || solo ? left : right;
    const waters = battleWaters(battle, owner);
    drawWaters(canvas, { x: side, y }, square, waters);
    drawRoster(
      canvas,
      { x: side + 2, y: y + height, width: width - 2, height: area.height - height },
      waters.chart,
      snapshot.seat !== other(owner),
    );
  }
  if (battle.age < FLASH) canvas.redrawIn(FLASH - battle.age);
}

export const battleshipBoard = (
  screens: ScreenStack,
  table: Table<'battleship'>,
): Board<'battleship', BattleshipUi, BattleshipIntent> => ({
  presenter,
  buttons: dockButtons,
  typed: (ui) => ui.typed,
  size: (canvas, room) => layOut(canvas, room, table.current.view.options, phaseOf(table.current) === 'placing').whole,
  draw,
  pages: (scene) =>
    analysisButtons(screens, table, scene, scene.snapshot.view.shots, () => import('./analysis/screen.ts')),
});
