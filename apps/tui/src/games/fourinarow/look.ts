import type { Column, Disc, Side } from '@crosscade/core/games/fourinarow';
import type { Canvas, Rect, Size } from '../../widgets/canvas.ts';

export type Place = Pick<Disc, 'column' | 'row'>;

/** What there is to see of a board. */
export interface RackState {
  /** One that is falling has a row between two others, or above the board. */
  readonly discs: readonly (Place & { readonly side: Side })[];
  /** Where a disc would land. */
  readonly ghost: (Place & { readonly side: Side }) | null;
  readonly latest: Place | null;
  readonly winning: readonly Place[];
}

/** One way to draw the board, under the row of its columns' numbers. */
export interface Look {
  size(room: Size): Size;
  draw(canvas: Canvas, area: Rect, state: RackState): void;
  /** The part of the area's width that a column has. */
  span(area: Rect, column: Column): Pick<Rect, 'x' | 'width'>;
}

export const samePlace = (one: Place | null, other: Place): boolean =>
  one?.column === other.column && one.row === other.row;
