import type { Table } from '@crosscade/client';
import type { FourInARowIntent, FourInARowUi } from '@crosscade/client/fourinarow';
import { presenter } from '@crosscade/client/fourinarow';
import { COLUMNS, heightOf, ROWS, sideOf } from '@crosscade/core/games/fourinarow';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import { analysisButtons } from '../analysis.ts';
import type { Board, Play } from '../board.ts';
import type { RackState } from './look.ts';
import { columnArea, drawRack, rackSize, stateOf } from './rack.ts';

type Game = Play<'fourinarow', FourInARowUi, FourInARowIntent>;

/** In milliseconds: a fall from above the board to its floor, and a frame of that. */
const FALL = 330;
const FRAME = 30;

/** The board while its last disc is still on the way down, or null once that has landed. */
function falling({ discs }: RackState, age: number): RackState | null {
  const [last, row] = [discs.at(-1), ROWS + 1 - ROWS * (age / FALL) ** 2];
  if (!last || row <= last.row) return null;
  return { discs: discs.with(-1, { ...last, row }), ghost: null, latest: null, winning: [] };
}

function draw(canvas: Canvas, area: Rect, { scene, intend, age, tossing }: Game, grew: boolean): void {
  const { theme } = canvas;
  const { view, seat, ending, playback } = scene.snapshot;
  const { cursor } = scene.ui;
  const side = seat === null || ending || tossing ? null : sideOf(view, seat);
  const landing = { column: cursor, row: heightOf(view.moves, cursor) + 1 };
  const ghost = side && scene.myMove && landing.row <= ROWS ? { ...landing, side } : null;
  const still = stateOf(view.moves);
  const moving = grew ? falling(still, age) : null;
  if (moving) canvas.redrawIn(FRAME);
  const ink = side === 'solid' ? theme.brand : accentOf(theme, 'fourinarow');
  drawRack(canvas, area, moving ?? { ...still, ghost }, (column) =>
    side && column === cursor
      ? [` ▼${column}▼ `, { fg: scene.myMove ? ink : theme.dim, bold: true, inverse: scene.myMove }]
      : null,
  );
  if (playback) return;
  for (const column of COLUMNS)
    canvas.target(columnArea(theme, area, column), { press: () => intend({ type: 'drop', column }) });
}

export function fourinarowBoard(
  screens: ScreenStack,
  table: Table<'fourinarow'>,
): Board<'fourinarow', FourInARowUi, FourInARowIntent> {
  let seen = table.current;
  let grew = false;
  return {
    presenter,
    size: ({ theme }, room) => rackSize(theme, room),
    draw(canvas, area, play) {
      const { snapshot } = play.scene;
      const added = snapshot.view.moves.length - seen.view.moves.length;
      // Undoing and giving up are news too, and must not drop the last disc again.
      if (added !== 0 || !seen.ending !== !snapshot.ending) grew = added > 0;
      seen = snapshot;
      draw(canvas, area, play, grew);
    },
    pages: (scene) => analysisButtons(screens, table, scene, scene.snapshot.view.moves, () => import('./analysis.ts')),
  };
}
