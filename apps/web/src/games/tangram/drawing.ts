import type { Bounds, Outline, Spot } from '@crosscade/core/games/tangram';
import { spotOf } from '@crosscade/core/games/tangram';

/** SVG units to one of the figure's. Browsers set text badly at sizes below 1. */
export const SCALE = 100;

/** Rounded, so that a shape that has only moved keeps its path, and is not parsed again. */
export const scaled = (value: number): number => Math.round(value * SCALE * 10) / 10;

export const pathOf = (corners: readonly Spot[], origin: Spot = { x: 0, y: 0 }): string =>
  `M${corners.map(({ x, y }) => `${scaled(x - origin.x)} ${scaled(y - origin.y)}`).join('L')}Z`;

export const outlinePath = (outline: Outline): string => outline.map((loop) => pathOf(loop.map(spotOf))).join('');

export const viewBoxOf = ({ left, top, right, bottom }: Bounds): string =>
  [left, top, right - left, bottom - top].map(scaled).join(' ');
