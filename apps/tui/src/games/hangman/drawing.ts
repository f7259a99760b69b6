import type { Canvas, Rect, Size } from '../../widgets/canvas.ts';
import type { Picture } from '../../widgets/pixels.ts';
import { drawPixels } from '../../widgets/pixels.ts';
import type { Theme } from '../../widgets/theme.ts';

export interface DrawingState {
  readonly misses: number;
  /** The word has been found. */
  readonly saved: boolean;
}

export interface Drawing {
  picture(theme: Theme, state: DrawingState): Picture;
  /** The same in ASCII, for a terminal that has no block characters. */
  sketch(state: DrawingState): string[];
}

export const DRAWING_PIXELS: Size = { width: 26, height: 28 };

/** The picture is as many times its size as the area is wide. */
export function drawDrawing(canvas: Canvas, area: Rect, drawing: Drawing, state: DrawingState): void {
  if (!canvas.theme.unicode) {
    const rows = drawing.sketch(state);
    const top = area.y + Math.floor((area.height - rows.length) / 2);
    return rows.forEach((row, y) => canvas.centre(area, top + y, [[row]]));
  }
  const scale = Math.floor(area.width / DRAWING_PIXELS.width);
  const picture = drawing.picture(canvas.theme, state);
  const size = { width: DRAWING_PIXELS.width * scale, height: DRAWING_PIXELS.height * scale };
  drawPixels(canvas, area, size, (x, y) => picture(Math.floor(x / scale), Math.floor(y / scale)));
}
