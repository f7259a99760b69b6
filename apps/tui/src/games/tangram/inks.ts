import type { DrawnPiece } from '@crosscade/client/tangram';
import { PIECE_COLOURS } from '@crosscade/client/tangram';
import type { Piece } from '@crosscade/core/games/tangram';
import type { Style } from '../../widgets/canvas.ts';
import type { Colour, Theme } from '../../widgets/theme.ts';
import { cubeColour } from '../../widgets/theme.ts';

/** What a shape is filled with, on each kind of terminal. */
export interface Ink {
  readonly colour: Colour;
  /** Every other pixel has this colour. */
  readonly check?: Colour;
  /** Stands for it where there is no colour. */
  readonly texture: ' ' | '░' | '▒' | '▓' | '█';
  /** Stands for it where there are no blocks. */
  readonly ascii: string;
  readonly inverse?: boolean;
}

export const BLACK: Colour = 16;

/** Each piece's colour, half way to the ground. */
const TINTS: Readonly<Record<Theme['shade'], readonly Colour[]>> = {
  dark: [88, 25, 130, 28, 97, 100, 30],
  light: [224, 153, 223, 194, 225, 230, 159],
};

/** The yellow that glows in the dark theme is lost on white. */
const ON_LIGHT: Readonly<Record<string, string>> = { '#ffff5f': '#d7d700' };

export function pieceColour({ shade }: Theme, piece: Piece): Colour {
  const colour = PIECE_COLOURS[piece] ?? '#ffffff';
  return cubeColour((shade === 'light' && ON_LIGHT[colour]) || colour);
}

const tintOf = ({ shade, line }: Theme, piece: Piece): Colour => TINTS[shade][piece] ?? line;

export const blankInk = (colour: Colour): Ink => ({ colour, texture: ' ', ascii: ' ' });

export const solidInk = (colour: Colour): Ink => ({ colour, texture: '█', ascii: '#' });

export const shadowInk = ({ shade }: Theme): Ink => ({
  colour: shade === 'dark' ? 240 : 249,
  texture: '░',
  ascii: ':',
});

/** The outline of where a hint says that a piece goes. */
export const lineInk = (theme: Theme, piece: Piece): Ink => ({
  colour: pieceColour(theme, piece),
  texture: '█',
  ascii: '+',
});

/** Where a piece is about to be. */
export const ghostInk = (theme: Theme, piece: Piece): Ink => ({
  colour: tintOf(theme, piece),
  texture: '▒',
  ascii: '+',
});

/** A piece that is not in place yet is chequered. */
export function pieceInk(theme: Theme, { piece, state }: Pick<DrawnPiece, 'piece' | 'state'>): Ink {
  const [colour, ascii] = [pieceColour(theme, piece), String(piece + 1)];
  if (state === 'loose' || state === 'drifting') return { colour, check: tintOf(theme, piece), texture: '▒', ascii };
  return { colour, texture: state === 'held' ? '▓' : '█', ascii, inverse: state !== 'held' };
}

/** For words that lie on a picture. */
export const chip = ({ coloured }: Theme, fg: Colour, bg: Colour): Style =>
  coloured ? { fg, bg, bold: true } : { inverse: true, bold: true };
