import type { Bounds, Spot } from '@crosscade/core/games/tangram';
import type { Point } from '../../platform/input.ts';
import type { Rect } from '../../widgets/canvas.ts';

/** How a figure's units lie on the screen's pixels, of which a cell holds one across and two down. */
export interface Camera {
  /** Nothing is drawn outside these cells. */
  readonly area: Rect;
  readonly scale: number;
  readonly origin: Spot;
}

export function boundsOf(spots: readonly Spot[]): Bounds {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** Shows the bounds in the middle of the area, as large as they fit and at most `largest` pixels to the unit. */
export function cameraOn(area: Rect, { left, top, right, bottom }: Bounds, largest = Infinity): Camera {
  const scale = Math.min(largest, area.width / (right - left), (2 * area.height) / (bottom - top));
  // Starting on a whole pixel keeps a small shape from losing a row at each end.
  const origin = {
    x: area.x + Math.round((area.width - (right - left) * scale) / 2) - left * scale,
    y: 2 * area.y + Math.round((2 * area.height - (bottom - top) * scale) / 2) - top * scale,
  };
  return { area, scale, origin };
}

export const pixelOf = ({ scale, origin }: Camera, { x, y }: Spot): Spot => ({
  x: origin.x + x * scale,
  y: origin.y + y * scale,
});

export function cellOf(camera: Camera, spot: Spot): Point {
  const { x, y } = pixelOf(camera, spot);
  return { x: Math.floor(x), y: Math.floor(y / 2) };
}

/** The middle of a cell. */
export const spotAt = ({ scale, origin }: Camera, { x, y }: Point): Spot => ({
  x: (x + 0.5 - origin.x) / scale,
  y: (2 * y + 1 - origin.y) / scale,
});
