import { solve } from '@crosscade/ai/tangram/solver';
import type { Facing, Figure } from '@crosscade/core/games/tangram';
import {
  hullOf,
  mirrored,
  polygonOf,
  pushedInto,
  regionOf,
  turned,
  UPRIGHT,
  without,
} from '@crosscade/core/games/tangram';
import { must } from '@crosscade/core/kernel';
import { letteredCorners } from '../games/tangram/index.ts';

/** Every way to turn and flip a piece from the tray, the shortest first. */
const TURNINGS = ['', 'w']
  .flatMap((flip) => ['', 'e', 'q', 'ee', 'qq', 'eee', 'qqq', 'eeee'].map((turns) => flip + turns))
  .sort((a, b) => a.length - b.length);

const facingAfter = (keys: string): Facing =>
  [...keys].reduce((facing, key) => (key === 'w' ? mirrored(facing) : turned(facing, key === 'e' ? 1 : -1)), UPRIGHT);

/** What a player would type to solve a figure from a fresh tray: a string of keys for each piece. */
export function keysFor({ outline }: Pick<Figure, 'outline'>): string[] {
  let uncovered = regionOf(outline);
  return must(solve(outline), 'a solution').map((placement) => {
    const [region, wanted] = [uncovered, JSON.stringify(hullOf(polygonOf(placement)))];
    uncovered = without(region, polygonOf(placement));
    const ways = TURNINGS.flatMap((turning) =>
      letteredCorners(outline, region).flatMap((corner) => {
        const pushed = pushedInto(region, corner, placement.piece, facingAfter(turning));
        return pushed && JSON.stringify(hullOf(polygonOf(pushed))) === wanted
          ? [`${placement.piece + 1}${turning}${corner.letter}`]
          : [];
      }),
    );
    return must(ways[0], 'keys for a piece');
  });
}
