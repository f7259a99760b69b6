import type { Scene } from '@crosscade/client';
import { nameOf, titleOf } from '@crosscade/client';
import type { TangramIntent, TangramUi } from '@crosscade/client/tangram';
import { rivalTabletop } from '@crosscade/client/tangram';
import type { Figure, Racer } from '@crosscade/core/games/tangram';
import { PIECES } from '@crosscade/core/games/tangram';
import type { Millis } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import type { Canvas, Rect, Span } from '../../widgets/canvas.ts';
import { inset, spansWidth } from '../../widgets/canvas.ts';
import { DIGIT_ROWS } from '../../widgets/digits.ts';
import { splitRows } from './layout.ts';
import { drawSilhouette } from './silhouette.ts';
import { drawCovered, drawRivalTable } from './table.ts';
import type { Records } from './times.ts';
import { drawResult, drawTrial, resultRows } from './times.ts';
import { ARSENAL_ROWS, drawArsenal, drawAttack } from './weapons.ts';

export interface RaceFrame {
  readonly scene: Scene<'tangram', TangramUi>;
  /** Round time. */
  readonly at: Millis;
  readonly figure: Figure;
  readonly records: Records;
  readonly intend: (intent: TangramIntent) => void;
}

const LEAST_PICTURE_ROWS = 6;

/** Gives the room under it. */
function drawTitle(canvas: Canvas, area: Rect, title: string, detail: string): Rect {
  const aside: Span[] = [[detail, { fg: canvas.theme.dim }]];
  const room = area.width - spansWidth(aside) - 1;
  canvas.write(area.x, area.y, [[title, { bold: true }]], room - 1);
  canvas.write(area.x + room, area.y, aside);
  return splitRows(area, 1)[1];
}

/** A pause hides the figure here too, or it would be time to think for free. */
function drawTarget(canvas: Canvas, area: Rect, { scene, figure }: RaceFrame): void {
  const picture = drawTitle(canvas, area, figure.name, 'target');
  const room = picture.height > 8 ? inset(picture, 1, 1) : inset(picture, 1, 0);
  if (!scene.snapshot.paused) drawSilhouette(canvas, room, figure, canvas.theme.text);
}

function drawProgress(canvas: Canvas, area: Rect, { settled }: Racer): void {
  const { good, line, dim } = canvas.theme;
  const y = area.y + Math.floor((area.height - 1) / 2);
  const pips = PIECES.map((index): Span => (index < settled ? ['● ', { fg: good }] : ['○ ', { fg: line }]));
  canvas.centre(area, y, pips);
  canvas.centre(area, y + 1, [['pieces in place', { fg: dim }]]);
}

function drawRival(canvas: Canvas, area: Rect, { scene, at }: RaceFrame, rival: Racer): void {
  const { snapshot } = scene;
  const { count } = snapshot.view;
  const figure = count > 1 ? `#${Math.min(count, rival.solved.length + 1)} ` : '';
  const seat = other(snapshot.seat ?? 0);
  const full = titleOf(snapshot, seat);
  const title = full.length + figure.length + 5 > area.width ? nameOf(snapshot, seat) : full;
  const picture = drawTitle(canvas, area, title, `${figure}${rival.settled}/${PIECES.length}`);
  const tabletop = rivalTabletop(scene, at);
  if (!tabletop) drawProgress(canvas, picture, rival);
  else if (tabletop.hidden) drawCovered(canvas, picture, snapshot.paused, snapshot.paused ? '' : 'In the dark');
  else drawRivalTable(canvas, picture, tabletop);
  if (!snapshot.ending && !snapshot.paused) drawAttack(canvas, picture, rival, at);
}

/** Beside my board: the target, then the rival and the weapons or else the clock, and in the end the result. */
export function drawSide(canvas: Canvas, area: Rect, frame: RaceFrame): void {
  const { scene, records, at, intend } = frame;
  const { snapshot } = scene;
  const { view, ending, seat } = snapshot;
  const rival = view.racers[other(seat ?? 0)];
  if (ending) {
    const [result, rest] = splitRows(area, Math.min(area.height, resultRows(snapshot)));
    drawResult(canvas, result, snapshot, records);
    if (rest.height < LEAST_PICTURE_ROWS) return;
    return rival ? drawRival(canvas, rest, frame, rival) : drawTarget(canvas, rest, frame);
  }
  if (!rival) {
    const wanted = DIGIT_ROWS + 3 + (view.count > 1 ? view.count + 1 : 0);
    const rows = Math.min(Math.ceil(area.width / 2) + 2, Math.max(LEAST_PICTURE_ROWS + 2, area.height - wanted));
    const [target, rest] = splitRows(area, rows);
    drawTarget(canvas, target, frame);
    return drawTrial(canvas, splitRows(rest, 1)[1], snapshot, records, at);
  }
  const [pictures, arsenal] = splitRows(area, area.height - (view.weapons ? ARSENAL_ROWS : 0));
  const [target, theirs] = splitRows(pictures, Math.round(pictures.height * (view.outline ? 0.42 : 0.58)));
  drawTarget(canvas, target, frame);
  drawRival(canvas, theirs, frame, rival);
  if (view.weapons) drawArsenal(canvas, arsenal, snapshot, intend);
}
