import type { GameId } from '@crosscade/core/games';
import type { Canvas, Rect } from '../widgets/canvas.ts';
import { centredIn } from '../widgets/canvas.ts';
import { drawPixels, sprite } from '../widgets/pixels.ts';
import { accentOf } from '../widgets/theme.ts';
import { terminalGames } from './registry.ts';

const SCALE = 2;
const SIZE = { width: 29 * SCALE, height: 8 * SCALE };

/** With two blank ones below it. */
export const EMBLEM_ROWS = SIZE.height / 2 + 2;

/** A game's picture, in the middle of the area's top. */
export function drawEmblem(canvas: Canvas, area: Rect, game: GameId): void {
  const { theme } = canvas;
  const palette = { '#': accentOf(theme, game), o: theme.brand, '-': theme.dim };
  drawPixels(
    canvas,
    { x: centredIn(area, SIZE).x, y: area.y },
    SIZE,
    sprite(terminalGames[game].emblem, palette, SCALE),
  );
}
