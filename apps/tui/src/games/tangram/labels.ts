import type { Spot } from '@crosscade/core/games/tangram';
import type { Point } from '../../platform/input.ts';
import type { Camera } from './camera.ts';
import { cellOf, pixelOf } from './camera.ts';

export interface Label {
  readonly spot: Spot;
  readonly text: string;
}

const NEARBY = [-2, -1, 0, 1, 2].flatMap((y) => [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((x) => ({ x, y })));

/** In pixels: how much further a label would rather go than lie on the bare table, or run into its neighbour. */
const RELUCTANCE = { offShape: 2.5, touching: 1.2 };

/** Gives each label the free cells nearest to its spot. The earlier ones choose first, and none hides another. */
export function placeLabels<T extends Label>(
  camera: Camera,
  labels: readonly T[],
  onShape: (cell: Point) => boolean,
): (T & { readonly at: Point })[] {
  const { x: left, y: top, width, height } = camera.area;
  const taken = new Set<number>();
  const keyOf = (x: number, y: number): number => y * (width + 2) + x;
  return labels.flatMap((label) => {
    const { length } = label.text;
    const [wanted, middle] = [pixelOf(camera, label.spot), cellOf(camera, label.spot)];
    const keysFrom = ({ x, y }: Point): number[] => Array.from({ length }, (_, index) => keyOf(x + index, y));
    const cost = ({ x, y }: Point): number =>
      Math.hypot(x + length / 2 - wanted.x, 2 * y + 1 - wanted.y) +
      (onShape({ x: x + Math.floor(length / 2), y }) ? 0 : RELUCTANCE.offShape) +
      (taken.has(keyOf(x - 1, y)) || taken.has(keyOf(x + length, y)) ? RELUCTANCE.touching : 0);
    const best = NEARBY.map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y }))
      .filter(({ x, y }) => x >= left && x + length <= left + width && y >= top && y < top + height)
      .map((at) => ({ at, cost: cost(at) }))
      .sort((a, b) => a.cost - b.cost)
      .find(({ at }) => keysFrom(at).every((key) => !taken.has(key)));
    if (!best) return [];
    for (const key of keysFrom(best.at)) taken.add(key);
    return [{ ...label, at: best.at }];
  });
}
