import type { Millis, Rng } from '../../kernel/index.ts';
import type { Board, Bounds } from './board.ts';
import { isOnTable, placedOnTable } from './board.ts';
import type { Spot } from './geometry/exact.ts';
import { floatingOf, PIECES } from './geometry/pieces.ts';
import type { Weapon } from './options.ts';
import { WEAPON_TIMES } from './options.ts';

/** What one player's weapons will do, drawn with the deal and secret until they strike. */
export interface Gusts {
  readonly windFor: Millis;
  /** How far each piece is moved, in hundredths of a unit. */
  readonly wind: readonly Spot[];
  readonly bang: readonly Spot[];
}

/** The shortest throw is beyond the reach of snapping, so no piece falls back into place by itself. */
export const THROW = { shortest: 70, longest: 200 };

const between = (rng: Rng, least: number, most: number): number => least + rng.below(most - least + 1);

/** Drawn without sines, whose last digit differs between machines. */
function direction(rng: Rng): Spot {
  for (;;) {
    const [x, y] = [between(rng, -100, 100), between(rng, -100, 100)];
    const length = Math.sqrt(x * x + y * y);
    if (length >= 20 && length <= 100) return { x: x / length, y: y / length };
  }
}

function thrown({ x, y }: Spot, rng: Rng): Spot {
  const length = between(rng, THROW.shortest, THROW.longest);
  return { x: Math.round(x * length) + 0, y: Math.round(y * length) + 0 };
}

export function drawGusts(rng: Rng): Gusts {
  const downwind = direction(rng);
  return {
    windFor: between(rng, WEAPON_TIMES.shortestWind, WEAPON_TIMES.longestWind),
    wind: PIECES.map(() => thrown(downwind, rng)),
    bang: PIECES.map(() => thrown(direction(rng), rng)),
  };
}

export const durationOf = (weapon: Weapon, gusts: Gusts): Millis =>
  weapon === 'wind' ? gusts.windFor : WEAPON_TIMES[weapon];

/** Sets every piece on the table moving. The wind piles pieces up at the edge, and a bang throws them back from it. */
export function struck(board: Board, table: Bounds, weapon: Weapon, gusts: Gusts, since: Millis): Board {
  if (weapon === 'blackout') return board;
  const until = since + durationOf(weapon, gusts);
  return board.map((laid) => {
    const start = floatingOf(laid);
    const { x, y } = gusts[weapon][laid.piece] ?? { x: 0, y: 0 };
    const by = (sign: number): Spot => ({ x: start.x + (sign * x) / 100, y: start.y + (sign * y) / 100 });
    const end = by(weapon === 'bang' && !isOnTable(table, by(1)) ? -1 : 1);
    return { ...placedOnTable(table, { ...start, ...end }), drift: { from: { x: start.x, y: start.y }, since, until } };
  });
}
