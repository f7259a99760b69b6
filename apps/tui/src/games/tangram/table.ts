import type { DrawnPiece, MyTabletop, Tabletop } from '@crosscade/client/tangram';
import type { Spot } from '@crosscade/core/games/tangram';
import type { Point } from '../../platform/input.ts';
import type { Canvas, Rect, Style } from '../../widgets/canvas.ts';
import type { Theme } from '../../widgets/theme.ts';
import type { Camera } from './camera.ts';
import { boundsOf, cameraOn, spotAt } from './camera.ts';
import { BLACK, blankInk, chip, ghostInk, lineInk, pieceColour, pieceInk, shadowInk } from './inks.ts';
import type { Label } from './labels.ts';
import { placeLabels } from './labels.ts';
import { Raster } from './raster.ts';
import { loopsOf } from './silhouette.ts';

interface Mark extends Label {
  readonly style: Style;
  /** Set for a corner. */
  readonly letter?: string;
}

/** Around the figure, in its own units. */
const MARGIN = 0.25;
const GREY_ON_BLACK = 250;

/** Pixels are few, so the view is of the figure and not of the whole table, where it lies on one. */
export function tableCamera(area: Rect, { silhouette, table }: Tabletop): Camera {
  if (!silhouette) return cameraOn(area, table);
  const { left, top, right, bottom } = boundsOf(loopsOf({ outline: silhouette }).flat());
  return cameraOn(area, { left: left - MARGIN, top: top - MARGIN, right: right + MARGIN, bottom: bottom + MARGIN });
}

/** A piece that has been thrown out of view shows at the edge, where it can be picked up again. */
export function keptInView<T extends Tabletop>(camera: Camera, tabletop: T): T {
  const { x, y, width, height } = camera.area;
  const [least, most] = [spotAt(camera, { x, y }), spotAt(camera, { x: x + width - 1, y: y + height - 1 })];
  const pieces = tabletop.pieces.map((piece) => {
    const { centre, corners, state } = piece;
    if (state === 'held' || state === 'settled') return piece;
    const moved = (spot: Spot): Spot => ({
      x: spot.x - centre.x + Math.max(least.x, Math.min(most.x, centre.x)),
      y: spot.y - centre.y + Math.max(least.y, Math.min(most.y, centre.y)),
    });
    return { ...piece, centre: moved(centre), corners: corners.map(moved) };
  });
  return { ...tabletop, pieces };
}

/** The same corners with every edge moved outwards, or inwards by a negative distance. */
function grown(corners: readonly Spot[], by: number): Spot[] {
  const outward = (from: Spot, to: Spot): Spot => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  };
  return corners.map((corner, index) => {
    const a = outward(corners.at(index - 1) ?? corner, corner);
    const b = outward(corner, corners[(index + 1) % corners.length] ?? corner);
    const reach = by / (1 + a.x * b.x + a.y * b.y);
    return { x: corner.x + (a.x + b.x) * reach, y: corner.y + (a.y + b.y) * reach };
  });
}

function paintTable(raster: Raster, camera: Camera, theme: Theme, { silhouette, table }: Tabletop): void {
  const dark = theme.shade === 'dark';
  raster.wash(camera.area, blankInk(dark ? 234 : 255));
  const { left, top, right, bottom } = table;
  const mat = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  if (silhouette) raster.fill(camera, loopsOf({ outline: silhouette }), shadowInk(theme));
  else raster.fill(camera, [mat], blankInk(dark ? 236 : 254));
}

/** The rival's board, which is too small for numbers. */
export function drawRivalTable(canvas: Canvas, area: Rect, tabletop: Tabletop): void {
  const [raster, camera] = [new Raster(area), tableCamera(area, tabletop)];
  paintTable(raster, camera, canvas.theme, tabletop);
  for (const piece of keptInView(camera, tabletop).pieces)
    raster.fill(camera, [piece.corners], pieceInk(canvas.theme, piece));
  raster.drawOn(canvas);
}

/** The piece in hand is drawn anywhere in `reach`, so that it can be followed on its way from the tray. */
export function paintMyTable(raster: Raster, camera: Camera, reach: Rect, theme: Theme, tabletop: MyTabletop): void {
  const { pieces, solution, landing, selected, misplaced } = tabletop;
  const pixel = 1 / camera.scale;
  paintTable(raster, camera, theme, tabletop);
  for (const { piece, corners } of solution)
    raster.fill(camera, [corners, grown(corners, -pixel)], lineInk(theme, piece));
  for (const piece of pieces) {
    const held = piece.state === 'held';
    const view = held ? { ...camera, area: reach } : camera;
    if (held && landing && selected !== null) raster.fill(camera, [landing], ghostInk(theme, selected));
    if (held) raster.fill(view, [grown(piece.corners, pixel / 2)], blankInk(theme.text));
    const wrong = piece.piece === misplaced && !held;
    const ink = pieceInk(theme, wrong ? { ...piece, state: 'loose' } : piece);
    const rimmed = held && theme.coloured && theme.unicode;
    raster.fill(
      view,
      [rimmed ? grown(piece.corners, -pixel / 2) : piece.corners],
      wrong ? { ...ink, check: theme.ground } : ink,
    );
  }
}

function marksOf(theme: Theme, { corners, pieces, solution, misplaced }: MyTabletop): Mark[] {
  const shadow = shadowInk(theme).colour;
  const numbered = ({ piece, centre, state }: DrawnPiece): Mark => ({
    spot: centre,
    text: state === 'held' ? `[${piece + 1}]` : piece === misplaced ? `${piece + 1}!` : String(piece + 1),
    style: chip(theme, BLACK, pieceColour(theme, piece)),
  });
  const toPlace = solution.filter(({ centre }) =>
    pieces.every((laid) => Math.hypot(laid.centre.x - centre.x, laid.centre.y - centre.y) > 0.3),
  );
  return [
    ...corners.map(({ letter, spot, hovered }) => ({
      spot,
      letter,
      text: letter,
      style: hovered
        ? chip(theme, theme.ground, theme.text)
        : chip(theme, theme.shade === 'dark' ? 231 : BLACK, shadow),
    })),
    ...pieces.toReversed().map(numbered),
    ...toPlace.map(({ piece, centre }) => ({
      spot: centre,
      text: String(piece + 1),
      style: { fg: pieceColour(theme, piece), bg: shadow },
    })),
  ];
}

/** Writes the corners' letters and the pieces' numbers, and gives the cells of the letters. */
export function drawMarks(
  canvas: Canvas,
  raster: Raster,
  camera: Camera,
  tabletop: MyTabletop,
): { readonly letter: string; readonly at: Point }[] {
  const marks = placeLabels(
    camera,
    marksOf(canvas.theme, tabletop),
    ({ x, y }) => !tabletop.silhouette || raster.covers(x, y),
  );
  for (const { at, text, style } of marks) canvas.write(at.x, at.y, [[text, style]]);
  return marks.flatMap(({ letter, at }) => (letter ? [{ letter, at }] : []));
}

/** What is left of a board in a blackout or a pause. */
export function drawCovered(canvas: Canvas, area: Rect, paused: boolean, words: string): void {
  const { panel, dim } = canvas.theme;
  canvas.fill(area, { bg: paused ? panel : BLACK });
  canvas.centre(area, area.y + Math.floor(area.height / 2), [[words, { fg: paused ? dim : GREY_ON_BLACK }]]);
}
