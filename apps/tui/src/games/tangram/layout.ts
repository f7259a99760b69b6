import type { Rect, Size } from '../../widgets/canvas.ts';

export interface Layout {
  /** It has no width once the round is over. */
  readonly tray: Rect;
  readonly board: Rect;
  readonly side: Rect;
  /** The first row under the three. */
  readonly statusRow: number;
}

const within = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, Math.floor(value)));

/** The board has every row but the header, the status and the footer. An ending or a playback takes one more. */
export function layOut({ width, height }: Size, ended: boolean, playback: boolean): Layout {
  const rows = { y: 1, height: height - (ended || playback ? 4 : 3) };
  const tray = ended ? 0 : 2 * within(Math.min(width / 10.5, height / 3), 8, 18);
  const side = within(width / 4, ended ? 32 : 22, 56);
  const left = ended ? 0 : tray + 1;
  return {
    tray: { ...rows, x: 0, width: tray },
    board: { ...rows, x: left, width: width - side - 1 - left },
    side: { ...rows, x: width - side, width: side },
    statusRow: rows.y + rows.height,
  };
}

/** The first rows of an area, and the rest. */
export const splitRows = (area: Rect, rows: number): [Rect, Rect] => [
  { ...area, height: rows },
  { ...area, y: area.y + rows, height: area.height - rows },
];
