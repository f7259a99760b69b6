import type { Point } from '../platform/input.ts';
import type { Canvas, Size } from './canvas.ts';
import type { Colour } from './theme.ts';

/** The colour at a point of a picture, or null where it is clear. Pixels are about square: a cell holds two. */
export type Picture = (x: number, y: number) => Colour | null;

export function drawPixels(canvas: Canvas, at: Point, { width, height }: Size, picture: Picture): void {
  const { coloured, unicode } = canvas.theme;
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x++) {
      const [top, bottom] = [picture(x, y), y + 1 < height ? picture(x, y + 1) : null];
      const [column, row] = [at.x + x, at.y + y / 2];
      if (top === null) {
        if (bottom !== null) canvas.put(column, row, '▄', { fg: bottom });
      } else if (bottom === null) canvas.put(column, row, '▀', { fg: top });
      else if (!coloured || !unicode) canvas.put(column, row, '█', { fg: top });
      // A background fills its whole cell in any font, where a block may leave a seam.
      else canvas.put(column, row, top === bottom ? ' ' : '▄', { fg: bottom, bg: top });
    }
  }
}

/** A picture drawn in letters. Each letter stands for its colour in the palette, and anything else is clear. */
export const sprite =
  (rows: readonly string[], palette: Readonly<Record<string, Colour>>, scale = 1): Picture =>
  (x, y) =>
    palette[rows[Math.floor(y / scale)]?.[Math.floor(x / scale)] ?? ''] ?? null;
