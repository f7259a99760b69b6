import type { Rng } from '../../../kernel/index.ts';
import { pick, shuffled } from '../../../kernel/index.ts';
import type { Spot } from '../geometry/exact.ts';
import { distance, eighths, EPSILON, ORIGIN, spotOf } from '../geometry/exact.ts';
import { placeTip, tipsAlong } from '../geometry/fitting.ts';
import { hullOf, overlaps } from '../geometry/hull.ts';
import type { Piece, Placement } from '../geometry/pieces.ts';
import { FACINGS, PIECES, polygonOf } from '../geometry/pieces.ts';
import type { Region } from '../geometry/region.ts';
import { lengthOf, regionOf } from '../geometry/region.ts';
import type { Figure } from './figure.ts';
import { figureOf } from './figure.ts';

export const ABSTRACT = 'abstract';

/** A terminal cannot show a shorter edge well. */
const SHORTEST_EDGE = 0.4;

const DRAFTS = 5;
const TRIES_PER_PIECE = 6;
const SYMMETRY_IS_WORTH = 4;

const isTidy = (region: Region): boolean => region.every((edge) => lengthOf(edge) >= SHORTEST_EDGE);

/** Lays a piece against an edge from outside. Of a few such places, it takes the one that leaves the fewest edges. */
function attached(placed: readonly Placement[], piece: Piece, rng: Rng): Placement | null {
  const polygons = placed.map(polygonOf);
  const [region, hulls] = [regionOf(polygons), polygons.map(hullOf)];
  let best: { placement: Placement; edges: number } | null = null;
  for (let attempt = 0; attempt < TRIES_PER_PIECE; attempt++) {
    const { to, heading } = pick(rng, region);
    const placement = placeTip(pick(rng, tipsAlong(piece, eighths(heading + 4))), to);
    const polygon = polygonOf(placement);
    if (hulls.some((hull) => overlaps(hull, hullOf(polygon)))) continue;
    const grown = regionOf([...polygons, polygon]);
    if (isTidy(grown) && grown.length < (best?.edges ?? Infinity)) best = { placement, edges: grown.length };
  }
  return best?.placement ?? null;
}

function draft(rng: Rng): Figure | null {
  const placed: Placement[] = [];
  for (const piece of shuffled(rng, PIECES)) {
    const placement = placed.length === 0 ? { piece, ...pick(rng, FACINGS), at: ORIGIN } : attached(placed, piece, rng);
    if (!placement) return null;
    placed.push(placement);
  }
  const figure = figureOf(ABSTRACT, placed);
  return figure.ok && figure.value.outline.length === 1 ? figure.value : null;
}

function isSymmetric({ outline }: Figure): boolean {
  const corners = outline.flat().map(spotOf);
  const { right, bottom } = hullOf(outline.flat());
  const images: ((spot: Spot) => Spot)[] = [
    ({ x, y }) => ({ x: right - x, y }),
    ({ x, y }) => ({ x, y: bottom - y }),
    ({ x, y }) => ({ x: right - x, y: bottom - y }),
    ({ x, y }) => ({ x: y, y: x }),
    ({ x, y }) => ({ x: bottom - y, y: right - x }),
  ];
  return images.some((image) =>
    corners.every((corner) => corners.some((other) => distance(image(corner), other) < EPSILON)),
  );
}

const clutter = (figure: Figure): number =>
  figure.outline.flat().length - (isSymmetric(figure) ? SYMMETRY_IS_WORTH : 0);

/** An abstract figure in one piece: of several drafts, the one with the fewest edges, with a bonus for symmetry. */
export function generateFigure(rng: Rng): Figure {
  const drafts: Figure[] = [];
  while (drafts.length < DRAFTS) {
    const figure = draft(rng);
    if (figure) drafts.push(figure);
  }
  return drafts.reduce((best, figure) => (clutter(figure) < clutter(best) ? figure : best));
}
