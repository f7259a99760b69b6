import { must, unwrap } from '../../../kernel/index.ts';
import type { Point } from '../geometry/exact.ts';
import { COMPASS, minus } from '../geometry/exact.ts';
import { hullOf } from '../geometry/hull.ts';
import type { Placement, Polygon } from '../geometry/pieces.ts';
import { polygonOf, shapeOf } from '../geometry/pieces.ts';
import { topLeftOf } from './figure.ts';
import { compassPoint, facingsOf, LABELS, LONGEST_SLIDE } from './notation.ts';

function lookOf(polygon: Polygon): string {
  const origin = topLeftOf(polygon);
  return JSON.stringify(hullOf(polygon.map((corner) => minus(corner, origin))));
}

/** The notation has one word for all the facings that look the same. */
function facingWord(placement: Placement): string {
  const look = lookOf(polygonOf(placement));
  const found = [...facingsOf(placement.piece)].find(([, facing]) => lookOf(shapeOf(placement.piece, facing)) === look);
  return must(found, 'a facing')[0];
}

function slide(quarters: number, [forwards, backwards]: string, root: string): string {
  if (quarters === 0) return '';
  const taken = Math.sign(quarters) * Math.min(Math.abs(quarters), 4 * LONGEST_SLIDE);
  const rest = slide(quarters - taken, `${forwards}${backwards}`, root);
  return `>${taken > 0 ? forwards : backwards}${Math.abs(taken) / 4}${root}${rest}`;
}

const slides = ([xa, xb, ya, yb]: Point): string =>
  slide(xa, 'ew', '') + slide(xb, 'ew', 'r') + slide(ya, 'sn', '') + slide(yb, 'sn', 'r');

const compassPoints = (placement: Placement): { word: string; at: Point }[] =>
  COMPASS.map((word) => ({ word, at: unwrap(compassPoint(polygonOf(placement), word)) }));

const shortest = <T extends { readonly text: string }>(ways: readonly T[]): T =>
  ways.reduce((best, way) => (way.text.length < best.text.length ? way : best));

function attachment(placement: Placement, anchor: Placement): { readonly text: string } {
  const theirs = compassPoints(anchor);
  return shortest(
    compassPoints(placement).flatMap((own) =>
      theirs.map(({ word, at }) => ({
        text: `.${own.word}@${LABELS[anchor.piece]}.${word}${slides(minus(own.at, at))}`,
      })),
    ),
  );
}

/** What `readArrangement` reads as these pieces. Each is attached where that takes the fewest slides. */
export function writeArrangement(placements: readonly Placement[]): string {
  const [first, ...rest] = placements.toSorted((a, b) => a.piece - b.piece);
  const head = (placement: Placement): string => `${LABELS[placement.piece]} ${facingWord(placement)}`;
  const placed = [must(first, 'a piece')];
  const parts = placed.map(head);
  while (rest.length > 0) {
    const { next, text } = shortest(
      rest.flatMap((next) => placed.map((anchor) => ({ next, ...attachment(next, anchor) }))),
    );
    placed.push(...rest.splice(rest.indexOf(next), 1));
    parts.push(`${head(next)} ${text}`);
  }
  return parts.join('; ');
}
