import type { Action } from '@crosscade/client';
import type { DrawnPiece, MyTabletop } from '@crosscade/client/tangram';
import type { Piece, PieceKind } from '@crosscade/core/games/tangram';
import { kindOf, PIECES } from '@crosscade/core/games/tangram';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import type { Theme } from '../../widgets/theme.ts';
import { boundsOf, cameraOn } from './camera.ts';
import { BLACK, chip, pieceColour, pieceInk } from './inks.ts';
import { splitRows } from './layout.ts';
import type { Raster } from './raster.ts';

/** The units that a slot is wide. Small pieces are drawn larger than life, or the way they face would not show. */
const SLOT_UNITS: Readonly<Record<PieceKind, number>> = {
  large: 2.3,
  medium: 2.2,
  small: 1.8,
  square: 1.8,
  parallelogram: 2.3,
};

/** The handling keys, in the few columns that the eighth slot has. */
const HANDLING = [
  { key: 'q', name: 'Q', does: 'left' },
  { key: 'e', name: 'E', does: 'right' },
  { key: 'w', name: 'W', does: 'flip' },
  { key: 'backspace', name: 'Bksp', does: 'off' },
];

/** Two across and four down. */
export function slotOf(tray: Rect, index: number): Rect {
  const width = tray.width / 2;
  const height = Math.min(Math.floor(tray.height / 4), Math.ceil(width / 2) + 2);
  return { x: tray.x + (index % 2) * width, y: tray.y + Math.floor(index / 2) * height, width, height };
}

export function paintTray(raster: Raster, tray: Rect, theme: Theme, pieces: readonly DrawnPiece[]): void {
  for (const piece of pieces) {
    const [, slot] = splitRows(slotOf(tray, piece.piece), 1);
    const room = { ...slot, x: slot.x + 1, width: slot.width - 1 };
    const camera = cameraOn(room, boundsOf(piece.corners), room.width / SLOT_UNITS[kindOf(piece.piece)]);
    raster.fill(camera, [piece.corners], pieceInk(theme, piece));
  }
}

export function drawTrayNumbers(canvas: Canvas, area: Rect, { tray, selected }: MyTabletop): void {
  const { theme } = canvas;
  const waiting = (piece: Piece): boolean => tray.some((drawn) => drawn.piece === piece);
  for (const piece of PIECES) {
    const { x, y } = slotOf(area, piece);
    const colour = pieceColour(theme, piece);
    // A piece's colour is too pale for a thin figure on white.
    const fg = !waiting(piece) ? theme.line : theme.shade === 'light' ? theme.text : colour;
    if (piece === selected) canvas.write(x, y, [[`[${piece + 1}]`, chip(theme, BLACK, colour)]]);
    else canvas.write(x + 1, y, [[String(piece + 1), { fg, bold: waiting(piece) }]]);
  }
}

export function drawHandling(canvas: Canvas, tray: Rect, actions: readonly Action[]): void {
  const { brand, dim } = canvas.theme;
  const slot = slotOf(tray, PIECES.length);
  for (const [row, { key, name, does }] of HANDLING.entries()) {
    const action = actions.find((offered) => offered.key === key);
    if (!action) continue;
    const written = canvas.write(slot.x + (slot.width > 8 ? 1 : 0), slot.y + 1 + row, [
      [name, { fg: brand, bold: true }],
      [` ${does}`, { fg: dim }],
    ]);
    canvas.target(written, { press: action.run });
  }
}
