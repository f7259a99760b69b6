import type { Table } from '@crosscade/client';
import { offersAnalysis, whoseFirst } from '@crosscade/client';
import type { BattleshipIntent, BattleshipUi } from '@crosscade/client/battleship';
import { chartOf, draftProblems, phaseOf, presenter, storyOf } from '@crosscade/client/battleship';
import type { Cell } from '@crosscade/core/games/battleship';
import { covers, isSolo, shotsBy } from '@crosscade/core/games/battleship';
import type { Seat } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import type { Canvas, Rect, Size } from '../../widgets/canvas.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import type { Board } from '../board.ts';
import type { Battle } from './dock.ts';
import { dockButtons, drawDock, drawDockButtons } from './dock.ts';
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

function sizeWith(square: Size, solo: boolean): Size {
  const { width, height } = gridSize(square);
  return { width: solo ? width : 2 * width + GAP, height: height + ROSTER_ROWS };
}

/** Large squares are drawn in pixels, which need block characters. */
function squareFor({ theme }: Canvas, room: Size, solo: boolean): Size {
  const fits = (square: Size): boolean =>
    sizeWith(square, solo).width <= room.width && sizeWith(square, solo).height <= room.height;
  return (theme.unicode ? LARGE.find(fits) : undefined) ?? SMALL;
}

function draftWaters({ scene, intend }: Battle, seat: Seat): Waters {
  const { ui, snapshot, settings } = scene;
  const problems = draftProblems(ui, scene);
  // The ship in hand lies on top of any that it overlaps.
  const order = [ui.selected, ...ui.draft.keys()];
  const ships = order.flatMap((index) => ui.draft[index] ?? []);
  const paintAt = (cell: Cell): SquareLook['paint'] => {
    const index = order[ships.findIndex((ship) => covers(ship, cell))] ?? -1;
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
  const hits = shots.filter(({ result }) => result === 'hit' || result === 'sunk');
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
    ...(target && { cursor: ui.cursor, pointer: { press: (cell: Cell) => intend({ type: 'fire', cell }) } }),
  };
}

function draw(canvas: Canvas, area: Rect, battle: Battle): void {
  const { snapshot } = battle.scene;
  const seat = snapshot.seat ?? 0;
  const solo = isSolo(snapshot.view.options);
  const square = squareFor(canvas, area, solo);
  const { x, y } = area;
  const { width, height } = gridSize(square);
  const [left, right] = [x, x + width + GAP];
  if (phaseOf(snapshot) === 'placing') {
    drawWaters(canvas, { x: left, y }, square, draftWaters(battle, seat));
    canvas.centre(area, y + height + 1, [[ADVICE, { fg: canvas.theme.dim }]]);
    const beside = { x: right, y, width, height };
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
      { x: side + 2, y: y + height, width: width - 2, height: ROSTER_ROWS },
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
  size: (canvas, room) =>
    sizeWith(squareFor(canvas, room, isSolo(table.current.view.options)), isSolo(table.current.view.options)),
  draw,
  pages({ snapshot, settings }) {
    if (!offersAnalysis(snapshot, snapshot.view.shots)) return [];
    const open = async (): Promise<void> => {
      const { openAnalysis } = await import('./analysis/screen.ts');
      openAnalysis(screens, table, settings.firstRow);
    };
    return [{ label: 'Analysis', key: 'a', run: () => screens.holdInput(open()) }];
  },
});
