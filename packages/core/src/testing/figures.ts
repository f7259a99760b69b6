import { GEOMETRIC } from '../games/tangram/figures/gallery/geometric.ts';
import type { Placement } from '../games/tangram/index.ts';
import { figureOf, minus, polygonOf, readArrangement, topLeftOf } from '../games/tangram/index.ts';
import { unwrap } from '../kernel/index.ts';

/** The pieces of a figure in our notation, moved to where its silhouette will be. */
export function arrangement(notation: string): Placement[] {
  const pieces = unwrap(readArrangement(notation));
  const origin = topLeftOf(pieces.flatMap(polygonOf));
  return pieces.map((piece) => ({ ...piece, at: minus(piece.at, origin) }));
}

export const NOTATION = {
  house: String.raw`L1 nw; L2 se .ne@L1.ne; M n .sw@L1.nw; Q box .sw@L2.se; S1 sw .sw@Q.nw; S2 se .se@L1.sw; P h/ .ne@L1.sw`,
  tower: String.raw`Q box; S1 nw .nw@Q.sw; S2 se .ne@S1.ne; L1 nw .n@S2.s; L2 se .ne@L1.ne; M n .s@Q.n; P v\ .nw@L2.se`,
};

/** Two figures for tests, which no change to the gallery can touch. */
export const SOLUTIONS = { house: arrangement(NOTATION.house), tower: arrangement(NOTATION.tower) };
export const HOUSE = unwrap(figureOf('house', SOLUTIONS.house));
export const TOWER = unwrap(figureOf('tower', SOLUTIONS.tower));

const [, firstName = '', firstNotation = ''] = /^\d (.+?): (.*)$/m.exec(GEOMETRIC) ?? [];

/** For tests of best times, which only the gallery's figures have. */
export const FROM_GALLERY = {
  figure: unwrap(figureOf(firstName, arrangement(firstNotation))),
  solution: arrangement(firstNotation),
};
