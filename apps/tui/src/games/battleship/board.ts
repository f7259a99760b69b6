import { whoseFirst } from '@crosscade/core/client';
import type { BattleshipIntent, BattleshipUi } from '@crosscade/core/client/battleship';
import { chartOf, draftProblems, phaseOf, presenter } from '@crosscade/core/client/battleship';
import type { Cell } from '@crosscade/core/games/battleship';
import { covers } from '@crosscade/core/games/battleship';
import type { Seat } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import type { Canvas, Size } from '../../widgets/canvas.ts';
import type { Board } from '../board.ts';
import type { Battle } from './dock.ts';
import { drawDock } from './dock.ts';
import { drawRoster } from './roster.ts';
import type { SquareLook } from './look.ts';
import type { Waters } from './waters.ts';
import { drawWaters, watersSize } from './waters.ts';

const SMALL: Size = { width: 3, height: 1 };
const LARGE: readonly Size[] = [
  { width: 6, height: 3 },
  { width: 4, height: 2 },
];

const ADVICE = 'Tab picks a ship. Or drag one, click it to turn it, or type "A1 across".';

const GAP = 2;
const ROSTER_ROWS = 3;
const FLASH = 250;

function sizeWith(square: Size): Size {
  const { width, height } = watersSize(square);
  return { width: 2 * width + GAP, height: height + ROSTER_ROWS };
}

/** Large squares are drawn in pixels, which need block characters. */
function squareFor({ theme }: Canvas, room: Size): Size {
  const fits = (square: Size): boolean =>
    sizeWith(square).width <= room.width && sizeWith(square).height <= room.height;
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

function battleWaters({ scene, intend, age }: Battle, owner: Seat): Waters {
  const { ui, snapshot, settings, myMove } = scene;
  const own = snapshot.seat === owner;
  const target = !own && phaseOf(snapshot) === 'firing';
  return {
    title: `${whoseFirst(snapshot, owner)} ${own || snapshot.ending ? 'fleet' : 'waters'}`,
    chart: chartOf(snapshot.view, owner),
    firstRow: settings.firstRow,
    active: target && myMove,
    flashing: age < FLASH && snapshot.view.shots.at(-1)?.by === other(owner),
    ...(target && { cursor: ui.cursor, pointer: { press: (cell: Cell) => intend({ type: 'fire', cell }) } }),
  };
}

export const battleshipBoard: Board<'battleship', BattleshipUi, BattleshipIntent> = {
  presenter,
  typed: (ui) => ui.typed,
  size: (canvas, room) => sizeWith(squareFor(canvas, room)),
  draw(canvas, area, battle) {
    const { snapshot } = battle.scene;
    const seat = snapshot.seat ?? 0;
    const square = squareFor(canvas, area);
    const { x, y } = area;
    const { width, height } = watersSize(square);
    const [left, right] = [x, x + width + GAP];
    if (phaseOf(snapshot) === 'placing') {
      drawWaters(canvas, { x: left, y }, square, draftWaters(battle, seat));
      canvas.centre(area, y + height + 1, [[ADVICE, { fg: canvas.theme.dim }]]);
      return drawDock(canvas, { x: right, y, width, height }, battle);
    }
    for (const owner of [seat, other(seat)]) {
      const side = owner === seat ? left : right;
      const waters = battleWaters(battle, owner);
      drawWaters(canvas, { x: side, y }, square, waters);
      drawRoster(canvas, { x: side + 2, y: y + height, width: width - 2, height: ROSTER_ROWS }, waters.chart);
    }
    if (battle.age < FLASH) canvas.redrawIn(FLASH - battle.age);
  },
};
