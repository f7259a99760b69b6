import type { Action } from '@crosscade/client';
import type { Handling, MyTabletop } from '@crosscade/client/tangram';
import type { Canvas } from '../../widgets/canvas.ts';
import type { Layout } from './layout.ts';
import { surfaceTarget } from './pointer.ts';
import { Raster } from './raster.ts';
import { drawMarks, keptInView, paintMyTable, tableCamera } from './table.ts';
import { drawHandling, drawTrayNumbers, paintTray } from './tray.ts';

export interface Handles {
  readonly actions: readonly Action[];
  readonly intend: (intent: Handling) => void;
  /** Draws what lies over the pieces, and under their numbers. */
  readonly overlay?: () => void;
}

/** My tray and my board, which are one picture, since a piece is dragged from the one to the other. */
export function drawWorkbench(
  canvas: Canvas,
  { tray, board }: Layout,
  whole: MyTabletop,
  handles: Handles | null,
): void {
  const { theme } = canvas;
  const reach = { ...board, x: 0, width: board.x + board.width };
  const [raster, camera] = [new Raster(reach), tableCamera(board, whole)];
  const tabletop = keptInView(camera, whole);
  if (handles) paintTray(raster, tray, theme, tabletop.tray);
  if (!tabletop.hidden) paintMyTable(raster, camera, reach, theme, tabletop);
  if (!theme.coloured || !theme.unicode) {
    for (const x of [board.x - 1, board.x + board.width])
      canvas.fill({ ...board, x, width: 1 }, { fg: theme.line }, '│');
  }
  raster.drawOn(canvas);
  if (!handles) return;
  handles.overlay?.();
  const letters = tabletop.hidden ? [] : drawMarks(canvas, raster, camera, tabletop);
  canvas.target(reach, surfaceTarget({ tabletop, camera, tray, letters }, handles.intend));
  drawTrayNumbers(canvas, tray, tabletop);
  drawHandling(canvas, tray, handles.actions);
}
