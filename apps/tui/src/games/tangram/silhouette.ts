import type { Figure, Spot } from '@crosscade/core/games/tangram';
import { spotOf } from '@crosscade/core/games/tangram';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import type { Colour } from '../../widgets/theme.ts';
import { boundsOf, cameraOn } from './camera.ts';
import { solidInk } from './inks.ts';
import { Raster } from './raster.ts';

export const loopsOf = ({ outline }: Pick<Figure, 'outline'>): Spot[][] => outline.map((loop) => loop.map(spotOf));

/** A figure by itself, as large as fits. */
export function drawSilhouette(canvas: Canvas, area: Rect, figure: Pick<Figure, 'outline'>, colour: Colour): void {
  const loops = loopsOf(figure);
  const raster = new Raster(area);
  raster.fill(cameraOn(area, boundsOf(loops.flat())), loops, solidInk(colour));
  raster.drawOn(canvas);
}
