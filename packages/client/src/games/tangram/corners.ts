import type { Corner, Outline, Region, Spot } from '@crosscade/core/games/tangram';
import { openCorners, regionOf, xOf, yOf } from '@crosscade/core/games/tangram';

/** The letters that mean nothing else in this game, home row first. Figures seldom need the capitals. */
export const LETTERS = [...'asdfgjklzxcvbnmrtyioASDFGJKLZXCVBNM'];

export interface LetteredCorner extends Corner {
  readonly letter: string;
  /** A place inside the corner for its letter. */
  readonly label: Spot;
}

/** A letter sits deeper in a sharper corner, where there is room for it. */
const LABEL_DEPTH = [0, 0.55, 0.36, 0.28];

function labelSpot({ at, heading, angle }: Corner): Spot {
  const [middle, depth] = [((heading + angle / 2) * Math.PI) / 4, LABEL_DEPTH[angle] ?? 0];
  return { x: xOf(at) + Math.cos(middle) * depth, y: yOf(at) + Math.sin(middle) * depth };
}

const inReadingOrder = (region: Region): Corner[] =>
  openCorners(region).sort((a, b) => yOf(a.at) - yOf(b.at) || xOf(a.at) - xOf(b.at) || a.heading - b.heading);

const identity = ({ at, heading, angle }: Corner): string => `${String(at)}/${heading}/${angle}`;

/** A corner of the silhouette keeps its letter for as long as it is open, so that a player can plan ahead. */
export function letteredCorners(outline: Outline, uncovered: Region): LetteredCorner[] {
  const lasting = new Map(inReadingOrder(regionOf(outline)).map((corner, index) => [identity(corner), LETTERS[index]]));
  const corners = inReadingOrder(uncovered);
  const spare = LETTERS.filter((letter) => corners.every((corner) => lasting.get(identity(corner)) !== letter));
  return corners.flatMap((corner) => {
    const letter = lasting.get(identity(corner)) ?? spare.shift();
    return letter === undefined ? [] : [{ ...corner, letter, label: labelSpot(corner) }];
  });
}

/** The nearest corner that lies that way, where straying to the side counts double. */
export function cornerTowards(
  corners: readonly LetteredCorner[],
  from: Spot,
  [east, south]: readonly [number, number],
): LetteredCorner | undefined {
  const ahead = ({ label }: LetteredCorner): number => (label.x - from.x) * east + (label.y - from.y) * south;
  const aside = ({ label }: LetteredCorner): number => Math.abs((label.x - from.x) * south - (label.y - from.y) * east);
  const cost = (corner: LetteredCorner): number => ahead(corner) + 2 * aside(corner);
  return corners.filter((corner) => ahead(corner) > 0.01).sort((a, b) => cost(a) - cost(b))[0];
}
