import type { Scene, Table } from '@crosscade/client';
import { roundTimeAt, timeRuns } from '@crosscade/client';
import type { MyTabletop, TangramIntent, TangramUi } from '@crosscade/client/tangram';
import { loadScores, myTabletop, presenter, watchForRecords } from '@crosscade/client/tangram';
import type { Arcade } from '../../arcade.ts';
import type { Canvas } from '../../widgets/canvas.ts';
import type { WholeBoard } from '../board.ts';
import type { Layout } from './layout.ts';
import { layOut } from './layout.ts';
import { surfaceTarget } from './pointer.ts';
import { Raster } from './raster.ts';
import type { Moment } from './side.ts';
import { drawSide } from './side.ts';
import { drawHeading, drawStatus } from './status.ts';
import { drawCovered, drawMarks, keptInView, paintMyTable, tableCamera } from './table.ts';
import type { Records } from './times.ts';
import { drawHandling, drawTrayNumbers, paintTray } from './tray.ts';
import { drawAttack } from './weapons.ts';

/** How long a match begins with a notice that the player has not seen, such as what was skipped of their file. */
const NOTICE_LASTS = 5_000;

const pausedAdvice = ({ snapshot, status }: Moment['scene']): string =>
  snapshot.commands.includes('resume') ? 'Press P to go on.' : status;

/** My tray and my board. They are one picture, since a piece is dragged from the one to the other. */
function drawMine(canvas: Canvas, { tray, board }: Layout, whole: MyTabletop, moment: Moment): void {
  const { theme } = canvas;
  const { scene, at, intend } = moment;
  const { view, seat, ending, paused } = scene.snapshot;
  const reach = { ...board, x: 0, width: board.x + board.width };
  const [raster, camera] = [new Raster(reach), tableCamera(board, whole)];
  // The letters are for dropping a piece, which whoever only watches cannot do.
  const tabletop = keptInView(camera, seat === null ? { ...whole, corners: [] } : whole);
  if (!ending) paintTray(raster, tray, theme, tabletop.tray);
  if (!tabletop.hidden) paintMyTable(raster, camera, reach, theme, tabletop);
  if (!theme.coloured || !theme.unicode) {
    for (const x of [board.x - 1, board.x + board.width])
      canvas.fill({ ...board, x, width: 1 }, { fg: theme.line }, '│');
  }
  raster.drawOn(canvas);
  if (ending) return;
  if (tabletop.hidden)
    drawCovered(canvas, board, paused, paused ? pausedAdvice(scene) : 'Lights out! Your keys still work.');
  const racer = view.racers[seat ?? 0];
  if (racer && !paused) drawAttack(canvas, board, racer, at);
  const letters = tabletop.hidden ? [] : drawMarks(canvas, raster, camera, tabletop);
  canvas.target(reach, surfaceTarget({ tabletop, camera, tray, letters }, intend));
  drawTrayNumbers(canvas, tray, tabletop);
  if (!scene.snapshot.playback) drawHandling(canvas, tray, scene.actions);
}

/** The tray and the weapons panel show the keys of the game's own actions, which leaves the footer room for the rest. */
const forFooter = (scene: Scene<'tangram', TangramUi>): Scene<'tangram', TangramUi> => ({
  ...scene,
  hints: scene.hints.length > 0 ? [...scene.hints, { keys: 'Q/E', does: 'turn' }] : [],
  actions: scene.actions.filter(({ command }) => command ?? scene.snapshot.ending),
});

export function tangramBoard(arcade: Arcade, table: Table<'tangram'>): WholeBoard<'tangram', TangramUi, TangramIntent> {
  let records: Records = { scores: null, setIn: null };
  const notice = arcade.takeNotice();
  return {
    presenter,
    lettersAreMoves: true,
    forFooter,
    shown(redraw) {
      const note = (news: Partial<Records>): void => {
        records = { ...records, ...news };
        redraw();
      };
      const stopKeeping = watchForRecords(table, arcade.documents, (round) => note({ setIn: round }));
      let loadedIn = 0;
      const stopLoading = table.subscribe(({ round }) => {
        if (round !== loadedIn) void loadScores(arcade.documents).then((scores) => note({ scores }));
        loadedIn = round;
      });
      return () => [stopKeeping, stopLoading].forEach((stop) => stop());
    },
    drawWhole(canvas, { scene, row, age, intend }, aside) {
      const { ending, round, playback } = scene.snapshot;
      const running = timeRuns(scene.snapshot);
      const at = roundTimeAt(scene.snapshot, canvas.now);
      if (running) canvas.redrawIn(1000 - (at % 1000));
      const layout = layOut(canvas, ending !== null, playback !== null);
      const tabletop = myTabletop(scene.ui, scene, at);
      const moment = { scene, at, figure: tabletop.figure, records, intend };
      const beginning = running && round === 1 && at < NOTICE_LASTS && tabletop.pieces.length === 0;
      drawHeading(canvas, scene, at);
      drawMine(canvas, layout, tabletop, moment);
      drawSide(canvas, layout.side, moment);
      drawStatus(canvas, layout.statusRow, scene, row, age, aside ?? (beginning ? notice : null));
    },
  };
}
