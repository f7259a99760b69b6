import type { Scene, Table } from '@crosscade/client';
import { roundTimeAt, timeRuns } from '@crosscade/client';
import type { MyTabletop, TangramIntent, TangramUi } from '@crosscade/client/tangram';
import {
  loadScores,
  myTabletop,
  NEXT_FIGURE,
  presenter,
  termsOfNext,
  watchForRecords,
} from '@crosscade/client/tangram';
import { must } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import type { Canvas } from '../../widgets/canvas.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import type { WholeBoard } from '../board.ts';
import type { PlayHere } from '../terminal-game.ts';
import type { Layout } from './layout.ts';
import { layOut } from './layout.ts';
import { playNext } from './pages.ts';
import type { RaceFrame } from './side.ts';
import { drawSide } from './side.ts';
import { drawHeading, drawStatus } from './status.ts';
import { drawCovered } from './table.ts';
import type { Records } from './times.ts';
import { drawAttack } from './weapons.ts';
import { drawWorkbench } from './workbench.ts';

/** How long a match begins with a notice that the player has not seen, such as what was skipped of their file. */
const NOTICE_LASTS = 5_000;

/** More would push the hint and the guide out of the footer. */
const MOST_HINTS = 3;

const pausedAdvice = ({ snapshot, status }: RaceFrame['scene']): string =>
  snapshot.commands.includes('resume') ? 'Press P to go on.' : status;

function drawMine(canvas: Canvas, layout: Layout, tabletop: MyTabletop, { scene, at, intend }: RaceFrame): void {
  const { view, seat, ending, paused, playback } = scene.snapshot;
  const racer = view.racers[seat ?? 0];
  function overlay(): void {
    if (tabletop.hidden)
      drawCovered(canvas, layout.board, paused, paused ? pausedAdvice(scene) : 'Lights out! Your keys still work.');
    if (racer && !paused) drawAttack(canvas, layout.board, racer, at);
  }
  // The letters are for dropping a piece, which whoever only watches cannot do.
  const shown = seat === null ? { ...tabletop, corners: [] } : tabletop;
  drawWorkbench(canvas, layout, shown, ending ? null : { actions: playback ? [] : scene.actions, intend, overlay });
}

/** The tray and the weapons panel show the keys of the game's own actions, which leaves the footer room for the rest. */
const forFooter = (scene: Scene<'tangram', TangramUi>): Scene<'tangram', TangramUi> => ({
  ...scene,
  hints: scene.hints.length > 0 ? [...scene.hints, { keys: 'Q/E', does: 'turn' }].slice(0, MOST_HINTS) : [],
  actions: scene.actions.filter(({ command }) => command ?? scene.snapshot.ending),
});

export function tangramBoard(
  arcade: Arcade,
  screens: ScreenStack,
  table: Table<'tangram'>,
  playHere: PlayHere,
): WholeBoard<'tangram', TangramUi, TangramIntent> {
  let records: Records = { scores: null, setIn: null };
  const notice = arcade.takeNotice();
  return {
    presenter,
    lettersAreMoves: true,
    forFooter,
    pages({ snapshot }) {
      const next = records.scores && termsOfNext(snapshot, records.scores);
      return next
        ? [{ ...NEXT_FIGURE, run: () => screens.holdInput(playNext(arcade, screens, playHere, next, screens.top)) }]
        : [];
    },
    shown(redraw) {
      const note = (news: Partial<Records>): void => {
        records = { ...records, ...news };
        redraw();
      };
      const stopKeeping = watchForRecords(table, arcade.documents, (round) => note({ setIn: round }));
      let loadedIn = 0;
      const stopLoading = table.subscribe(({ round, view }) => {
        if (round !== loadedIn) void loadScores(arcade.documents, view.outline).then((scores) => note({ scores }));
        loadedIn = round;
      });
      return () => [stopKeeping, stopLoading].forEach((stop) => stop());
    },
    drawWhole(canvas, { scene, row, age, intend }, aside) {
      const { ending, round, playback, view, seat } = scene.snapshot;
      const running = timeRuns(scene.snapshot);
      const at = roundTimeAt(scene.snapshot, canvas.now);
      if (running) canvas.redrawIn(1000 - (at % 1000));
      const layout = layOut(canvas, ending !== null, playback !== null);
      const tabletop = myTabletop(scene.ui, scene, at);
      const figure = must(view.racers[seat ?? 0]?.figure, 'a figure');
      const frame = { scene, at, figure, records, intend };
      const beginning = running && round === 1 && at < NOTICE_LASTS && tabletop.pieces.length === 0;
      drawHeading(canvas, scene, at);
      drawMine(canvas, layout, tabletop, frame);
      drawSide(canvas, layout.side, frame);
      drawStatus(canvas, layout.statusRow, scene, row, age, aside ?? (beginning ? notice : null));
    },
  };
}
