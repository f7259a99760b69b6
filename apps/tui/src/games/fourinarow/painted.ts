// The board in colour: a blue rack with round holes, which the discs fall behind.
import type { Side } from '@crosscade/core/games/fourinarow';
import { COLUMNS, ROWS } from '@crosscade/core/games/fourinarow';
import type { Size } from '../../widgets/canvas.ts';
import type { Picture } from '../../widgets/pixels.ts';
import { drawPixels } from '../../widgets/pixels.ts';
import type { Colour } from '../../widgets/theme.ts';
import type { Look, RackState } from './look.ts';
import { samePlace } from './look.ts';

/** The rack brings its own ground, so it is the same in both themes. */
const RACK = { face: 25, hole: 233, ghost: 239, latest: 75, winning: 231 };

const INKS: Readonly<Record<Side, Colour>> = { solid: 220, hollow: 203 };

const MOST_PITCH = 11;

/** The pixels from one row to the next. Columns are one more apart, since a cell is a little taller than two of them. */
const pitchIn = ({ width, height }: Size): number =>
  Math.min(MOST_PITCH, Math.floor((2 * height - 2) / ROWS), Math.floor((width - 1) / COLUMNS.length) - 1);

function pictureOf({ discs, ghost, latest, winning }: RackState, pitch: number): Picture {
  const radius = (pitch - 1) / 2;
  return (x, y) => {
    const place = { column: Math.floor((x - 1) / (pitch + 1)) + 1, row: ROWS - Math.floor((y - 1) / pitch) };
    const across = ((((x - 1) % (pitch + 1)) - radius) * (pitch - 1)) / pitch;
    const down = (row: number): number => y - 0.5 - (ROWS - row) * pitch - radius;
    const inked = ({ column, row, side }: RackState['discs'][number]): boolean => {
      const distance = column === place.column ? Math.hypot(across, down(row)) : Infinity;
      return distance <= radius && (side === 'solid' || distance > radius * 0.55);
    };
    if (!COLUMNS.includes(place.column) || place.row < 1 || place.row > ROWS) return RACK.face;
    if (Math.hypot(across, down(place.row)) > radius) {
      if (Math.max(across, down(place.row)) > radius) return RACK.face;
      if (winning.some((disc) => samePlace(disc, place))) return RACK.winning;
      return samePlace(latest, place) ? RACK.latest : RACK.face;
    }
    const disc = discs.find(inked);
    if (disc) return INKS[disc.side];
    return ghost && inked(ghost) ? RACK.ghost : RACK.hole;
  };
}

export const painted: Look = {
  size(room) {
    const pitch = pitchIn(room);
    return { width: COLUMNS.length * (pitch + 1) + 1, height: (ROWS * pitch + 2) / 2 };
  },
  draw: (canvas, area, state) =>
    drawPixels(canvas, area, { width: area.width, height: 2 * area.height }, pictureOf(state, pitchIn(area))),
  span(area, column) {
    const width = pitchIn(area) + 1;
    return { x: area.x + 1 + (column - 1) * width, width: width - 1 };
  },
};
